import type { Fact } from '../content/fact';
import type { Passage } from '../content/passages';

/** What `ChildRuntime` asks of `worker.ts`. */
export type Call =
  | { method: 'plan'; passages: Passage[] }
  | { method: 'write'; plans: Fact[][][] }
  | { method: 'status'; probe: boolean };

export type Request = { id: number } & (Call | { method: 'cancel' });

export type Reply = { id: number } & ({ result: unknown } | { error: string });
