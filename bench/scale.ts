// Time and memory on generated files of several shapes and sizes. docs/limits.md explains the tables.
//   --up-to 10000     the largest size
//   --only typing     reading, working, typing or memory; may be repeated
//   --shape hub       may be repeated
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Probes } from './scale/probe';
import { SHAPES, type Shape } from './scale/shapes';

const { values } = parseArgs({
  options: {
    'up-to': { type: 'string', default: '1000000' },
    only: { type: 'string', multiple: true },
    shape: { type: 'string', multiple: true },
  },
});

function chosen<T extends string>(all: readonly T[], given: readonly string[] = all): T[] {
  const unknown = given.find((name) => !all.includes(name as T));
  if (unknown) throw new Error(`“${unknown}” is not one of ${all.join(', ')}.`);
  return all.filter((name) => given.includes(name));
}

const shapes = chosen(SHAPES, values.shape);
if (!(Number(values['up-to']) >= 10_000)) throw new Error('--up-to takes a number from 10000 on.');
const upTo = (most: number): number[] =>
  [1000, 10_000, 100_000, 1_000_000].filter((size) => size <= Math.min(most, Number(values['up-to'])));

function probe<N extends keyof Probes>(
  name: N,
  ...given: Parameters<Probes[N]>
): Awaited<ReturnType<Probes[N]>> {
  const node = [...process.execArgv, '--expose-gc', '--max-old-space-size=4096'];
  const output = execFileSync(
    process.execPath,
    [...node, join(__dirname, 'scale/probe.ts'), JSON.stringify([name, ...given])],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  return JSON.parse(String(output)) as Awaited<ReturnType<Probes[N]>>;
}

const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const whole = (number = NaN): string => Math.round(number).toLocaleString('en');
const megabytes = (bytes = NaN): string => (bytes / 2 ** 20).toFixed(1);
const ratio = (a = NaN, b = NaN): string => (Number.isNaN(a / b) ? '' : (a / b).toFixed(2));

function table(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

function reading(): void {
  const sizes = upTo(Infinity);
  table(
    "Reading and indexing, against n3's parser and Store (targets: 1.5 of n3; growth of 12 for ten times the triples)",
    ...[
      'Shape',
      'Triples',
      'ms',
      'Of n3',
      'Growth',
      "n3's growth",
      'MB held',
      'Of n3',
      'Growth',
      'Peak of n3',
    ],
  );
  for (const shape of shapes) {
    const [n3, ours] = [probe('reading', 'n3', shape, sizes), probe('reading', 'ours', shape, sizes)];
    ours.costs.forEach(({ ms, bytes }, i) => {
      const [theirs, smaller] = [n3.costs[i], ours.costs[i - 1]];
      row(
        ...[shape, whole(sizes[i])],
        ...[whole(ms), ratio(ms, theirs?.ms), ratio(ms, smaller?.ms), ratio(theirs?.ms, n3.costs[i - 1]?.ms)],
        // What the smallest file holds is lost in the noise of the heap.
        ...(i > 0 ? [megabytes(bytes), ratio(bytes, theirs?.bytes)] : ['', '']),
        i > 1 ? ratio(bytes, smaller?.bytes) : '',
        i === sizes.length - 1 ? ratio(ours.peak, n3.peak) : '',
      );
    });
  }
}

/** Where the length budget cuts the text short, describing is quick enough for larger files. */
const MOST_DESCRIBED: Partial<Record<Shape, number>> = { list: 100_000 };

function working(): void {
  const sizes = upTo(100_000);
  table(
    'After reading: ms, and growth. An empty cell is left out for its length',
    'Shape',
    'Work',
    ...sizes.map(whole),
  );
  for (const shape of shapes)
    for (const work of ['list', 'describe'] as const) {
      const times = probe(
        'working',
        work,
        shape,
        work === 'list' ? sizes : upTo(MOST_DESCRIBED[shape] ?? 10_000),
      );
      const cell = (i: number): string =>
        whole(times[i]) + (i > 0 ? ` (${ratio(times[i], times[i - 1])})` : '');
      row(shape, work, ...sizes.map((_, i) => (i < times.length ? cell(i) : '')));
    }
}

function typing(): void {
  const sizes = [1000, upTo(100_000).at(-1) ?? 0];
  // A large file of long literals is past the editor's limit on size.
  const opened = shapes.filter((shape) => shape !== 'long literals');
  table('From a keystroke to new text, in ms (target: 2)', 'Shape', 'Engine', ...sizes.map(whole), 'Ratio');
  for (const useModels of [true, false])
    probe('keystrokes', useModels, opened, sizes, 3).forEach(([small = NaN, large = NaN], i) =>
      row(
        opened[i] ?? '',
        useModels ? 'auto' : 'no models',
        small.toFixed(1),
        large.toFixed(1),
        ratio(large, small),
      ),
    );
}

function memory(): void {
  const { edits, files } = probe('memory');
  table("The server's memory, in MB", 'After', '20%', '40%', '60%', '80%', '100%');
  row('1,000 edits', ...edits.map(megabytes));
  row('100 files', ...files.map(megabytes));
}

const parts = { reading, working, typing, memory };
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of chosen(Object.keys(parts) as (keyof typeof parts)[], values.only)) parts[name]();
