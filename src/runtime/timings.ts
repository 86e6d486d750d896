import type { Constraints } from '../neural/constraints';
import { generate } from '../neural/generate';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import { FULL_BATCH, type Device, type Provider } from './onnx-networks';

/** The size of the larger job that is timed. Without a child process, `auto` times the GPU at a job of this size. */
export const BULK_PASSAGES = 64;

/** Milliseconds to write one passage, and `BULK_PASSAGES`. */
export interface Times {
  one: number;
  bulk: number;
}

/** How the GPU compares with the CPU, or why it cannot be used. */
export type Timings = { provider: Provider; gpu: Times; cpu: Times } | { problem: string };

const entity = (text: string): ModelEntity => ({ key: text, text, kind: 'name' });

const PASSAGE: ModelFact[][] = [
  ['location', 'architect', 'owner'].map((predicate, i) => ({
    subject: entity('Tower'),
    predicate,
    object: entity(`Name ${i}`),
  })),
];

/** Each job is timed at its second run, since the first compiles the shaders. */
export async function timesOn(device: Device, constraints: Constraints): Promise<Times> {
  const time = async (passages: number): Promise<number> => {
    const plans = Array.from({ length: passages }, () => PASSAGE);
    await generate(plans, device.networks(), constraints);
    const started = performance.now();
    await generate(plans, device.networks(), constraints);
    return performance.now() - started;
  };
  return { one: await time(1), bulk: await time(BULK_PASSAGES) };
}

/** A job's time is taken to lie on the line through the two that were timed. */
export function isGpuFaster({ gpu, cpu }: { gpu: Times; cpu: Times }, passages: number): boolean {
  const share = (Math.min(passages, FULL_BATCH) - 1) / (BULK_PASSAGES - 1);
  const expected = ({ one, bulk }: Times): number => one + share * Math.max(0, bulk - one);
  return expected(gpu) < expected(cpu);
}
