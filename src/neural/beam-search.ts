import { BLOCKED } from './automaton';
import {
  batchesOf,
  floats,
  graphTensors,
  idRows,
  ints,
  paddedBatch,
  paddedSize,
  TOKENS_STEP,
  type Networks,
  type Tensors,
} from './networks';
import type { PassageInput } from './passage-input';
import { tablesOf, type Row, type SearchSettings } from './tables';
import { Trace, type Closing } from './trace';

export type EncodedInput = Pick<PassageInput, 'graph' | 'tokens' | 'copies' | 'sentenceOf' | 'slotOf'>;

/** What to search for in each passage, and what to make of the sentences that its beams closed. */
export interface Task<P, R extends Row, T> extends SearchSettings {
  rowsOf(passage: P): R[];
  resultOf(passage: P, rows: R[], closings: Closing[]): T;
}

/** A batch, ready to run. */
interface Batch {
  encoded: Tensors;
  tables: Tensors;
  start: Tensors;
  traces: Trace[];
}

function prepare(
  inputs: readonly EncodedInput[],
  rows: readonly Row[][],
  settings: SearchSettings,
  networks: Networks,
): Batch {
  const { tables, width, depth } = tablesOf(rows, settings, networks);
  const { beams } = settings;
  let next = 0;
  const traces = rows.map((own) => {
    const longest = own.reduce((sum, row) => sum + row.longest, 0);
    return new Trace((next += own.length) - own.length, beams, width, longest);
  });

  const padded = paddedBatch(inputs, networks);
  const length = paddedSize(Math.max(...inputs.map(({ tokens }) => tokens.length)), networks, TOKENS_STEP);
  const columnOf = padded.map(({ copies, sentenceOf }, i) =>
    copies.map((id, at) =>
      id === 0 ? -1 : (rows[i]?.[sentenceOf[at] ?? 0]?.columns.findIndex((column) => column.id === id) ?? -1),
    ),
  );
  const of = (key: Exclude<keyof EncodedInput, 'graph'>): number[][] => padded.map((input) => input[key]);
  const encoded = {
    ...graphTensors(
      padded.map(({ graph }) => graph),
      networks,
    ),
    tokens: idRows(of('tokens'), length),
    sentenceOf: idRows(of('sentenceOf'), length, -1),
    slotOf: idRows(of('slotOf'), length),
    copies: idRows(of('copies'), length),
    columnOf: idRows(columnOf, length, -1),
    columns: tables.columns as Tensors[string],
  };

  const size = padded.length;
  const start = {
    counts: floats(size, beams, width),
    states: ints(size, beams, depth),
    row: ints(size, beams),
    cell: ints(size, beams),
    scores: floats(size, beams),
    floor: floats(size, 1),
  };
  start.scores.data.fill(-BLOCKED);
  start.floor.data.fill(-BLOCKED / 2);
  traces.forEach(({ firstRow }, i) => {
    start.row.data.fill(firstRow, i * beams, (i + 1) * beams);
    start.cell.data.fill(firstRow * width, i * beams, (i + 1) * beams);
    start.scores.data[i * beams] = 0;
  });
  return { encoded: { ...encoded, scores: start.scores }, tables, start, traces };
}

/** Takes a passage out of each tensor, in place, by moving the last one there. */
function drop(tensors: Tensors, place: number): void {
  for (const [name, { data, dims }] of Object.entries(tensors)) {
    const [count = 1, ...rest] = dims;
    const size = data.length / count;
    data.copyWithin(place * size, data.length - size);
    tensors[name] = { data: data.subarray(0, data.length - size), dims: [count - 1, ...rest] };
  }
}

/** ONNX's TopK takes its count in 64 bits, on the host. */
function layoutOf(count: number, beams: number): Tensors {
  return {
    beams: { data: BigInt64Array.of(BigInt(beams)) as never, dims: [1] },
    firstBeams: { data: Int32Array.from({ length: count }, (_, i) => i * beams), dims: [count, 1] },
  };
}

/** Runs a batch to its end. `meanwhile` is called once, while a device that works by itself has the first steps to do. */
async function run(batch: Batch, networks: Networks, meanwhile: () => void): Promise<void> {
  const open = [...batch.traces];
  const held: Tensors[] = [];
  const hold = (tensors: Tensors): Tensors => (held.push(tensors), tensors);
  try {
    const tables = hold(await networks.upload(batch.tables));
    const { lstm, ...memory } = hold(await networks.run('encoder', batch.encoded));
    let state = { ...batch.start, lstm } as Tensors;
    for (let call = 0; open.some(({ isOpen }) => isOpen); call++) {
      const [count = 0, beams = 0] = state.row?.dims ?? [];
      const { trace, ...next } = hold(
        await networks.run('decoder', { ...tables, ...memory, ...state, ...layoutOf(count, beams) }),
      );
      state = next;
      if (call === 0) meanwhile();
      else networks.free(held.splice(-2, 1));
      const { data } = await networks.download(trace as Tensors[string]);
      const each = data.length / count;
      for (let i = open.length - 1; i >= 0; i--) {
        const one = open[i] as Trace;
        one.read(data.subarray(i * each, (i + 1) * each));
        if (one.isOpen || networks.padsShapes) continue;
        for (const tensors of [memory, state]) drop(tensors, i);
        open.copyWithin(i, -1).pop();
      }
    }
  } finally {
    networks.free(held);
  }
}

/** Beam search over passages, in batches of like length. The results are in the passages' order. */
export async function search<P extends EncodedInput, R extends Row, T>(
  passages: readonly P[],
  task: Task<P, R, T>,
  networks: Networks,
): Promise<T[]> {
  const results: T[] = [];
  const prepared = (numbers: number[] | undefined): (Batch & { finish(): void }) | undefined => {
    if (!numbers) return undefined;
    const inputs = numbers.map((number) => passages[number] as P);
    const rows = inputs.map((input) => task.rowsOf(input));
    const batch = prepare(inputs, rows, task, networks);
    const finish = (): void =>
      numbers.forEach((number, i) => {
        results[number] = task.resultOf(inputs[i] as P, rows[i] ?? [], batch.traces[i]?.closings ?? []);
      });
    return { ...batch, finish };
  };
  const batches = batchesOf(
    passages.map(({ tokens }) => tokens.length),
    networks,
  );
  let [last, next] = [prepared(undefined), prepared(batches.shift())];
  while (next) {
    const [before, batch] = [last, next];
    await run(batch, networks, () => {
      before?.finish();
      next = prepared(batches.shift());
    });
    last = batch;
  }
  last?.finish();
  return results;
}
