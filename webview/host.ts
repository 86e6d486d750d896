// The panel's line to the extension, and what it remembers through a reload.
import type { Severity } from '../src/describe/result';
import type { Intent, ToPanel } from '../src/protocol/panel';
import type { Answers, Progress, Question } from '../src/protocol/questions';
import type { View } from '../src/protocol/view';

export interface Memory {
  target?: { uri: string; line: number; column: number };
  scroll: number;
  /** The parts that the author opened or closed. */
  open: Record<string, boolean>;
  search: string;
  /** The mildest findings that the list of subjects is filtered by. */
  severity: Severity;
}

const api = acquireVsCodeApi<Memory>();

export const memory: Memory = {
  scroll: 0,
  open: {},
  search: '',
  severity: 'hint',

  ...api.getState(),
};

export function remember(change: Partial<Memory> = {}): void {
  api.setState(Object.assign(memory, change));
}

export function setOpen(part: string, isOpen: boolean): void {
  remember({ open: { ...memory.open, [part]: isOpen } });
}

export function send(intent: Intent): void {
  api.postMessage(intent);
}

type Reply = Extract<ToPanel, { kind: 'answer' | 'failure' | 'progress' }>;

const waiting = new Map<number, (reply: Reply) => void>();
let questions = 0;

export function receive(reply: Reply): void {
  waiting.get(reply.id)?.(reply);
}

/** Once the signal is aborted the server stops, and the promise never settles: nobody is waiting for it. */
export function ask<Q extends Question>(
  { uri, version }: View,
  question: Q,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Answers[Q['about']]> {
  const id = ++questions;
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    signal.addEventListener('abort', () => waiting.delete(id) && send({ kind: 'cancel', id }), {
      once: true,
    });
    waiting.set(id, (reply) => {
      if (reply.kind === 'progress') return onProgress?.(reply);
      waiting.delete(id);
      if (reply.kind === 'answer') resolve(reply.answer as Answers[Q['about']]);
      else reject(new Error(reply.message));
    });
    send({ kind: 'ask', id, uri, version, question });
  });
}
