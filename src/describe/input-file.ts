import { readFileSync, statSync } from 'node:fs';
import { decode } from '../rdf/decode';
import { systemCause } from '../store/atomic-write';
import type { Input } from './open';

const MAX_MEGABYTES = 256;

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
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new InputError(`Cannot read ${file}: it is compressed with gzip. Unpack it first.`);
  try {
    return { text: decode(bytes), file };
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${systemCause(error)}`);
  }
}

export function readInputFile(file: string): Input {
  try {
    checkSize(statSync(file).size, file);
    return inputOf(readFileSync(file), file);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${file}: ${systemCause(error)}.`);
  }
}
