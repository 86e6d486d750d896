// Other ways to say a possessive such as "its width is 5", which read better beside other facts.
import type { Entity } from '../content/fact';
import type { Value } from '../content/meaning';
import { remembered } from '../remembered';
import { headOf, isAdjective, isPluralNoun, namesPeople } from '../content/words/word-classes';
import { indefiniteArticle } from '../grammar/morphology/article';
import { singularOf } from '../grammar/morphology/noun';
import { complementOf, frameOf, isPreposition, type Frame } from '../lexicon/frame';
import lists from './forms.json';
import names from './names.json';
import { isMassNoun, itemsOf } from './wordings';

/** In characters. A longer string is a statement, and no label. */
const LONGEST_LABEL = 40;

/** The noun of a wording that is just "its NOUN is {object}". */
function attributeOf(frame: Frame): string | undefined {
  const { owned, preposition, lead, tail, noun, hasObject, inverse } = frame;
  return !preposition && !lead && !tail && !noun && hasObject && !inverse ? owned?.noun : undefined;
}

/** Whether it can follow "of": "a width of 5", "a due date of May 4". */
function isAmount({ kind, text }: Entity, noun: string): boolean {
  if (kind === 'date' || kind === 'year') return / (date|time|year)$/.test(noun);
  return kind === 'number' || (kind === 'text' && /^[\d.,]+ (\p{Ll}+|\p{L}{1,3}|%)( |$)/u.test(text));
}

/** "has the code B7" and "has the status Open" read well, but "has the country Spain" and "has the start May 4" do not. */
function readsAsLabel(entity: Entity, noun: string): boolean {
  const head = singularOf(headOf(noun));
  // In "the period in humans 7", the value is too far from its noun.
  if (noun.split(' ').some(isPreposition) || /^(date|time|year)$/.test(noun)) return false;
  if (names.plainValues.includes(head) || entity.isSpan) return false;
  if (isAmount(entity, noun)) return true;
  if (entity.text.length > LONGEST_LABEL || entity.placeholder) return false;
  if (entity.kind === 'name') return lists.labellingNouns.includes(head) && !isAdjective(entity.text);
  return entity.kind === 'code' || (entity.kind === 'text' && namesPeople(head) !== 'always');
}

/** "has a width of 5", "has the code B7". Unless it is `forced`, only where that reads well. */
export function withHave(frame: Frame, values: readonly Value[], forced = false): Frame | undefined {
  const own = attributeOf(frame);
  const items = values.flatMap(itemsOf);
  const entities = items.flatMap((item) => (item.is === 'entity' ? item.entity : []));
  const fits = (entity: Entity): boolean =>
    !entity.statement &&
    // "has the owner the first unnamed firm" has an article too many.
    !entity.text.startsWith('the ') &&
    (forced || readsAsLabel(entity, own ?? ''));
  if (!own || entities.length < items.length || !entities.every(fits)) return undefined;
  const verb = { ...frame.verb, lex: 'have' };
  const having = { ...frame, owned: undefined, verb, syntax: { verb } };
  const [only, other] = entities;
  const isPlural = frame.owned?.plural === true || isPluralNoun(own);
  // "a width of 4", but "the version 4".
  if (
    !only ||
    other ||
    !isAmount(only, own) ||
    names.labellingNumbers.includes(headOf(own)) ||
    own.startsWith('“')
  )
    return { ...having, noun: frame.owned?.plural && !isMassNoun(own) ? singularOf(own) : own };
  const lead = isPlural || isMassNoun(own) ? own : `${indefiniteArticle(own)} ${own}`;
  return { ...having, lead, preposition: 'of', syntax: { verb, complement: complementOf(lead) } };
}

const isTypeNoun = remembered((noun) => lists.types.includes(singularOf(noun)));

/** "is of type B", which can follow the noun that says what a thing is. */
export function asType(frame: Frame, values: readonly Value[]): Frame | undefined {
  if (!isTypeNoun(attributeOf(frame) ?? '') || !withHave(frame, values)) return undefined;
  return frameOf(`{subject} is of ${values.flatMap(itemsOf).length === 1 ? '' : 'the '}type {object}`);
}

/** Which end of a thing's period a possessive gives, if either. Nobody says that a person or a place "runs". */
export function endOfPeriod(frame: Frame, value: Value, subject: Entity): 'start' | 'end' | undefined {
  const own = attributeOf(frame)?.replace(/ (date|time|year|date time)$/, '') ?? '';
  const isTime =
    value.is === 'entity' &&
    (/^(date|year)$/.test(value.entity.kind) ||
      (own !== attributeOf(frame) && /^\d{4}$/.test(value.entity.text)));
  const isThing =
    subject.person === false || (!subject.person && !subject.gender && subject.noun !== undefined);
  if (!isTime || !isThing || subject.sort === 'place' || subject.sort === 'organization') return undefined;
  return lists.starts.includes(own) ? 'start' : lists.ends.includes(own) ? 'end' : undefined;
}

export const PERIOD = {
  start: frameOf('{subject} runs from {object}'),
  end: frameOf('{subject} runs to {object}'),
};

/** The variants that have words of their own, for a reader of the text to look for. */
export function variantsOf(frame: Frame, value: Value, subject: Entity): Frame[] {
  const end = endOfPeriod(frame, value, subject);
  return [asType(frame, [value]) ?? [], end ? PERIOD[end] : []].flat();
}
