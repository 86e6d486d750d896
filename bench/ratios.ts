// The built command line against other programs, as ratios of times taken in one run. docs/limits.md has the tables.
//   --only start        start, shapes, growth or site; may be repeated
//   --ontology FILE     for `site`, which also needs `pylode` and `ontospy` on the PATH
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from './scale/meters';
import { SHAPES, turtleOf, type Shape } from './scale/shapes';

const { values } = parseArgs({
  options: { only: { type: 'string', multiple: true }, ontology: { type: 'string' } },
});
const folder = mkdtempSync(join(tmpdir(), 'rdf-prose-ratios-'));
const CLI = resolve('dist/cli.js');
const N3 =
  "const { Parser, Store } = require('n3'); new Store(new Parser().parse(fs.readFileSync(process.argv[1], 'utf8')))";

/** In ms by the clock. An empty `cache` keeps no patterns. */
function time(program: string, args: string[], cache = ''): number {
  // Node would read these certificates at each start, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RDF_PROSE_CACHE: cache };
  const start = performance.now();
  const { status, error } = spawnSync(program, args, { env, stdio: 'ignore' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed.`, { cause: error });
  return performance.now() - start;
}

/** Prints the medians of both, which take turns, so that a slow spell of the machine falls on both. */
function compare(name: string, ours: () => number, theirs: () => number, runs = 3): void {
  const pairs = Array.from({ length: runs }, () => ({ ours: ours(), theirs: theirs() }));
  row(name, median(pairs.map((pair) => pair.ours)), median(pairs.map((pair) => pair.theirs)));
}

function row(name: string, ours: number, theirs: number): void {
  console.log(`| ${name} | ${Math.round(ours)} | ${Math.round(theirs)} | ${(ours / theirs).toFixed(1)} |`);
}

function node(args: string[], cache = ''): () => number {
  return () => time(process.execPath, args, cache);
}

/** In a folder of its own, where it has no neighbours to borrow from. */
function generated(shape: Shape, triples: number): string {
  const file = join(mkdtempSync(join(folder, 'data-')), 'data.ttl');
  writeFileSync(file, turtleOf(shape, triples));
  return file;
}

/** The arguments that export a file as Markdown. */
function exporting(file: string): string[] {
  return [CLI, 'describe', file, '-o', join(mkdtempSync(join(folder, 'out-')), 'out.md')];
}

function start(): void {
  const bare = node(['-e', '0']);
  for (const option of ['--version', '--help']) compare(`${option} : Node`, node([CLI, option]), bare, 9);
  const small = [CLI, 'describe', 'examples/lighthouse.ttl'];
  compare('A small file, first run : Node', node(small), bare, 9);
  compare('A small file, shapes cached : Node', node(small, join(folder, 'cache')), bare, 9);
}

function shapes(): void {
  const against = (shape: Shape, ...options: string[]): void => {
    const file = generated(shape, 100_000);
    const name = [shape, ...options].join(', ');
    compare(`${name} : n3`, node([...exporting(file), ...options]), node(['-e', N3, file]));
  };
  for (const shape of SHAPES) against(shape);
  against('subjects', '--no-tables');
}

/** Memory is the most that the main process held. */
function growth(): void {
  const [meter, peak] = [join(folder, 'meter.cjs'), join(folder, 'peak')];
  writeFileSync(
    meter,
    `process.on('exit', () => process.send || require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  const metered = (triples: number, megabytes: number[]): (() => number) => {
    const args = ['-r', meter, ...exporting(generated('subjects', triples))];
    return () => {
      const ms = time(process.execPath, args);
      megabytes.push(Number(readFileSync(peak, 'utf8')) / 1024);
      return ms;
    };
  };
  const [large, small]: [number[], number[]] = [[], []];
  compare('A million triples : 100,000, ms', metered(1_000_000, large), metered(100_000, small));
  row('A million triples : 100,000, MB', median(large), median(small));
}

function site(): void {
  const file = values.ontology;
  if (!file) return console.log('A site is timed only with --ontology.');
  const fresh = (): string => mkdtempSync(join(folder, 'site-'));
  const ours = (): number =>
    time(process.execPath, [CLI, 'describe', file, '--format', 'site', '-o', fresh()]);
  compare('A site : pyLODE', ours, () => time('pylode', ['-o', join(fresh(), 'index.html'), file]));
  compare('A site : Ontospy', ours, () =>
    time('ontospy', ['gendocs', file, '-o', fresh(), '--type', '2', '--nobrowser', '--title', 'T']),
  );
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}\n`,
);
console.log('| | Ours | Theirs | Ratio |\n| --- | --- | --- | --- |');
try {
  for (const [name, part] of Object.entries({ start, shapes, growth, site }))
    if (values.only?.includes(name) ?? true) part();
} finally {
  rmSync(folder, { recursive: true });
}
