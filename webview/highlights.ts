import { around, numbersIn } from './dom';

export function triplesOf(target: EventTarget | null): number[] {
  return numbersIn(around(target, '[data-triples]')?.dataset.triples);
}

/** Lights the words, the plan's rows and the findings of some triples. */
export function light(triples: readonly number[]): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-triples]:not(.head)')) {
    element.classList.toggle(
      'lit',
      numbersIn(element.dataset.triples).some((triple) => triples.includes(triple)),
    );
  }
}

/** Follows the pointer and the focus, and tells `onPoint` when what they are on changes. */
export function enablePointing(onPoint: (triples: number[]) => void): void {
  let last = '';
  const point = (triples: number[]): void => {
    light(triples);
    if (triples.join() !== last) onPoint(triples);
    last = triples.join();
  };
  for (const type of ['pointerover', 'focusin'])
    document.addEventListener(type, ({ target }) => point(triplesOf(target)));
  document.documentElement.addEventListener('pointerleave', () => point([]));
  addEventListener('blur', () => point([]));
}
