// Installs the dependencies where they are absent or older than the lock file. Plain JavaScript: it runs before tsx exists.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import process from 'node:process';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  process.exitCode =
    spawnSync('npm ci --no-audit --no-fund --loglevel=error', { shell: true, stdio: 'inherit' }).status ?? 1;
}
