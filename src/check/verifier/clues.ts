// What the data says, in short pieces from which a premise is put together. No guessed wording is used.
import { IS_A, type Entity, type Fact } from '../../content/fact';
import { summaryOf, type Link, type Property, type Value } from '../../content/meaning';
import { remembered } from '../../remembered';
import { stem } from '../../content/words/words';
import { phrase } from '../../phrasing/phrase';
import { itemsOf, wordingFor } from '../../phrasing/wordings';
import type { Language } from '../expectation';
import english from '../reader/english.json';
import { rootsOf } from '../reader/roots';
import { unitInLabel } from '../reader/units';

/** One value of a fact, one sentence of a comment, or one rule. */
export interface Clue {
  fact: Fact;
  owner: Entity;
  /** What stands before it: "birth place (was born in)". A rule is a sentence, and has none. */
  label: string;
  text: string;
  /** The thing that it names, if it names one. */
  target?: Entity;
  /** It is words and no value, so it is not counted. */
  isProse?: boolean;
  /** It says again what a name or another clue says, so it is shown only for words that nothing else has. */
  isSpare?: boolean;
  /** It explains the fact's property or sums up the data, and does not state the fact. */
  isGloss?: boolean;
}

/** In words. */
const LONGEST_CLUE = 50;

const FREQUENCIES = new Map(Object.entries(english.frequencies));

/** What a text's words are compared by. */
export const keysIn = remembered((text: string): string[] =>
  rootsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).map((root) => (/\d/.test(root) ? root : stem(root))),
);

function qualifiersText({ period = {}, notes = [] }: Pick<Link, 'period' | 'notes'>): string {
  const { state, ...times } = period;
  const parts = [
    ...Object.entries(times).flatMap(([word, time]) => (time ? `${word} ${time.text}` : [])),
    ...(state === 'over' ? ['former'] : []),
    ...notes.map(linkText),
  ];
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

function valueText(value: Value): string {
  if (value.is === 'node') return `${value.noun ?? ''} (${value.links.map(linkText).join(', ')})`.trim();
  if (value.is === 'list') return value.items.map(valueText).join(value.or ? ' or ' : ', ');
  const meaning = FREQUENCIES.get(
    summaryOf(value)
      .toLowerCase()
      .replace(/(?<=al)ly$|[“”]/g, ''),
  );
  return (
    summaryOf(value) + (meaning ? ` (${meaning})` : '') + (value.is === 'entity' ? qualifiersText(value) : '')
  );
}

function linkText(link: Link): string {
  return `${link.denied ? 'not ' : ''}${link.property.words} ${valueText(link.value)}${qualifiersText(link)}`;
}

/** The property's label, with the author's or a built-in wording where that has other words. */
function labelOf(link: Link, { predicate, subject, prose }: Fact, language: Language): string {
  const label = predicate === IS_A ? IS_A : link.property.words;
  const { frame, guessed } = wordingFor(link, language, [], subject);
  const wording = frame.wording.replace(/^\{subject\}('s)? | (is |are )?\{object\}$/g, '');
  const isNew =
    !guessed &&
    !prose &&
    !/ (called|described|known) /.test(frame.wording) &&
    keysIn(wording).some((key) => !keysIn(`${label} subject object`).includes(key));
  return isNew ? `${label} (${wording.replace('{subject}', 'it').replace('{object}', 'this')})` : label;
}

function glossesOf({ words, definition, domain = [], range = [] }: Property): string[] {
  const ends =
    domain.length + range.length > 0 && `links ${domain[0] ?? 'a thing'} to ${range[0] ?? 'a thing'}`;
  return [definition, ends].flatMap((gloss) => (gloss ? `“${words}”: ${gloss}` : []));
}

function piecesOf(text: string): string[] {
  return text
    .split(/(?<=\p{Ll}{2}[.!?;])\s+(?=\p{Lu})|\n\s*\n/u)
    .flatMap(
      (sentence) =>
        sentence.replace(/^“|”$/g, '').match(new RegExp(`(\\S+\\s*){1,${LONGEST_CLUE}}`, 'g')) ?? [],
    );
}

export function cluesOf(fact: Fact, language: Language): Clue[] {
  const { claim, subject: owner } = fact;
  if (claim.is !== 'link') {
    const [rule] = phrase(
      [[{ ...fact, runLength: 1, isUnderHeading: false }]],
      language.lexicon,
      language.locale,
    );
    return [{ fact, owner, label: '', text: rule?.text ?? '' }];
  }
  const { isTurned } = claim.property;
  const link = isTurned
    ? { ...claim, wording: undefined, property: { ...claim.property, isTurned: false } }
    : claim;
  const label = (claim.denied ? 'not ' : '') + labelOf(link, fact, language);
  const items = claim.value.is === 'list' && claim.value.or ? [claim.value] : itemsOf(claim.value);
  const values = items.flatMap((item): Clue[] => {
    const target = item.is === 'entity' ? item.entity : undefined;
    if (isTurned && target) return [{ fact, owner: target, label, text: owner.text, target: owner }];
    const unit = target && unitInLabel(target, fact.predicate);
    const pieces = piecesOf(valueText(item) + (unit ? ` ${unit.name}` : '') + qualifiersText(claim));
    return pieces.map((text) => ({
      fact,
      owner,
      label,
      text,
      target,
      isProse: fact.prose || pieces.length > 1,
    }));
  });
  const glosses = glossesOf(claim.property).flatMap((gloss) => piecesOf(gloss).slice(0, 1));
  return [...values, ...glosses.map((text) => ({ fact, owner, label: '', text, isGloss: true }))];
}
