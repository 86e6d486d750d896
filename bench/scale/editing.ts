// The real language server, with the messages that an editor sends.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  type MessageConnection,
  type Position,
} from 'vscode-languageserver-protocol/node';
import { viewRequest } from '../../src/protocol/requests';
import { serveInProcess } from '../../src/server/in-process';
import { heldBytes, median } from './meters';
import { turtleOf, TYPED_IN, type Shape } from './shapes';

class Editor {
  private readonly connection: MessageConnection;
  private readonly folder = mkdtempSync(join(tmpdir(), 'rdf-prose-bench-'));
  private uri = '';
  private version = 0;

  constructor() {
    const { reader, writer } = serveInProcess();
    this.connection = createMessageConnection(reader, writer);
    this.connection.listen();
  }

  async start(useModels: boolean): Promise<this> {
    const initializationOptions = { useModels, device: 'cpu' };
    await this.connection.sendRequest('initialize', { capabilities: {}, initializationOptions });
    return this;
  }

  async open(text: string): Promise<void> {
    this.uri = pathToFileURL(join(this.folder, `${++this.version}.ttl`)).href;
    const textDocument = { uri: this.uri, languageId: 'turtle', version: this.version, text };
    await this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  async close(): Promise<void> {
    await this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri } });
  }

  /** Gives the panel's text. */
  async view(at: Position): Promise<string> {
    const { view } = await this.connection.sendRequest(viewRequest, { uri: this.uri, at });
    return view?.result.descriptions[0]?.sentences.map(({ text }) => text).join(' ') ?? '';
  }

  async type(text: string, at: Position): Promise<string> {
    await this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: [{ range: { start: at, end: at }, text }],
    });
    return this.view(at);
  }

  async stop(): Promise<void> {
    await this.connection.sendRequest('shutdown');
    rmSync(this.folder, { recursive: true });
  }
}

/**
 * Types on in a name, and then a further predicate and object, which leave the statement broken for a while.
 * Gives the mean time from a key to its text, in ms by the clock.
 */
async function typing(editor: Editor, text: string, name: string): Promise<number> {
  const line = text.slice(0, text.indexOf(TYPED_IN)).split('\n').length;
  const keys = [
    ...[...name].map((key, i) => ({ key, character: '  rdfs:label "Ida'.length + i })),
    ...[...` :motto "${name}" ;`].map((key, i) => ({
      key,
      character: `  rdfs:label "Ida${name}" ;`.length + i,
    })),
  ];
  await editor.open(text);
  await editor.view({ line, character: 2 });
  heldBytes();
  let shown = '';
  const start = performance.now();
  for (const { key, character } of keys) shown = await editor.type(key, { line, character });
  const ms = (performance.now() - start) / keys.length;
  if (!shown.includes(`Ida${name}`) || !shown.includes('motto'))
    throw new Error(`The text is not new: ${shown}`);
  await editor.close();
  return ms;
}

/** For each shape and size. Each round types another name, so that the models' cache does not know it. */
export async function keystrokes(
  useModels: boolean,
  shapes: Shape[],
  sizes: number[],
  rounds: number,
): Promise<number[][]> {
  const editor = await new Editor().start(useModels);
  let round = 0;
  const name = (): string => `${'bcdfghjklm'[round % 10]}${'aeiouy'[Math.floor(round++ / 10) % 6]}linda`;
  for (let i = 0; i < 3; i++) await typing(editor, turtleOf('subjects', 1000), name());
  const table: number[][] = [];
  for (const shape of shapes) {
    const times = sizes.map((): number[] => []);
    for (let i = 0; i < rounds; i++)
      for (const [k, size] of sizes.entries())
        times[k]?.push(await typing(editor, turtleOf(shape, size), name()));
    table.push(times.map(median));
  }
  await editor.stop();
  return table;
}

/** The bytes held after each fifth of 1,000 edits all over one file, and of 100 files opened, shown and closed. */
export async function memory(): Promise<{ edits: number[]; files: number[] }> {
  const editor = await new Editor().start(false);
  const [edits, files]: [number[], number[]] = [[], []];
  const text = turtleOf('subjects', 5000);
  const labels = text.split('\n').flatMap((row, line) => (row.includes('rdfs:label') ? line : []));
  const inLabel = (i: number): Position => ({ line: labels[i] ?? 0, character: '  rdfs:label "A'.length });
  await editor.open(text);
  // What has been worked out about a subject is kept, so each is looked at once beforehand.
  for (const i of labels.keys()) await editor.view(inLabel(i));
  for (let i = 1; i <= 1000; i++) {
    await editor.type('n', inLabel((i * 37) % labels.length));
    if (i % 200 === 0) edits.push(heldBytes());
  }
  await editor.close();
  for (let i = 1; i <= 100; i++) {
    await editor.open(text.replaceAll('example.org', `example.org/${i}`));
    await editor.view(inLabel(i));
    if (i % 20 === 0) files.push(heldBytes());
    await editor.close();
  }
  await editor.stop();
  return { edits, files };
}
