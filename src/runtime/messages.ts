import type { Shape } from '../content/shape';
import type { GeneratorName } from '../neural/networks';
import type { Question } from '../neural/verifier';
import type { PlanJob } from '../plan/planner';

/** What `ChildRuntime` asks of `worker.ts`. */
export type Call =
  | { method: 'plan'; passages: PlanJob[] }
  | { method: 'write'; shapes: Shape[]; generator: GeneratorName }
  | { method: 'verify'; questions: Question[] }
  | { method: 'load' }
  | { method: 'time' }
  | { method: 'status'; probe: boolean };

export type Request = { id: number } & (Call | { method: 'cancel' });

export type Reply = { id: number } & ({ result: unknown } | { error: string });
