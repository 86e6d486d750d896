import type { Passage } from '../content/passages';
import type { ModelFact } from '../neural/passage-input';
import type { Question } from '../neural/verifier';

/** What `ChildRuntime` asks of `worker.ts`. */
export type Call =
  | { method: 'plan'; passages: Passage[] }
  | { method: 'write'; plans: ModelFact[][][] }
  | { method: 'verify'; questions: Question[] }
  | { method: 'status'; probe: boolean };

export type Request = { id: number } & (Call | { method: 'cancel' });

export type Reply = { id: number } & ({ result: unknown } | { error: string });
