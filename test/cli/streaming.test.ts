import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { turtleOf } from '../../bench/scale/shapes';
import { createProse, render } from '../../src';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';

/** Describing all of it takes far longer than any of these tests. */
const LARGE = { 'large.ttl': turtleOf('subjects', 30_000) };

/** `node` are options for Node itself. */
function start(cwd, args, node = []) {
  const child = spawn(process.execPath, [...node, resolve('dist/cli.js'), ...args.split(' ')], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];

describe('streamed output', () => {
  const files = {
    'a.ttl': `${turtleOf('subjects', 150)}:broken :by x:y .\n[] :size 1 .\n:Town1 rdfs:label "Leeds" .`,
    'b.ttl': '@prefix : <http://example.org/> .\n:Town2 :mayor :p1 .\n[] :size 2 .',
  };
  const whole = (folder) =>
    Promise.all(
      Object.keys(files).map((file) =>
        createProse({ models: false }).openFile(join(folder, file)).describe(),
      ),
    );

  it('is, as JSON, the result that the library gives whole', async () => {
    const folder = folderWith(files);
    const { stdout } = cli(folder, `describe ${folder}/a.ttl ${folder}/b.ttl --no-models --format json`);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(await whole(folder));
  });

  it.each(['text', 'markdown', 'html'])(
    'is, as %s, the document that the library renders whole',
    async (format) => {
      const folder = folderWith(files);
      const { stdout, status } = cli(
        folder,
        `describe a.ttl b.ttl --no-models --contents --sources --title T --format ${format}`,
      );
      expect(stdout).toBe(await render(await whole(folder), format, { title: 'T', sources: true }));
      expect(status).toBe(1);
    },
  );

  it.each(['text', 'json'])(
    'begins at once as %s, and ends quietly when the pipe is closed',
    async (format) => {
      const child = start(
        folderWith(LARGE),
        `describe large.ttl --no-models --format ${format}`,
        AS_TERMINAL,
      );
      const errors = textOf(child.stderr);
      for await (const piece of child.stdout) if (String(piece).includes('Aba')) break;
      expect(await once(child, 'close')).toEqual([0, null]);
      const lines = (await errors).split('\r\x1b[K').filter(Boolean);
      // The outline is the first half of the progress, and fewer than 1,000 subjects are described after it.
      const early = /^large.ttl: (reading|([12]?\d{1,3}|3[0-4]\d\d) of 6001 subjects)$/;
      expect(lines.filter((line) => !early.test(line))).toEqual([]);
    },
  );
});

it('shows progress on a terminal only, and takes it away', async () => {
  const folder = folderWith({ 'a.ttl': turtleOf('subjects', 150) });
  const shown = await textOf(
    start(folder, 'describe a.ttl --no-models --no-tables -o a.md', AS_TERMINAL).stderr,
  );
  expect(shown).toMatch(/a\.ttl: [1-9]\d* of 31 subjects/);
  expect(shown.endsWith('\r\x1b[K')).toBe(true);
  expect(cli(folder, 'describe a.ttl --no-models -o a.md').stderr).toBe('');
});

it('leaves the old output and nothing else after Ctrl-C', async () => {
  const folder = folderWith({ ...LARGE, 'out.md': 'old' });
  const child = start(folder, 'describe large.ttl --engine grammar --no-tables -o out.md', AS_TERMINAL);
  let errors = '';
  child.stderr.on('data', (piece) => /[1-9]\d* of/.test((errors += piece)) && child.kill('SIGINT'));
  // The models' process shares standard error, which closes only once that has ended too.
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(errors).not.toContain('\n');
  expect(readdirSync(folder)).toEqual(['large.ttl', 'out.md']);
  expect(readFileSync(join(folder, 'out.md'), 'utf8')).toBe('old');
});

it('writes an output that is too long to wait in memory', () => {
  const comment = (i) =>
    `<a:s${i}> <http://www.w3.org/2000/01/rdf-schema#comment> "${`${i} é `.repeat(500_000)}" .\n`;
  const folder = folderWith({ 'a.nt': [1, 2, 3].map(comment).join('') });
  cli(folder, 'describe a.nt --no-models -o a.json');
  const json = readFileSync(join(folder, 'a.json'), 'utf8');
  expect(json.length).toBeGreaterThan(2 ** 24);
  expect(JSON.parse(json).triples.map(({ status }) => status)).toEqual(['shown', 'shown', 'shown']);
});

describe('input past a limit', () => {
  it.each(['describe', 'realize', 'regenerate'])('is refused unread by %s', (command) => {
    const folder = folderWith({ 'a.ttl': '' });
    truncateSync(join(folder, 'a.ttl'), 2 ** 28 + 1);
    expect(cli(folder, `${command} a.ttl`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('limit of 256 MB'),
    });
  });

  it('is refused from a pipe that never ends', async () => {
    const child = start('.', 'describe -');
    const spaces = Buffer.alloc(2 ** 20, ' ');
    const feed = () => child.stdin.write(spaces, (error) => error || feed());
    child.stdin.on('error', () => undefined);
    feed();
    expect(await textOf(child.stderr)).toContain('Standard input is larger than the limit of 256 MB');
  });

  it('is refused before its triples would overflow the heap', async () => {
    const folder = folderWith({ 'a.ttl': turtleOf('subjects', 500_000) });
    const child = start(folder, 'describe a.ttl --no-models', ['--max-old-space-size=200']);
    const [errors, ending] = await Promise.all([textOf(child.stderr), once(child, 'close')]);
    expect([errors, ending]).toEqual([
      expect.stringMatching(/too many triples.*\[limit-exceeded\]\n$/),
      [1, null],
    ]);
  });

  it('is refused in a small heap where brackets open without end', async () => {
    const folder = folderWith({ 'a.ttl': `<a:a> <a:b> ${'('.repeat(30_000_000)}` });
    const errors = await textOf(
      start(folder, 'describe a.ttl --no-models', ['--max-old-space-size=200']).stderr,
    );
    expect(errors).toMatch(
      /^a.ttl:1:213: error: Brackets are nested more than 200 deep.*\n.*rest of the file is not read/,
    );
  });
});
