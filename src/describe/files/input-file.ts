import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { decode } from '../../rdf/decode';
import type { Syntax } from '../../rdf/syntaxes';
import { systemCause } from '../../store/atomic-write';

/** RDF text and where it is from. */
export interface Input {
  text: string;
  /** Named in findings. Its ending gives the syntax, and its place the base IRI. */
  file?: string;
  syntax?: Syntax;
  baseIri?: string;
}

const MAX_MEGABYTES = 256;

/** How the files that dumps are published in begin. */
const PACKERS = {
  gzip: '\x1f\x8b',
  bzip2: 'BZh91A',
  xz: '\xfd7zXZ',
  zstd: '\x28\xb5\x2f\xfd',
  zip: 'PK\x03\x04',
};

/** A file cannot be read, or what was asked for is not in it. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    message: string,
    readonly code: 'unreadable-file' | 'limit-exceeded' | 'unknown-subject' = 'unreadable-file',
  ) {
    super(message);
  }
}

export function checkSize(bytes: number, file: string): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20)
    throw new InputError(
      `${file} is larger than the limit of ${MAX_MEGABYTES} MB. Split it.`,
      'limit-exceeded',
    );
}

export function inputOf(bytes: Uint8Array, file: string): Input {
  const head = Buffer.from(bytes.subarray(0, 6)).toString('latin1');
  const [packer] = Object.entries(PACKERS).find(([, mark]) => head.startsWith(mark)) ?? [];
  if (packer) throw new InputError(`Cannot read ${file}: it is compressed with ${packer}. Unpack it first.`);
  try {
    return { text: decode(bytes), file };
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${systemCause(error)}`);
  }
}

/** A pipe or a device tells no size, and may never end. */
function bytesOf(file: string): Buffer {
  const handle = openSync(file, 'r');
  try {
    const stats = fstatSync(handle);
    checkSize(stats.size, file);
    if (stats.isFile()) return readFileSync(handle);
    const [pieces, buffer] = [[] as Buffer[], Buffer.allocUnsafe(2 ** 16)];
    for (let total = 0, size; (size = readSync(handle, buffer));) {
      checkSize((total += size), file);
      pieces.push(Buffer.from(buffer.subarray(0, size)));
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(handle);
  }
}

export interface FileInput extends Input {
  /** It was read from a file, so the stored file beside it applies. */
  isOnDisk?: boolean;
  /** Files with the same graph, whose hidden facts apply too. */
  copies?: readonly string[];
}

export function readInputFile(file: string): FileInput {
  try {
    return { ...inputOf(bytesOf(file), file), isOnDisk: true };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${file}: ${systemCause(error)}.`);
  }
}
