import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { name, version } from '../package.json';

/** Packs the last build for this platform, and gives the file's path. */
export function packVsix(folder = '.'): string {
  const target = `${process.platform}-${process.arch}`;
  const path = resolve(folder, `${name}-${target}-${version}.vsix`);
  const options = [
    '--target',
    target,
    '--no-dependencies',
    '--allow-missing-repository',
    '--no-rewrite-relative-links',
    '--out',
    path,
  ];
  execFileSync(process.execPath, ['node_modules/@vscode/vsce/vsce', 'package', ...options], {
    stdio: 'pipe',
  });
  return path;
}
