import { around, h } from './dom';
import type { Spot } from './plan';

/** Pixels that the pointer must travel before a press is a drag, not a click. */
const THRESHOLD = 4;
const SCROLL_MARGIN = 32;

interface Slot {
  spot: Spot;
  y: number;
}

export interface DragHandlers {
  /** The facts that a row carries, or none where it cannot be dragged. */
  factsOf(row: HTMLElement): number[];
  allows(facts: number[], spot: Spot): boolean;
  drop(facts: number[], spot: Spot, row: HTMLElement): void;
}

/** Every place to drop at, with its height on the screen. A sentence goes between sentences only. */
function slotsFor(wholeSentence: boolean): Slot[] {
  return [...document.querySelectorAll<HTMLElement>('#sentences .sentence')].flatMap((card, sentence) => {
    const { top, bottom } = card.getBoundingClientRect();
    const rows = wholeSentence
      ? []
      : [...card.querySelectorAll('.fact')].map((row) => row.getBoundingClientRect());
    const inside = [...rows.map((row) => row.top), ...rows.slice(-1).map((row) => row.bottom - 6)].map(
      (y, at) => ({ spot: { sentence, at }, y }),
    );
    return [
      { spot: { sentence }, y: top - 3 },
      ...inside,
      { spot: { sentence: sentence + 1, joinsUpper: true }, y: bottom + 4 },
    ];
  });
}

/** By pointer events: the editor takes the browser's own dragging for a file being dropped on it. */
export function enableDragging(handlers: DragHandlers): void {
  document.addEventListener('pointerdown', (press) => {
    const row = around(press.target, '[data-action]')
      ? undefined
      : around(press.target, '.editable .fact, .editable .sentence');
    const facts = row && press.button === 0 ? handlers.factsOf(row) : [];
    if (!row || facts.length === 0) return;
    const marker = h('div', { id: 'drop-marker' });
    const listening = new AbortController();
    let target: Slot | undefined;
    let dragging = false;

    const follow = ({ clientX, clientY, pointerId }: PointerEvent): void => {
      if (!dragging && Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD) return;
      if (!dragging) document.body.setPointerCapture(pointerId);
      dragging = true;
      row.classList.add('dragged');
      if (clientY < SCROLL_MARGIN || clientY > innerHeight - SCROLL_MARGIN)
        scrollBy(0, clientY < SCROLL_MARGIN ? -12 : 12);
      const [nearest] = slotsFor(row.matches('.sentence')).sort(
        (a, b) => Math.abs(a.y - clientY) - Math.abs(b.y - clientY),
      );
      target = nearest && handlers.allows(facts, nearest.spot) ? nearest : undefined;
      if (!target) return marker.remove();
      marker.dataset.label = target.spot.at === undefined && row.matches('.fact') ? 'New sentence' : '';
      marker.classList.toggle('inside', target.spot.at !== undefined);
      marker.style.top = `${target.y}px`;
      document.body.append(marker);
    };
    const end = (dropped: boolean): void => {
      listening.abort();
      marker.remove();
      row.classList.remove('dragged');
      // A row that has been drawn anew belongs to a plan that is gone.
      if (dropped && target && row.isConnected) handlers.drop(facts, target.spot, row);
    };
    const { signal } = listening;
    document.addEventListener('pointermove', follow, { signal });
    document.addEventListener('pointerup', () => end(true), { signal });
    document.addEventListener('pointercancel', () => end(false), { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && end(false), { signal });
  });
}
