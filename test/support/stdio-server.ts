import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';

/** Starts a server on standard input and output, and opens a document as a plain editor does. */
export async function openOverStdio([program, ...args], path, text, { settings = null, env } = {}) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'], env });
  onTestFinished(() => void child.kill());
  const exited = once(child, 'exit').then(([status]) => status);
  const connection = createMessageConnection(child.stdout, child.stdin);
  const diagnostics = new Promise((resolve) =>
    connection.onNotification('textDocument/publishDiagnostics', (params) => resolve(params.diagnostics)),
  );
  connection.listen();
  const textDocument = { uri: pathToFileURL(path).href, languageId: 'turtle', version: 1, text };
  await connection.sendRequest('initialize', { capabilities: {}, initializationOptions: settings });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('workspace/didChangeConfiguration', { settings: {} });
  await connection.sendNotification('textDocument/didOpen', { textDocument });
  return {
    child,
    exited,
    diagnostics,
    hover: async (position) =>
      (await connection.sendRequest('textDocument/hover', { textDocument, position })).contents.value,
    async quit() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      return exited;
    },
  };
}
