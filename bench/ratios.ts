// The built command line against other programs, as ratios of times taken in one run. docs/limits.md has the tables.
//   --only start        start, shapes, growth or site; may be repeated
//   --ontology FILE     for `site`, which also needs `pylode` and `ontospy` on the PATH
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

function typical(args: string[], cache = '', runs = 9): number {
  return median(Array.from({ length: runs }, () => time(process.execPath, args, cache)));
}

function row(name: string, ours: number, theirs: number): void {
  console.log(`| ${name} | ${Math.round(ours)} | ${Math.round(theirs)} | ${(ours / theirs).toFixed(1)} |`);
}

/** Exports a generated file as Markdown. `megabytes` is the most memory that the main process held. */
function exported(
  shape: Shape,
  triples: number,
  ...options: string[]
): { file: string; ms: number; megabytes: number } {
  const own = mkdtempSync(join(folder, 'data-'));
  const [file, meter, peak] = [join(own, 'data.ttl'), join(own, 'meter.cjs'), join(own, 'peak')];
  writeFileSync(file, turtleOf(shape, triples));
  writeFileSync(
    meter,
    `process.on('exit', () => process.send || require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  const ms = time(process.execPath, [
    '-r',
    meter,
    CLI,
    'describe',
    file,
    '-o',
    join(own, 'out.md'),
    ...options,
  ]);
  return { file, ms, megabytes: Number(readFileSync(peak, 'utf8')) / 1024 };
}

function start(): void {
  const bare = typical(['-e', '0']);
  for (const option of ['--version', '--help']) row(`${option} : Node`, typical([CLI, option]), bare);
  const small = [CLI, 'describe', 'examples/lighthouse.ttl'];
  row('A small file, first run : Node', typical(small), bare);
  row('A small file, shapes cached : Node', typical(small, join(folder, 'cache')), bare);
}

function shapes(): void {
  for (const shape of SHAPES) {
    const { file, ms } = exported(shape, 100_000);
    row(`${shape} : n3`, ms, typical(['-e', N3, file], '', 3));
  }
  const { file, ms } = exported('subjects', 100_000, '--no-tables');
  row('subjects, --no-tables : n3', ms, typical(['-e', N3, file], '', 3));
}

function growth(): void {
  const [small, large] = [exported('subjects', 100_000), exported('subjects', 1_000_000)];
  row('A million triples : 100,000, ms', large.ms, small.ms);
  row('A million triples : 100,000, MB', large.megabytes, small.megabytes);
}

function site(): void {
  const file = values.ontology;
  if (!file) return console.log('A site is timed only with --ontology.');
  const [ours, other] = [join(folder, 'site'), join(folder, 'ontospy')];
  mkdirSync(other);
  const ms = time(process.execPath, [CLI, 'describe', file, '--format', 'site', '-o', ours]);
  row('A site : pyLODE', ms, time('pylode', ['-o', join(folder, 'pylode.html'), file]));
  row(
    'A site : Ontospy',
    ms,
    time('ontospy', ['gendocs', file, '-o', other, '--type', '2', '--nobrowser', '--title', 'T']),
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
