// The messages between the extension and the panel.
import * as z from 'zod/mini';
import type { View } from './view';

export type ToPanel =
  /** `handled` is the last plan intent that the view reflects. */
  | { kind: 'view'; view: View; handled: number }
  | { kind: 'notice'; text: string; isError: boolean }
  /** The triples that the editor's cursor or pointer is on. */
  | { kind: 'light'; triples: number[] };

const numbers = z.array(z.int().check(z.nonnegative()));

export const intent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ready') }),
  z.object({ kind: z.literal('point'), triples: numbers }),
  z.object({ kind: z.literal('reveal'), triple: z.int() }),
  z.object({ kind: z.literal('reveal-finding'), finding: z.int() }),
  z.object({ kind: z.literal('step'), to: z.enum(['previous', 'next']) }),
  z.object({ kind: z.literal('export') }),
  z.object({
    kind: z.literal('plan'),
    id: z.int(),
    uri: z.string(),
    version: z.int(),
    subject: z.string(),
    change: z.union([
      z.enum(['undo', 'redo']),
      z.object({ passages: z.array(z.array(numbers)), hidden: numbers }),
    ]),
  }),
]);

export type Intent = z.infer<typeof intent>;
