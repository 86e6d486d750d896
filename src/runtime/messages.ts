import type { Passage } from '../content/fact';
import type { GeneratorName } from '../neural/networks';
import type { ModelFact } from '../neural/passage-input';
import type { ScoreJob } from '../neural/score';
import type { Question } from '../neural/verifier';

/** What `ChildRuntime` asks of `worker.ts`. */
export type Call =
  | { method: 'plan'; passages: Passage[] }
  | { method: 'write'; plans: ModelFact[][][]; generator?: GeneratorName }
  | { method: 'score'; jobs: ScoreJob[] }
  | { method: 'verify'; questions: Question[] }
  | { method: 'time' }
  | { method: 'status'; probe: boolean };

export type Request = { id: number } & (Call | { method: 'cancel' });

export type Reply = { id: number } & ({ result: unknown } | { error: string });
