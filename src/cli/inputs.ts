import { buffer } from 'node:stream/consumers';
import { checkSize, inputOf, readInputFile, type InputError } from '../describe/input-file';
import type { Input } from '../describe/open';
import type { Result } from '../describe/result';
import { fileFinding } from '../describe/result-builder';

export async function inputFrom(file: string): Promise<Input> {
  if (file !== '-') return readInputFile(file);
  const bytes = await buffer(process.stdin);
  checkSize(bytes.length, 'Standard input');
  return inputOf(bytes, file);
}

/** A file that cannot be read has a result too, so that the JSON has one line for each. */
export function failedResult(file: string, { code, message }: InputError): Result {
  const findings = code === 'unknown-subject' ? [] : [fileFinding(code, message, file)];
  return { file, base: '', triples: [], facts: [], descriptions: [], findings };
}
