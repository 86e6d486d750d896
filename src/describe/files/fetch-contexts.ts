// The one place that uses the network: it downloads JSON-LD contexts into a project, when the user asks for that.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { decode } from '../../rdf/decode';
import type { Graph } from '../../rdf/graph';
import { writeAtomically } from '../../store/atomic-write';
import { EMPTY_PROJECT, readProjectText, replaceProjectText, withEntry } from '../../store/project-edit';
import { loadProject, PROJECT_FILE } from '../../store/project-file';
import { checkedContext, copyOf } from './context-copies';

const FOLDER = 'contexts';
const MOST_BYTES = 2 ** 24;
const MOST_CONTEXTS = 30;
const PATIENCE_MS = 30_000;

export interface Fetched {
  address: string;
  path: string;
}

function get(address: string): Promise<Response> {
  const headers = { Accept: 'application/ld+json, application/json;q=0.9, */*;q=0.1' };
  return fetch(address, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** A site may answer with its web page, and name the context in a `Link` header. */
function alternateOf({ headers, url }: Response): string | undefined {
  const links = headers.get('content-type')?.includes('json')
    ? []
    : (headers.get('link')?.split(/,\s*(?=<)/) ?? []);
  const link = links.find((one) => /rel="?alternate/.test(one) && one.includes('application/ld+json'));
  const [, target] = /^<([^>]*)>/.exec(link ?? '') ?? [];
  return target === undefined ? undefined : new URL(target, url).href;
}

async function download(address: string): Promise<string> {
  let response = await get(address);
  const alternate = alternateOf(response);
  if (alternate || !response.ok) await response.body?.cancel();
  if (alternate) response = await get(alternate);
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}.`);
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += piece.length) > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 2 ** 20} MB.`);
    pieces.push(piece);
  }
  const text = decode(Buffer.concat(pieces));
  if (/^\s*</.test(text)) throw new Error('the server sent a web page, not a JSON-LD context.');
  checkedContext(text, 'what the server sent');
  return text;
}

/** Saves a copy under a name that is free, and enters it in the project file. */
function keep(address: string, text: string, projectPath: string): string {
  const before = readProjectText(projectPath);
  const stem = address
    .replace(/^https?:\/\/|\.json(ld)?$/g, '')
    .replace(/[^\w-]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 100);
  let name = `${FOLDER}/${stem}.jsonld`;
  for (let i = 2; existsSync(join(dirname(projectPath), name)); i++) name = `${FOLDER}/${stem}-${i}.jsonld`;
  const entered = withEntry(before ?? EMPTY_PROJECT, 'contexts', address, name);
  const path = join(dirname(projectPath), name);
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, Buffer.from(text));
  replaceProjectText(projectPath, before, applyEdits(entered, modify(entered, ['version'], 2, {})));
  return path;
}

/** Downloads the contexts that a file lacks, and those that they name in turn. `read` reads the file anew. */
export async function* fetchContexts(dataPath: string, read: () => Graph): AsyncGenerator<Fetched> {
  for (let count = 0; count < MOST_CONTEXTS; count++) {
    const project = loadProject(dataPath);
    const projectPath = project?.path ?? join(dirname(dataPath), PROJECT_FILE);
    // A copy that is there and has a fault is the author's to mend.
    const address = read()
      .errors.map((error) => error.address ?? '')
      .find((one) => /^https?:\/\//.test(one) && !existsSync(copyOf(one, project) ?? ''));
    if (!address) return;
    // Throws where the copy could not be entered.
    readProjectText(projectPath);
    const text = await download(address).catch((error: Error) => {
      const { message } = error.cause instanceof Error ? error.cause : error;
      throw new Error(`Cannot download ${address}: ${message.replace(/\.?$/, '.')}`, { cause: error });
    });
    yield { address, path: keep(address, text, projectPath) };
  }
}
