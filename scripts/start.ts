// Prints the example's description, and opens the example in an editor with the extension loaded.
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { findProgram } from './programs';
import { packVsix } from './vsix';

const EXAMPLE = resolve('examples/lighthouse.ttl');

function run(program: string, ...args: string[]): void {
  // Windows runs a .cmd file only through its shell.
  const shell = program.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  const { status, signal } = spawnSync(quote(program), args.map(quote), { stdio: 'inherit', shell });
  if (status !== 0 && !signal) process.exit(status ?? 1);
}

async function main(): Promise<void> {
  run(process.execPath, 'dist/cli.js', 'describe', EXAMPLE);

  const editor = findProgram('code', 'codium', 'code-server');
  if (!editor) {
    console.log(
      `\nNeither code, codium nor code-server is on PATH. In VS Code, run “Extensions: Install from VSIX…” and choose\n${await packVsix()}`,
    );
  } else if (basename(editor).startsWith('code-server')) {
    // It cannot load an extension under development, so the package goes into a profile of its own.
    const profile = [
      '--user-data-dir',
      resolve('.cache/editor'),
      '--extensions-dir',
      resolve('.cache/editor/extensions'),
    ];
    run(editor, ...profile, '--install-extension', await packVsix(), '--force');
    console.log(
      '\nOpen the address below, then run “RDF Prose: Open Panel to the Side”. Ctrl+C ends the editor.',
    );
    run(editor, ...profile, '--disable-telemetry', '--disable-update-check', resolve('examples'), EXAMPLE);
  } else {
    console.log('\nIn the window that opens, run “RDF Prose: Open Panel to the Side”.');
    run(editor, '--new-window', `--extensionDevelopmentPath=${resolve('.')}`, resolve('examples'), EXAMPLE);
  }
}

void main();
