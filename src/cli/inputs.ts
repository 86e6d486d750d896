import { statSync } from 'node:fs';
import { dataFolder, NO_DATA, type DataFolder } from '../describe/files/data-folder';
import { checkSize, inputOf, InputError, readInputFile, type Input } from '../describe/files/input-file';
import type { Finding, Result } from '../describe/result';
import { fileFinding, readingFindings } from '../describe/result-builder';
import type { Source } from '../describe/source';
import { messageOf, ModelError } from '../runtime/runtime';
import { systemCause } from '../store/atomic-write';
import { EXIT, fail, reportFindings } from './report';

/** The files that an argument stands for. `output` is the file that is to be written. */
export function filesOf(path: string, output?: string): DataFolder {
  try {
    if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return { files: [{ path }], notes: [] };
    const folder = dataFolder(path, { output });
    if (folder.files.length === 0) fail(`${path} ${NO_DATA}`);
    return folder;
  } catch (error) {
    fail(`Cannot read ${path}: ${systemCause(error)}.`);
    return { files: [], notes: [] };
  }
}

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

/** A stored file cannot be read, so nobody knows which facts are hidden. */
class Withheld extends InputError {
  constructor(readonly findings: Finding[]) {
    super(findings[0]?.message ?? '');
  }
}

/** Throws where nothing may be said of some data. */
export function refuseWithheld(source: Source): void {
  if (source.isWithheld) throw new Withheld(readingFindings(source));
}

/** A file that cannot be read has a result too, so that the JSON has one line for each. */
export function failedResult(file: string, error: InputError): Result {
  const { code, message } = error;
  const own = code === 'unknown-subject' ? [] : [fileFinding(code, message, file)];
  const findings = error instanceof Withheld ? error.findings : own;
  return { file, base: '', triples: [], facts: [], descriptions: [], findings };
}

export function reportUnread({ message, code }: InputError): void {
  fail(message, code === 'limit-exceeded' ? EXIT.findings : EXIT.wrongCall);
}

/**
 * Reports why the work on one file failed, so that the run can go on with the next. A subject that the file lacks is
 * left to the caller. Models that cannot be used would fail every file, so that error is thrown again.
 */
export function reportFailure(file: string, cause: unknown): InputError {
  if (cause instanceof ModelError) throw cause;
  const error =
    cause instanceof InputError ? cause : new InputError(`The work on ${file} failed: ${messageOf(cause)}`);
  if (error instanceof Withheld) reportFindings(error.findings, () => true);
  else if (error.code !== 'unknown-subject') reportUnread(error);
  return error;
}
