import type { Source } from '../describe/source';

/** Throws, with the reason, where a stored file cannot be read and so it is unknown which facts are hidden. */
export function refuseIfWithheld({ storedProblems: [problem] }: Source): void {
  if (problem) throw new Error(problem.message);
}
