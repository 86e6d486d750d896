import type { Item } from './page';
import { isFinite, isParticiple } from './roots';
import { DETERMINERS, isContentWord, PREPOSITIONS } from './word-lists';

const JOINT = /^([,;:()—.!?]|and|or|but|while|whilst|whereas|although)$/;

export const RELATIVE = /^(which|who|whom|whose|where|that)$/;

const ADVERB = /^(also|currently|now|still|later|then|both|first|last|not|never)$/;

/** The items from one joint or relative pronoun to the next. */
interface Segment {
  joints: string[];
  items: Item[];
}

export function segmentsOf(items: readonly Item[]): Segment[] {
  const segments: Segment[] = [{ joints: [], items: [] }];
  items.forEach((item, at) => {
    const open = segments.at(-1) as Segment;
    if (/^[“”"`‘’']$/.test(item.word) || (item.word === '.' && items[at + 1]?.start === item.end)) return;
    // "director or manager" is one noun.
    const isInside =
      /^(and|or)$/.test(item.word) &&
      isContentWord(items[at - 1]?.word ?? '') &&
      isContentWord(items[at + 1]?.word ?? '') &&
      !open.items.some((one, i) => one.mention && i > 0) &&
      !isFinite(items[at + 1]?.word) &&
      !isParticiple(items[at + 1]?.word);
    if (isInside || !(JOINT.test(item.word) || RELATIVE.test(item.word))) open.items.push(item);
    else if (open.items.length === 0) open.joints.push(item.word);
    else segments.push({ joints: [item.word], items: [] });
  });
  return segments;
}

export function verbAt(items: readonly Item[], at: number): boolean {
  const from = items.findIndex((item, i) => i >= at && !ADVERB.test(item.word));
  return from >= 0 && isFinite(items[from]?.word, items[from + 1]?.word);
}

/** The place of a segment's own subject: "Ann is", "its capital is", "the capital of Spain is". */
export function subjectAt(items: readonly Item[], isFirst: boolean): number {
  if (verbAt(items, 0) && !isFirst) return -1;
  const be = items.findIndex(({ word }) => /^(is|was|are|were|has|had|have|includes?|included)$/.test(word));
  // In "Italian-born Ann" the adjective is not the subject.
  const at = items.findIndex(
    ({ mention, common }, i) =>
      mention &&
      mention.fit !== 'adjective' &&
      (!common ||
        items[i + 1]?.word === "'s" ||
        (i === 0 && (isFirst || /^(is|was|has)$/.test(items[1]?.word ?? ''))) ||
        (items[i - 1]?.word === 'of' && verbAt(items, i + 1))),
  );
  if (at < 0 || (be >= 0 && be < at)) return -1;
  // In "has 3 doors and 9 views", the views are no verb.
  if (at === 0 && !isFirst && be < 0 && items[0]?.mention?.referents[0]?.entity.kind === 'number') return -1;
  const before = items.slice(0, at).filter(({ word }) => !DETERMINERS.has(word));
  if (before.length > 0 && (isParticiple(items[0]?.word) || PREPOSITIONS.has(items[0]?.word ?? '')))
    return -1;
  return isFirst || verbAt(items, at + 1) || (be > at && (before.length > 0 || items[at + 1]?.word === "'s"))
    ? at
    : -1;
}
