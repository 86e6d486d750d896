import type { Answers, Question } from '../src/protocol/questions';
import type { PlacedDraft, PlanChange, View } from '../src/protocol/view';
import { fill, h, type Child } from './dom';
import { ask, memory, send, setOpen } from './host';
import { remark } from './labels';
import { factsByTriple } from './plan-view';

/** One view on the screen, and what its parts can do. */
export interface Scene {
  view: View;
  /** Aborted when another view takes its place. */
  signal: AbortSignal;
  /** `draft` is dropped once the change is stored. */
  save(change: PlanChange, draft?: string): void;
  /** Has the extension keep a draft about a sentence, or without a sentence drop it. */
  keepDraft(draft: Pick<PlacedDraft, 'id' | 'text' | 'sentence'>): void;
  announce(message: string): void;
}

/** The title that facts about the subject need not repeat. */
export function titleOf({ subject, result }: View): string {
  return subject ? (result.descriptions[0]?.title ?? '') : '';
}

/** A sentence's facts, each as the number of its first triple. */
export function factsOf({ result }: View, sentence: number): number[] {
  return (result.descriptions[0]?.sentences[sentence]?.facts ?? []).flatMap(
    (fact) => result.facts[fact]?.triples[0] ?? [],
  );
}

/** Opens "Change Wording" for a fact's predicate, or "Set Name" for one of its ends. */
export function openEntry(
  view: View,
  action: 'wording' | 'name',
  fact: number,
  end: 'subject' | 'object' = 'object',
): void {
  const [at, term] = [view.places[fact]?.predicate, factsByTriple(view).get(fact)?.[end]];
  if (at)
    send({ kind: 'entry', at, ...(action === 'name' ? { field: 'names', term } : { field: 'phrases' }) });
}

/** Fills an element with an answer, or with why there is none. What it held stays meanwhile, but cannot be used. */
export function answerInto<Q extends Question>(
  element: HTMLElement,
  { view, signal }: Pick<Scene, 'view' | 'signal'>,
  question: Q,
  render: (answer: Answers[Q['about']]) => Child[],
): HTMLElement {
  element.setAttribute('aria-busy', 'true');
  for (const child of element.children) child.setAttribute('inert', '');
  if (element.childNodes.length === 0) element.append(h('div', { class: 'muted' }, 'Working…'));
  void ask(view, question, signal)
    .then(render, (error: Error) => [remark('error', error.message)])
    .then((children) => fill(element, ...children).removeAttribute('aria-busy'));
  return element;
}

/** A part that folds, and stays as the author left it. */
export function foldable(
  part: string,
  isOpenAtFirst: boolean,
  summary: Child,
  ...children: Child[]
): HTMLDetailsElement {
  const details = h(
    'details',
    { open: memory.open[part] ?? isOpenAtFirst },
    h('summary', { id: `fold-${part}` }, summary),
    ...children,
  );
  details.addEventListener('toggle', () => setOpen(part, details.open));
  return details;
}
