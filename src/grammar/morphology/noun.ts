import { remembered } from '../../remembered';
import pluralize from 'pluralize';
import forms from './forms.json';
import { withS } from './suffix';
import { table } from './table';

const corrections = table<string>(forms.plurals);

function pluralOfWord(word: string): string {
  if (forms.unitSymbols.includes(word) || /^[μµ°º]/.test(word)) return word;
  // An abbreviation or a code keeps its spelling: "CDs", "mRNAs", "1990s".
  if (!/^\p{L}\p{Ll}+$/u.test(word)) return `${word}s`;
  const lower = word.toLowerCase();
  // The library is wrong about these: "monarches", "viri", and no ending after an accent.
  const regular = /(?:ch|virus|[^a-z])$/.test(lower) || forms.regularPlurals.includes(lower);
  const plural = corrections.get(lower) ?? (regular ? withS(lower) : pluralize.plural(lower));
  return lower === word ? plural : word.charAt(0) + plural.slice(1);
}

/** Inflects the head of a compound: "birth places", "places of birth", "sisters-in-law". */
export const pluralOf = remembered((lemma: string): string => {
  const after = lemma.search(/ (?:of|in|for|at|by|to|with|on) |-(?:in|of)-/);
  const end = after < 0 ? lemma.length : after;
  const start = Math.max(lemma.lastIndexOf(' ', end - 1), lemma.lastIndexOf('-', end - 1)) + 1;
  return lemma.slice(0, start) + pluralOfWord(lemma.slice(start, end)) + lemma.slice(end);
});

/** The lemma of a plural noun or compound. One that would not give the same plural again is left as it is. */
export const singularOf = remembered((plural: string): string => {
  const singular = plural.replace(/\S+(?= (?:of|in|for|at|by|to|with|on) |$)/, (word) =>
    pluralize.singular(word),
  );
  return pluralOf(singular) === plural ? singular : plural;
});
