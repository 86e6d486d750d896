import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';

const works = (program, ...args) => spawnSync(program, args).status === 0;

export const canTrace = () => works('strace', '-o', '/dev/null', 'true');
export const canMount = () => works('unshare', '-rm', 'mount', '-t', 'tmpfs', 'none', '/tmp');

const NOBODY = 65534;

/** Does some work while a folder cannot be written. Modes do not bind root, so root does it as another user. */
export async function whileReadOnly(folder, work) {
  const isRoot = process.geteuid() === 0;
  chmodSync(folder, 0o555);
  if (isRoot) process.seteuid(NOBODY);
  try {
    return await work();
  } finally {
    if (isRoot) process.seteuid(0);
    chmodSync(folder, 0o755);
  }
}
