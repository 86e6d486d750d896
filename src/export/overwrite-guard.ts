// What an export must never replace.
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { read } from '../rdf/read';
import { PROJECT_FILE } from '../store/project-file';
import { STORED_SUFFIX } from '../store/stored-file';
import { findRegions } from './regions';

const RDF_ENDING = /\.(ttl|turtle|nt|nq|trig|trix|n3|rdf|rdfs|owl|jsonld|rj|hdt)(\.(gz|bz2|xz|zst|zip))?$/i;

/** How RDF/XML and JSON-LD begin. */
const OTHER_RDF = /^\s*(<\?xml[^]*?)?(<!DOCTYPE rdf:|<rdf:RDF\b)|^[\s[]*\{\s*"@(context|graph|id)"/;

/** So many characters are enough to tell data from prose. */
const HEAD = 2 ** 16;

/** Larger files are judged by their names alone. */
const MOST_BYTES = 2 ** 28;

/** Whether a text opens with a declaration or a triple, or has no fault as Turtle but for a few. */
function looksLikeRdf(text: string): boolean {
  const head = text.slice(0, HEAD);
  const { statements, prefixes, errors } = read(head, 'turtle', 'file:///');
  const firstFault = errors[0]?.start ?? Infinity;
  const whole = statements.filter((statement) => statement.whole);
  return (
    OTHER_RDF.test(head) ||
    [prefixes[0], whole[0]].some((first) => first && first.start < firstFault) ||
    whole.length > errors.length
  );
}

function holdsRegion(text: string, path: string): boolean {
  try {
    return text.includes('rdf-prose:') && findRegions(text, path).length > 0;
  } catch {
    // A damaged region is one too.
    return true;
  }
}

/** Throws where a file exists and is read-only. A rename over it would succeed all the same. */
export function checkWritable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  let isWritable = (stats.mode & 0o222) !== 0;
  try {
    accessSync(path, constants.W_OK);
  } catch {
    isWritable = false;
  }
  if (!isWritable)
    throw new Error(`${path} is read-only, and is left as it is. Make it writable, or name another file.`);
}

/** Throws where writing an export to a path would destroy data, stored work or a document of the author's. */
export function checkReplaceable(path: string): void {
  const stats = existsSync(path) ? statSync(path) : undefined;
  // A device or a pipe holds nothing that could be lost.
  if (stats && !stats.isFile()) return;
  checkWritable(path);
  const bytes = stats && (stats.size > MOST_BYTES ? Buffer.alloc(0) : readFileSync(path));
  checkContentReplaceable(path, bytes, stats && realpathSync(path));
}

/** The same for a file that the caller has read. It has no `content` where it does not exist. */
export function checkContentReplaceable(
  path: string,
  content: Uint8Array | undefined,
  realPath = path,
): void {
  const refusal = (what: string, advice = 'Name another file.'): Error =>
    new Error(`${path} ${what}, and an export does not replace it. ${advice}`);
  const names = [path, realPath].map((one) => basename(one).toLowerCase());
  if (names.some((name) => name.endsWith(STORED_SUFFIX) || name === PROJECT_FILE))
    throw refusal('is where RDF Prose keeps your plans, sentences or settings');
  if (!content) return;
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[
    Buffer.from(content.subarray(0, 2)).toString('hex')
  ];
  const text = new TextDecoder(encoding).decode(content);
  if (names.some((name) => RDF_ENDING.test(name)) || looksLikeRdf(text)) throw refusal('is RDF data');
  if (holdsRegion(text, path))
    throw refusal('holds a marked region', 'Export into it instead, or name another file.');
}

/** Throws where an export of no triples at all would replace a file that holds something. */
export function checkHasTriples(path: string, count: number): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (count === 0 && stats?.isFile() && stats.size > 0)
    throw new Error(`No triple could be read, so ${path} is left as it is.`);
}
