// jsonld.js is asynchronous, and opening a file is not. With its contexts at hand it waits for nothing but its own
// promises, so it runs in a V8 context with its own promise queue, which Node empties before a script returns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext, type Context } from 'node:vm';
import { packageFolder } from '../../package-folder';
import type { Job } from './expansion';

let sandbox: Context | undefined;

function load(): Context {
  // The library's one import is for canonical forms, which expansion does not use.
  const context = createContext({ require: () => ({}) }, { microtaskMode: 'afterEvaluate' });
  const filename = join(packageFolder(), 'dist', 'json-ld.js');
  runInContext(readFileSync(filename, 'utf8'), context, { filename });
  return context;
}

/** Returns when the job is finished or has failed. The library is loaded on first use. */
export function runExpansion(job: Job): void {
  sandbox ??= load();
  sandbox.job = job;
  runInContext('expansion.run(job); job = undefined', sandbox);
}
