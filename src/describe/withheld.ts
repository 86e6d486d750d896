import { STORED_SUFFIX } from '../store/stored-file';
import type { Result } from './result';

/** Whether a result has no text because a stored file, which may hide facts, cannot be read. */
export function isWithheld({ findings }: Pick<Result, 'findings'>): boolean {
  return findings.some(({ code, file }) => code === 'unreadable-file' && file.endsWith(STORED_SUFFIX));
}
