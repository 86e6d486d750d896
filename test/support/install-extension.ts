import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findProgram } from '../../scripts/programs';
import { packVsix } from '../../scripts/vsix';
import { CHROMIUM } from './browser';

export const CODE_SERVER = process.env.RDF_PROSE_CODE_SERVER ?? findProgram('code-server');
export const EXTENSIONS = join(process.cwd(), '.cache/e2e-extensions');

// conda-forge's launcher takes `node` from PATH, and needs the one beside it.
export const ENV = {
  ...process.env,
  PATH: dirname(CODE_SERVER ?? '') + delimiter + process.env.PATH,
  EXTENSIONS_GALLERY: '{}',
};

/** Packs the build and installs it, once for all the tests. */
export function setup() {
  if (!CODE_SERVER || !CHROMIUM) return;
  rmSync(EXTENSIONS, { recursive: true, force: true });
  const scratch = mkdtempSync(join(tmpdir(), 'vsix-'));
  const profile = [
    '--config',
    join(scratch, 'config.yaml'),
    '--user-data-dir',
    scratch,
    '--extensions-dir',
    EXTENSIONS,
  ];
  execFileSync(CODE_SERVER, [...profile, '--install-extension', packVsix(scratch)], {
    env: ENV,
    stdio: 'pipe',
  });
  rmSync(scratch, { recursive: true });
}
