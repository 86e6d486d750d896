import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { vi } from 'vitest';
import { addRealizeCommand } from '../../src/cli/realize';
import { addRegenerateCommand } from '../../src/cli/regenerate';

/** Runs `realize` or `regenerate` with `input` both on standard input and in the file called FILE. */
export async function runCommand(args: string[], input: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), 'rdf-prose-'));
  const file = join(folder, 'input');
  writeFileSync(file, input);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    vi.spyOn(process[stream], 'write').mockImplementation((text, done) => {
      output[stream] += String(text).replaceAll(file, 'FILE');
      if (typeof done === 'function') (done as () => void)();
      return true;
    });
  }
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]) as never);
  const program = new Command();
  addRealizeCommand(program);
  addRegenerateCommand(program);
  try {
    await program.parseAsync(
      args.map((arg) => arg.replace('FILE', () => file)),
      { from: 'user' },
    );
    return { ...output, status: process.exitCode ?? 0 };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
    rmSync(folder, { recursive: true });
  }
}
