// A wording for a predicate that has no entry, from the shape of its label. A rule that is in doubt gives nothing.
import { rememberedFor } from '../../remembered';
import { WIKIDATA_DIRECT } from '../../content/names/known-terms';
import type { Measure, Property, Topic } from '../../content/meaning';
import { canBe } from '../../content/words/word-classes';
import english from '../english.json';
import { isParticiple, isPreposition } from '../frame';
import { guessCount, measureOf } from './amounts';
import { readableLabelOf, unitWordsIn } from './definition';
import { guessFlag } from './flags';
import { isKnownWord, wordsOfLabel } from './label';
import { isNounPhrase, possessive, type ValueShape, type Words } from './phrases';
import { guessFromClosingParticiple, guessFromInnerPreposition, guessFromPreposition } from './relations';
import { guessTime, withPlainTime } from './times';
import {
  guessComparison,
  guessFromBe,
  guessFromHave,
  guessFromOpening,
  guessFromVerb,
  isClause,
} from './verbs';
import lists from './words.json';

export type { ValueShape };

export interface Guess {
  wording: string;
  /** Whether the label's shape settles the frame. If not, the wording only quotes the label. */
  sure: boolean;
}

/** The words that a property's wording is guessed from. */
export const plainWordsOf = rememberedFor(
  // Wikidata gives capitals to names only.
  (property: Property): Words =>
    wordsOfLabel(readableLabelOf(property), property.iri.startsWith(WIKIDATA_DIRECT)),
);

/** The rules for one shape of value. */
function guessFromShape(words: Words, shape: ValueShape): string | undefined {
  if (shape === 'number') return guessCount(words);
  return shape === 'date' ? guessTime(words) : guessFromOpening(words);
}

/** The rules for any shape of value but a flag. */
function guessFromGrammar(words: Words, shape: ValueShape): string | undefined {
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (isClause(words)) return undefined;
  if (last === 'than') return guessComparison(words);
  if (/^(is|was|are)$/.test(first)) return guessFromBe(words, shape);
  if (/^(has|had)$/.test(first) && words.length > 1) return guessFromHave(words, shape);
  const verb = guessFromVerb(words, shape);
  if (verb) return verb;
  if (isPreposition(last)) return guessFromPreposition(words, shape);
  if (isParticiple(last) && !canBe(last, 'noun')) return guessFromClosingParticiple(words, shape);
  return (
    guessFromInnerPreposition(words, shape) ??
    (isNounPhrase(words) ? possessive(words.join(' '), shape) : undefined)
  );
}

/** The unit that a property's label or definition gives its numbers. */
export function guessMeasure(property: Property): Measure | undefined {
  const [words, unit] = [plainWordsOf(property), unitWordsIn(property)];
  return (
    measureOf(words) ??
    (unit && !guessCount(words) ? measureOf([...words, 'in', ...unit.split(' ')]) : undefined)
  );
}

export function guess(property: Property, given: ValueShape): Guess {
  const words = given === 'date' ? withPlainTime(plainWordsOf(property)) : plainWordsOf(property);
  const shape = given === 'demonym' ? 'other' : given;
  if (shape === 'namesake') return { wording: possessive(words.join(' '), 'other'), sure: true };
  if (shape === 'flag') {
    const isValue = english.takingFlags.includes(words.at(-1) ?? '');
    const wording = guessFlag(words) ?? (isValue ? possessive(words.join(' '), shape) : undefined);
    return { wording: wording ?? setting(property.words), sure: wording !== undefined };
  }
  const wording = guessFromShape(words, shape) ?? guessFromGrammar(words, shape);
  return { wording: wording ?? plainest(property.words), sure: wording !== undefined };
}

/** Whether a property's number is a count, so that 1850 is no year. */
export function holdsCounts(property: Property): boolean {
  return /^(total )?number of | count$/.test(plainWordsOf(property).join(' '));
}

/** Whether a label of one word may be a verb or a plural noun. */
export function isVerbOrNoun(label: string): boolean {
  return lists.loneVerbs.includes(label);
}

/** Whether a noun is too wide to add anything to a name: "contains the location Docks". */
export function isEmptyNoun(noun: string): boolean {
  return lists.emptyNouns.includes(noun);
}

function quoted(label: string): string {
  return `“${label.replace(/[{}]/g, '').trim()}”`;
}

/** True of any flag, or of `both` truth values. */
export function setting(label: string, both = false): string {
  return `{subject} has ${quoted(label)} set to ${both ? 'both ' : ''}{object}`;
}

/** True of any triple. */
export function plainest(label: string): string {
  return `{subject} has ${quoted(label)} recorded as {object}`;
}

export function guessTopic(label: string): Topic {
  const words = label.toLowerCase().split(' ');
  const last = words.at(-1) ?? '';
  const listed = Object.entries(lists.topicWords).find(([, own]) => own.includes(last))?.[0];
  if (listed) return listed as Topic;
  // An acronym that ends in ID: SCTID, PMID.
  if (/^[b-df-hj-np-tv-xz]{2,5}id$/.test(last) && !isKnownWord(last)) return 'identifiers';
  if (words.some((word) => lists.settingWords.includes(word))) return 'identifiers';
  const isOrigin =
    words.some((word) => lists.originParticiples.includes(word)) && /^(by|on|in|at|date|year)$/.test(last);
  return isOrigin ? 'origin' : 'features';
}
