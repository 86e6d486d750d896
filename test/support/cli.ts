import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs the built command line in a folder. */
export function cli(cwd, args, { input, env } = {}) {
  return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
}
