import type { Shape } from '../content/shape';
import { generate } from '../neural/generate';
import type { GeneratorVocabulary } from '../neural/generator-vocabulary';
import { FULL_BATCH, type Device, type Provider } from './onnx-networks';

/** The size of the larger job that is timed. Without a child process, `auto` times the GPU at a job of this size. */
export const BULK_SHAPES = 32;

/** Milliseconds to write one shape, and `BULK_SHAPES`. */
export interface Times {
  one: number;
  bulk: number;
}

/** How the GPU compares with the CPU, or why it cannot be used. */
export type Timings = { provider: Provider; gpu: Times; cpu: Times } | { problem: string };

const SHAPE: Shape = {
  slots: [{ kind: 'it', noun: 'tower' }, { kind: 'name' }, { kind: 'person' }],
  facts: [
    { subject: 0, value: 1, label: 'location', wording: '{subject} is located in {object}' },
    { subject: 0, value: 2, label: 'architect', wording: '{subject} was designed by {object}' },
  ],
};

/** Milliseconds to write so many shapes. The second run is timed, since the first compiles the shaders. */
export async function timeOn(
  device: Device,
  vocabulary: GeneratorVocabulary,
  count: number,
): Promise<number> {
  const shapes = Array.from({ length: count }, () => SHAPE);
  await generate(shapes, 'dualenc', device.networks(), vocabulary);
  const started = performance.now();
  await generate(shapes, 'dualenc', device.networks(), vocabulary);
  return performance.now() - started;
}

/** A job's time is taken to lie on the line through the two that were timed. */
export function isGpuFaster({ gpu, cpu }: { gpu: Times; cpu: Times }, count: number): boolean {
  const share = (Math.min(count, FULL_BATCH) - 1) / (BULK_SHAPES - 1);
  const expected = ({ one, bulk }: Times): number => one + share * Math.max(0, bulk - one);
  return expected(gpu) < expected(cpu);
}
