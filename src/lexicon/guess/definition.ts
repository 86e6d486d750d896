// What a property's definition adds to its label. Only a few forms of definition are sure enough to be read.
import type { Property } from '../../content/meaning';
import { contentWordsOf, wordsOf } from '../../content/words/words';
import { isKnownWord, wordsOfLabel } from './label';
import { isNounPhrase } from './phrases';

const NOUN = String.raw`((?:[\p{L}-]+ ){0,4}?[\p{L}-]+)`;

/** "The date of issue of this statute." The second group is what has the value. */
const OF_SUBJECT = new RegExp(
  String.raw`^(?:the|an?) ${NOUN} of (this \p{L}+|(?:the|an?) [\p{L} ]+?)(?:,? in [\p{L} ]+)?$`,
  'iu',
);
/** "Relates a statute to its date of issue." */
const TO_ITS = new RegExp(
  String.raw`^(?:relates|links|connects) (?:an?|the) [\p{L} ]+ (?:to|with) its ${NOUN}$`,
  'iu',
);

function firstSentenceOf({ definition = '' }: Property): string {
  return definition.replace(/\.( .*)?$/, '');
}

/** The noun that a definition has for the property's values. */
function nounIn(property: Property): string | undefined {
  const sentence = firstSentenceOf(property);
  const [, noun, owner = ''] = OF_SUBJECT.exec(sentence) ?? [];
  // "The name of the supplier" is not the name of an order.
  const isSubject =
    owner.startsWith('this ') || property.domain?.includes(owner.replace(/^\S+ /, '').toLowerCase());
  if (isSubject) return noun;
  const spelledOut = sentence.replace(/^(the|an?) /i, '').toLowerCase();
  const isAbbreviated = [wordsOf(spelledOut), contentWordsOf(spelledOut)].some(
    (words) =>
      words.length > 1 && words.map(([initial]) => initial).join('') === property.words.toLowerCase(),
  );
  return isAbbreviated && /^[\p{L} -]+$/u.test(spelledOut) ? spelledOut : TO_ITS.exec(sentence)?.[1];
}

/** The label to guess from: the property's own, unless that is no English and the definition has a noun for it. */
export function readableLabelOf(property: Property): string {
  const label = property.short ?? property.words;
  if (!property.definition) return label;
  const isReadable = wordsOfLabel(label).flatMap(wordsOf).every(isKnownWord);
  const noun = isReadable ? undefined : nounIn(property);
  return noun && wordsOf(noun).every(isKnownWord) && isNounPhrase(noun.split(' ')) ? noun : label;
}

/** "kilograms", where a definition ends "…, in kilograms" and leaves no doubt that they are the value's unit. */
export function unitWordsIn(property: Property): string | undefined {
  const { definition } = property;
  const isDoubtful =
    /\b(or|per|number|count|rate|ratio|change|default|unless|unit|if|when|usually|typically|normally|often|preferably|example|e\.g)\b/i;
  if (!definition || isDoubtful.test(definition)) return undefined;
  return /[ (]in ((?:degrees |square )?\p{L}+)\)?$/u.exec(firstSentenceOf(property))?.[1];
}
