import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Wordings, type WordingsFile } from '../lexicon/wordings';
import { Vocabulary, type VocabularyFile } from '../neural/vocabulary';
import { messageOf, ModelError } from './runtime';

export function unusable(path: string, cause: unknown): ModelError {
  const missing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
  const problem = missing ? 'is missing' : `cannot be loaded (${messageOf(cause).trim()})`;
  return new ModelError(`The model file ${path} ${problem}. Install RDF Prose again.`, { cause });
}

export function readModelFile<T>(folder: string, name: string, parse: (bytes: Buffer) => T): T {
  const path = join(folder, name);
  try {
    return parse(readFileSync(path));
  } catch (cause) {
    throw unusable(path, cause);
  }
}

export function loadVocabulary(folder: string, name = 'vocabulary.json'): Vocabulary {
  return readModelFile(folder, name, (bytes) => new Vocabulary(JSON.parse(String(bytes)) as VocabularyFile));
}

export function loadWordings(folder: string): Wordings {
  return readModelFile(
    folder,
    'wordings.json',
    (bytes) => new Wordings(JSON.parse(String(bytes)) as WordingsFile),
  );
}
