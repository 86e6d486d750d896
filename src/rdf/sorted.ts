/** The place of the first item that passes a test, in a list where those that fail it come first. */
export function firstWhere<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** As `splice`, for any number of new items. */
export function replaceRange<T>(items: T[], from: number, to: number, fresh: readonly T[]): void {
  const atOnce = 10_000;
  items.splice(from, to - from, ...fresh.slice(0, atOnce));
  if (fresh.length <= atOnce) return;
  const tail = items.splice(from + atOnce);
  for (const part of [fresh.slice(atOnce), tail]) for (const item of part) items.push(item);
}

/** Puts new offsets in the place of a range of them, and moves those that follow. */
export function replaceOffsets(
  offsets: number[],
  from: number,
  to: number,
  fresh: readonly number[],
  shift: number,
): void {
  for (let i = to; i < offsets.length; i++) (offsets[i] as number) += shift;
  replaceRange(offsets, from, to, fresh);
}
