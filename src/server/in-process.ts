import { PassThrough } from 'node:stream';
import { createConnection } from 'vscode-languageserver';
import { createProtocolConnection } from 'vscode-languageserver/node';
import type { ProseOptions } from '../describe/installation';
import { serve } from './server';

/** The language server and the models inside the caller's process. Gives the client's ends of the connection. */
export function serveInProcess(options: ProseOptions = {}): { reader: PassThrough; writer: PassThrough } {
  const [reader, writer] = [new PassThrough(), new PassThrough()];
  // The usual watchdog would end the whole process on `exit`.
  const watchDog = { shutdownReceived: false, initialize: () => undefined, exit: () => void reader.end() };
  serve(
    createConnection((logger) => createProtocolConnection(writer, reader, logger), watchDog),
    { ...options, runIn: 'this-process' },
  );
  return { reader, writer };
}
