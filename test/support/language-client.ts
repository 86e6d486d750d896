import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { progressType } from '../../src/protocol/requests';
import { serveInProcess } from '../../src/server/in-process';
import { folderWith } from './describing';

const LANGUAGES = {
  nt: 'ntriples',
  trig: 'trig',
  nq: 'nquads',
  rdf: 'xml',
  owl: 'xml',
  jsonld: 'json',
  json: 'json',
};

/** The real server with one open document. `$0` marks the cursor. A `folder` or a `uri` replaces the new one. */
export async function openInServer(marked, { name = 'a.ttl', settings = {}, files = {}, ...place } = {}) {
  const { reader, writer } = serveInProcess();
  const connection = createMessageConnection(reader, writer);
  const path = join(place.folder ?? folderWith({ ...files, [name]: '' }), name);
  writeFileSync(path, marked.replace('$0', ''));
  const uri = place.uri ?? pathToFileURL(path).href;
  const languageId = LANGUAGES[name.replace(/.*\./, '')] ?? 'turtle';
  let document = TextDocument.create(uri, languageId, 1, marked.replace('$0', ''));
  const published = new Map();
  const client = {
    uri,
    path,
    position: document.positionAt(marked.indexOf('$0')),
    progress: [],
    messages: [],
    timesOutdated: 0,
    diagnostics: undefined,
    diagnosticsOf: (file) => published.get(pathToFileURL(file).href),
    text: () => document.getText(),
    change(text) {
      document = TextDocument.create(uri, languageId, document.version + 1, text);
      return connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: document.version },
        contentChanges: [{ text }],
      });
    },
    send: (method, ...params) => connection.sendRequest(method, ...params),
    notify: (method, params) => connection.sendNotification(method, params),
    view: async (more) => (await client.send('rdfProse/view', { uri, at: client.position, ...more })).view,
    /** As the panel does, for the subject at the cursor. */
    async save(change) {
      const { version, subject } = await client.view();
      await client.send('rdfProse/plan', { uri, version, subject: subject.key, change });
      return client.view();
    },
    question: (question, ...token) =>
      client.send(
        'rdfProse/ask',
        { uri, version: document.version, at: client.position, question, progress: 'test' },
        ...token,
      ),
    ask: (method, params) =>
      client.send(`textDocument/${method}`, { textDocument: { uri }, position: client.position, ...params }),
    execute: (command) => client.send('workspace/executeCommand', command),
  };
  connection.onNotification('textDocument/publishDiagnostics', ({ uri: own, diagnostics }) =>
    published.set(own, (client.diagnostics = diagnostics)),
  );
  connection.onNotification('rdfProse/outdated', ({ held }) => {
    client.held = held;
    client.timesOutdated++;
  });
  connection.onRequest('window/showMessageRequest', ({ message }) => void client.messages.push(message));
  connection.onRequest('workspace/applyEdit', async ({ edit }) => {
    await client.change(TextDocument.applyEdits(document, edit.documentChanges[0].edits));
    return { applied: true };
  });
  connection.onProgress(progressType, 'test', (progress) => client.progress.push(progress));
  connection.listen();
  await connection.sendRequest('initialize', { capabilities: {}, initializationOptions: settings });
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId, version: 1, text: document.getText() },
  });
  onTestFinished(() => connection.sendRequest('shutdown'));
  return client;
}
