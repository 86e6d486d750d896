// Compares an export that was edited by hand with today's word by word, for what the checker's rules would overlook or misjudge.
import { distance } from 'fastest-levenshtein';
import { unitOf } from '../check/reader/units';
import { NEGATIONS } from '../check/reader/word-lists';
import { isEnglishWord, tagsOf } from '../content/words/word-classes';
import { stem, wordsOf } from '../content/words/words';
import lists from './edited-words.json';

/** A shorter word is too often one letter away from another, as "mg" is from "mcg". */
const SHORTEST_TYPO = 5;
const PAST_FORMS = new Map(Object.entries(lists.pastForms));
const ORNAMENT = new RegExp(`(?:, (?=you|of|in))?\\b(${lists.ornaments.join('|')})\\b,?`, 'gi');
const POINTER = new RegExp(`\\((?:${lists.pointers.join('|')})\\b[^()\\n]*\\)`, 'gi');

const REWORDINGS = Object.entries(lists.rewordings).map(
  ([words, usual]) => [new RegExp(`\\b(?:${words})\\b`, 'g'), usual] as const,
);

function isOneSlipApart(a: string, b: string): boolean {
  const letters = (word: string): string => [...word].sort().join('');
  return Math.abs(a.length - b.length) <= 1 && distance(a, b) <= (letters(a) === letters(b) ? 2 : 1);
}

/** The edited text without the changes that claim nothing: common rewordings, mended spellings, ornaments and pointers. */
export function withoutHarmlessEdits(edited: string, exported: string): string {
  const [own, known] = [new Set(wordsOf(edited)), new Set(wordsOf(exported))];
  const misspelt = [...known].filter(
    (word) => !own.has(word) && word.length >= SHORTEST_TYPO && !/\d/.test(word) && !isEnglishWord(word),
  );
  const usual = exported.toLowerCase();
  const unlessUsual = (whole: string, words: string): string =>
    usual.includes(words.toLowerCase()) ? whole : '';
  const reworded = REWORDINGS.reduce(
    (text, [words, plain]) =>
      text.replace(words, (own) => (usual.includes(own) ? own : own.replace(words, plain))),
    edited,
  );
  return reworded
    .replace(POINTER, (whole) => unlessUsual(whole, whole))
    .replace(ORNAMENT, (whole, words: string) =>
      /^\p{Lu}.*[^,]$/u.test(whole) ? whole : unlessUsual(whole, words),
    )
    .replace(/\p{L}+/gu, (word) => {
      const lower = word.toLowerCase();
      const isNewWord = !known.has(lower) && (isEnglishWord(lower) || isEnglishWord(word));
      const old = isNewWord && misspelt.find((one) => isOneSlipApart(one, lower));
      if (!old) return word;
      return word === lower ? old : old.charAt(0).toUpperCase() + old.slice(1);
    });
}

export function negationsIn(text: string): number {
  return wordsOf(text.replace(/n['’]t\b/g, ' not')).filter((word) => NEGATIONS.has(word)).length;
}

function arePresentAndPast(present: string, past: string): boolean {
  return (
    PAST_FORMS.get(present) === past ||
    (tagsOf(present).includes('VBZ') && past.endsWith('ed') && stem(present) === stem(past))
  );
}

/** A verb of a sentence that the export has, before the same word, in another tense only. */
export function changedTense(sentence: string, exported: string): string | undefined {
  const [own, usual] = [wordsOf(sentence), wordsOf(exported)];
  return own.find((verb, i) => {
    const rivals = usual.filter((_, k) => usual[k + 1] === own[i + 1]);
    return (
      !rivals.includes(verb) &&
      rivals.some(
        (other) => !own.includes(other) && (arePresentAndPast(verb, other) || arePresentAndPast(other, verb)),
      )
    );
  });
}

/** Whether a sentence gives an amount, such as "5 km²", with its number but in a unit that may be another. */
export function changesUnit(sentence: string, amount: string): boolean {
  const [, number, unit = ''] = /^(-?\d[\d.,]*) ?([^\d\s.,:–-]\S*)$/.exec(amount) ?? [];
  const written = [...sentence.matchAll(/(-?\d(?:[\d.,]*\d)?) ?(\S*?)[.,;:)”]*(?=\s|$)/g)].flatMap(
    ([, own, word = '']) => (own === number ? word : []),
  );
  const isSame = (word: string): boolean =>
    word === unit || (unitOf(unit) !== undefined && unitOf(word) === unitOf(unit));
  return written.length > 0 && !written.some(isSame);
}
