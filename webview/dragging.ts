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
  toDetails(facts: number[]): void;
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

/** What happens while something is dragged, and when it is let go. */
interface Drag {
  move(event: PointerEvent): void;
  end(dropped: boolean): void;
}

function isOver(selector: string, { clientX, clientY }: PointerEvent): boolean {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return (
    box !== undefined &&
    clientX >= box.left &&
    clientX <= box.right &&
    clientY >= box.top &&
    clientY <= box.bottom
  );
}

/** Lights the one of some zones that the pointer is over, and gives it. */
function lightZone(selectors: readonly string[], event?: PointerEvent): string | undefined {
  const zone = event && selectors.find((selector) => isOver(selector, event));
  for (const selector of selectors)
    document.querySelector(selector)?.classList.toggle('drop-zone', selector === zone);
  return zone;
}

/** A row of the plan goes to another place in it, or to the details. */
function rowDrag(row: HTMLElement, facts: number[], handlers: DragHandlers): Drag {
  const zones = ['#to-details', '#details'];
  const marker = h('div', { id: 'drop-marker' });
  let [target, zone]: [Slot | undefined, string | undefined] = [undefined, undefined];
  return {
    move: (event) => {
      const [nearest] = slotsFor(row.matches('.sentence')).sort(
        (a, b) => Math.abs(a.y - event.clientY) - Math.abs(b.y - event.clientY),
      );
      zone = lightZone(zones, event);
      target = !zone && nearest && handlers.allows(facts, nearest.spot) ? nearest : undefined;
      if (!target) return marker.remove();
      marker.dataset.label = target.spot.at === undefined && row.matches('.fact') ? 'New sentence' : '';
      marker.classList.toggle('inside', target.spot.at !== undefined);
      marker.style.top = `${target.y}px`;
      document.body.append(marker);
    },
    end: (dropped) => {
      marker.remove();
      lightZone(zones);
      if (dropped && zone) handlers.toDetails(facts);
      else if (dropped && target) handlers.drop(facts, target.spot, row);
    },
  };
}

/** A value of the details goes to the text or the plan, as its button would take it. */
function valueDrag(value: HTMLElement): Drag {
  const zones = ['#text', '#plan'];
  let zone: string | undefined;
  return {
    move: (event) => void (zone = lightZone(zones, isOver('#details', event) ? undefined : event)),
    end: (dropped) => {
      lightZone(zones);
      if (dropped && zone) value.parentElement?.querySelector<HTMLElement>('.bring-in')?.click();
    },
  };
}

/** By pointer events: the editor takes the browser's own dragging for a file being dropped on it. */
export function enableDragging(handlers: DragHandlers): void {
  document.addEventListener('pointerdown', (press) => {
    if (press.button !== 0 || around(press.target, '[data-action]')) return;
    const row = around(press.target, '.editable .fact, .editable .sentence');
    const value = around(press.target, '#details li:has(.bring-in) .words');
    const facts = row ? handlers.factsOf(row) : [];
    const [held, drag] = value
      ? [value, valueDrag(value)]
      : row && facts.length > 0
        ? [row, rowDrag(row, facts, handlers)]
        : [];
    if (!held || !drag) return;
    const listening = new AbortController();
    let dragging = false;

    const follow = (event: PointerEvent): void => {
      const { clientX, clientY, pointerId } = event;
      if (!dragging && Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD) return;
      if (!dragging) document.body.setPointerCapture(pointerId);
      dragging = true;
      held.classList.add('dragged');
      if (clientY < SCROLL_MARGIN || clientY > innerHeight - SCROLL_MARGIN)
        scrollBy(0, clientY < SCROLL_MARGIN ? -12 : 12);
      drag.move(event);
    };
    const end = (dropped: boolean): void => {
      listening.abort();
      held.classList.remove('dragged');
      // What has been drawn anew belongs to a plan that is gone.
      drag.end(dropped && held.isConnected);
    };
    const { signal } = listening;
    document.addEventListener('pointermove', follow, { signal });
    document.addEventListener('pointerup', () => end(true), { signal });
    document.addEventListener('pointercancel', () => end(false), { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && end(false), { signal });
  });
}
