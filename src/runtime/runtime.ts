import type { Shape } from '../content/shape';
import type { Proposal } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { Answer, Question } from '../neural/verifier';
import type { Plan, PlanJob } from '../plan/planner';

export const DEVICE_CHOICES = ['auto', 'gpu', 'cpu'] as const;
export type DeviceChoice = (typeof DEVICE_CHOICES)[number];

export interface DeviceStatus {
  device: 'cpu' | 'gpu';
  /** The execution provider, such as "WebGPU". */
  provider: string;
  /** Why this device, as a sentence. */
  reason: string;
}

export interface RuntimeOptions {
  /** The folder of the ONNX files. */
  models: string;
  device: DeviceChoice;
  /** For the CPU. Default: one for each core, up to four. */
  threads?: number;
}

/** The models on a device, in this process or in another. */
export interface Runtime {
  /** Loads the planner and the generator before they are asked. */
  load(): Promise<void>;
  plan(passages: PlanJob[], signal?: AbortSignal): Promise<Plan[]>;
  write(shapes: Shape[], generator: GeneratorName, signal?: AbortSignal): Promise<Proposal[][]>;
  /** The verifier's answer to each question. */
  verify(questions: Question[], signal?: AbortSignal): Promise<Answer[]>;
  /** With `probe`, `auto` first times the GPU, as it would for a large job. */
  status(probe?: boolean): Promise<DeviceStatus>;
  dispose(): Promise<void>;
}

/** The models cannot run: a file is missing or corrupt, the native runtime does not load, or there is no GPU. */
export class ModelError extends Error {
  override name = 'ModelError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
