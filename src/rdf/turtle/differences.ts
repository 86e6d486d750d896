import type { Span } from '../lines';

/** A span of the old text, and the one that stands for it in the new. */
export interface Difference {
  old: Span;
  now: Span;
}

/** Texts are compared in blocks, which is many times faster than by character. */
const BLOCKS = [2 ** 16, 2 ** 8, 1];

/** A difference is cut in two at an unchanged stretch of this length, and its halves again, so many times. */
const ANCHOR = 200;
const MOST_CUTS = 5;

function trimmed(before: string, after: string, { old, now }: Difference): Difference {
  const most = Math.min(old.end - old.start, now.end - now.start);
  const agree = (inOld: number, inNew: number, size: number): boolean =>
    before.slice(inOld, inOld + size) === after.slice(inNew, inNew + size);
  let [head, tail] = [0, 0];
  for (const size of BLOCKS)
    while (head + size <= most && agree(old.start + head, now.start + head, size)) head += size;
  for (const size of BLOCKS)
    while (head + tail + size <= most && agree(old.end - tail - size, now.end - tail - size, size))
      tail += size;
  return {
    old: { start: old.start + head, end: old.end - tail },
    now: { start: now.start + head, end: now.end - tail },
  };
}

/** Where two texts differ, in order. Edits that lie far apart are told apart, unless there are very many. */
export function differences(before: string, after: string): Difference[] {
  const within = (whole: Difference, cuts: number): Difference[] => {
    const { old, now } = trimmed(before, after, whole);
    if (old.start === old.end && now.start === now.end) return [];
    const middle = (old.start + old.end) >>> 1;
    const found =
      cuts < MOST_CUTS && old.end - old.start > 4 * ANCHOR
        ? after.slice(now.start, now.end).indexOf(before.slice(middle, middle + ANCHOR))
        : -1;
    if (found < 0) return [{ old, now }];
    const cut = now.start + found;
    return [
      ...within({ old: { ...old, end: middle }, now: { ...now, end: cut } }, cuts + 1),
      ...within({ old: { ...old, start: middle }, now: { ...now, start: cut } }, cuts + 1),
    ];
  };
  return within({ old: { start: 0, end: before.length }, now: { start: 0, end: after.length } }, 0);
}
