// What the commands do. The build makes a bundle of its own of this, so that `--help` need not load it.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageFolder } from '../package-folder';
import { messageOf } from '../runtime/runtime';
import { check } from './check';
import { describe } from './describe';
import { diff } from './diff';
import { doctor } from './doctor';
import { exportRegion } from './export';
import { fetchMissing } from './fetch-contexts';
import { guesses } from './guesses';
import { realizeFile } from './realize';
import { regenerateFile } from './regenerate';
import { fail } from './report';
import { showProgress } from './terminal';

/** It has a bundle of its own, which no other command should wait for. */
const server = (): void => void createRequire(__filename)(join(packageFolder(), 'dist', 'server.js'));

const ACTIONS = {
  describe,
  check,
  diff,
  exportRegion,
  guesses,
  fetchMissing,
  realizeFile,
  regenerateFile,
  doctor,
  server,
};

export type ActionName = keyof typeof ACTIONS;

/** `given` are the command's arguments, its options and the command itself. */
export async function run(name: ActionName, given: unknown[]): Promise<void> {
  // A reader such as `head` may close the pipe when it has enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(`Cannot write the output: ${error.message}`);
    showProgress('');
    process.exit();
  });
  try {
    await (ACTIONS[name] as (...given: unknown[]) => Promise<void>)(...given);
  } catch (error) {
    fail(messageOf(error));
  }
}
