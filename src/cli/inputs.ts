import { checkSize, inputOf, readInputFile, type InputError } from '../describe/input-file';
import type { Input } from '../describe/open';
import type { Result } from '../describe/result';
import { fileFinding } from '../describe/result-builder';
import { EXIT, fail } from './report';

export async function inputFrom(file: string): Promise<Input> {
  if (file !== '-') return readInputFile(file);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    checkSize((size += piece.length), 'Standard input');
    pieces.push(piece);
  }
  return inputOf(Buffer.concat(pieces), file);
}

/** A file that cannot be read has a result too, so that the JSON has one line for each. */
export function failedResult(file: string, { code, message }: InputError): Result {
  const findings = code === 'unknown-subject' ? [] : [fileFinding(code, message, file)];
  return { file, base: '', triples: [], facts: [], descriptions: [], findings };
}

export function reportUnread({ message, code }: InputError): void {
  fail(message, code === 'limit-exceeded' ? EXIT.findings : EXIT.wrongCall);
}
