import { hasData, dataFolder } from '../../bench/data-folder';

/** For `describe.skipIf`. Says what is skipped and why; in CI, a missing program is a failure instead. */
export function lacks(found, what, tests) {
  if (found) return false;
  if (process.env.CI === 'true') throw new Error(`${what} is missing, so ${tests} cannot run.`);
  process.stderr.write(`SKIPPED: ${tests}, because ${what} is missing (see docs/development.md).\n`);
  return true;
}

/** The public corpora are not in the repository, so their absence is never a failure. */
export function lacksData(path, tests) {
  if (hasData(path)) return false;
  process.stderr.write(`SKIPPED: ${tests}, because ${path} is not in ${dataFolder} (set RDF_PROSE_DATA).\n`);
  return true;
}
