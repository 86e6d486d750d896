import type { Context, Extent } from './context';
import type { Phrase } from './phrase';
import type { Hosts } from './punctuation/hosts';

/** Tags whose words may owe a capital to their spelling, as "English" does. */
const OPEN_CLASS = /^(?:NN.*|JJ|CD|FW|SYM|LS|ADD|XX|\$)$/;
const VERBATIM = /^(?:NNP.?|SYM|LS|ADD|\$)$/;

export interface Capital {
  readonly position: number;
  readonly all: boolean;
}

/** Lowers the capitals that are not part of a word's spelling, and tells where they were. */
export function lowerCapitals(words: readonly Phrase[], first: number, context: Context): Capital[] {
  const capitals: Capital[] = [];
  for (const leaf of words) {
    const { word = '', label, start } = leaf;
    const closed = !OPEN_CLASS.test(label);
    const opening =
      start === first ||
      context.marksAt(start).some((mark) => mark.type === 'stop' || mark.name === 'double');
    const title = /^\p{Lu}[\p{Ll}'-]*$/u.test(word) && (closed || (opening && word.length > 1));
    const all =
      /^\p{Lu}{2,}$/u.test(word) && ((closed && label !== 'UH') || (label === 'NNS' && word.endsWith('S')));
    if (VERBATIM.test(label) || word === 'I' || !(title || all)) continue;
    leaf.word = word.toLowerCase();
    capitals.push({ position: start, all });
  }
  return capitals;
}

/** Asks for the capitals that the grammar would not supply: all but the one at the start of the sentence. */
export function markCapitals(
  words: readonly Phrase[],
  capitals: readonly Capital[],
  first: number,
  hosts: Hosts,
): void {
  const shouted = new Set(
    words.filter(({ word = '' }) => word === word.toUpperCase()).map(({ start }) => start),
  );
  for (const { position, all } of capitals) if (all) shouted.add(position);
  const isShouted = ({ start, end }: Extent): boolean =>
    Array.from({ length: end - start }).every((_, offset) => shouted.has(start + offset));
  for (const { position, all } of capitals) {
    const candidates = hosts.startingAt(position);
    const host = all ? candidates.find((each) => isShouted(hosts.extentOf(each))) : candidates[0];
    if (host && (all || position !== first)) host.capitalized = all ? 'all' : true;
  }
}
