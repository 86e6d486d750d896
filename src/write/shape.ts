// A passage's shape is its facts with a stand-in for every name and value. Whatever is worked out from a shape holds
// for all subjects that have it, and holds nothing of their data.
import { createHash } from 'node:crypto';
import { IS_A, linkIn, type Entity, type Fact, type Locale } from '../content/fact';
import { isLongList, type Link, type Value } from '../content/meaning';
import type { Frame } from '../lexicon/frame';
import type { Lexicon, Wording } from '../lexicon/lexicon';
import { isCoarse, readsAsDate } from '../phrasing/entities';
import { itemsOf, wordingFor, type WordedLink } from '../phrasing/wordings';
import { canonicalIri } from '../rdf/vocabulary';

/** All that the writing of a passage depends on, besides its facts. */
export interface Style {
  lexicon: Lexicon;
  locale: Locale;
  /** The author's own wordings, by predicate. */
  ownPhrases: ReadonlyMap<string, unknown>;
}

export interface Shape {
  /** Equal for passages of one shape, in one style. */
  key: string;
  /** Facts about stand-ins. They have no triples. */
  sentences: Fact[][];
}

/** Whether the author has worded a fact's predicate. */
export function isAuthors({ claim }: Fact, { ownPhrases }: Style): boolean {
  return claim.is === 'link' && ownPhrases.has(canonicalIri(claim.property.iri));
}

/** The wording that the grammar gives one of a sentence's links. */
export function wordingIn(sentence: readonly Fact[], fact: Fact, style: Style): Wording {
  const others = sentence.flatMap(
    (one) => (one !== fact && one.run === fact.run && linkIn(one)?.value) || [],
  );
  return wordingFor(fact.claim as Link, style, others, fact.subject);
}

function isUnqualified({ period, notes }: Pick<Link, 'period' | 'notes'>): boolean {
  return !period && !notes?.length;
}

/** Whether a sentence holds only links to plain values. The grammar has just one way to say any other. */
export function hasShape(sentence: readonly Fact[]): boolean {
  return sentence.every(
    ({ claim, subject, leadsTerm }) =>
      claim.is === 'link' &&
      !leadsTerm &&
      !subject.statement &&
      isUnqualified(claim) &&
      !isLongList(claim) &&
      itemsOf(claim.value).length > 0 &&
      itemsOf(claim.value).every((one) => one.is === 'entity' && !one.entity.statement && isUnqualified(one)),
  );
}

/** Strings, names and ids are all worded alike, so only times, numbers and truth values are kinds of their own. */
export function kindInShape(entity: Entity): Entity['kind'] {
  if (readsAsDate(entity)) return isCoarse(entity) ? 'year' : 'date';
  return entity.kind === 'text' || entity.kind === 'code' ? 'name' : entity.kind;
}

/** One IRI can be both a name and an address in a passage, and each needs a slot. */
export function slotKeyOf({ key, kind }: Entity): string {
  return kind === 'code' ? `${key} as code` : key;
}

/** A name that is no English word, and that begins unlike the other numbers' names. */
function madeUpName(number: number): string {
  const start = 'BDFGKLMNPRSTVZ'.charAt(number % 14) + 'aeiou'.charAt(Math.floor(number / 14) % 5);
  return `${start}qix ${start}zvok`;
}

function standInFor(entity: Entity, number: number): Entity {
  const { person, gender, plural, sort, noun, unit, ended, future, placeholder } = entity;
  const kind = kindInShape(entity);
  const texts: Partial<Record<Entity['kind'], string>> = {
    date: `${1 + (number % 28)} May 1950`,
    year: String(1900 + number),
    number: String(100 + number),
    flag: entity.text,
  };
  const [key, text] = [`slot ${number}`, texts[kind] ?? madeUpName(number)];
  return { key, text, kind, person, gender, plural, sort, noun, unit, ended, future, placeholder };
}

/** Numbers things from 0, in the order in which they are first asked about. */
export function numbering(): (key: string) => number {
  const numbers = new Map<string, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

/** For sentences that pass `hasShape`. */
export function shapeOf(passage: readonly Fact[][], style: Style): Shape {
  const [slotOf, runOf] = [numbering(), numbering()];
  const standIn = (entity: Entity): Entity => standInFor(entity, slotOf(slotKeyOf(entity)));

  const standInFact = (fact: Fact, sentence: readonly Fact[]): Fact => {
    const { predicate, topic, identifies, isUnderHeading, follows } = fact;
    const { property, value, denied } = fact.claim as Link;
    const subject = standIn(fact.subject);
    // Two values stand for a list of any length. A class is part of the shape, and keeps its name.
    const items = (itemsOf(value) as Extract<Value, { is: 'entity' }>[])
      .slice(0, 2)
      .map(({ is, entity, noun }) => ({
        is,
        noun,
        entity: { ...standIn(entity), ...(predicate === IS_A && { text: entity.text, kind: entity.kind }) },
      }));
    const [first] = items as [(typeof items)[number]];
    const claim: WordedLink & { is: 'link' } = {
      is: 'link',
      property,
      denied,
      value: value.is === 'list' ? { is: 'list', items, or: value.or } : first,
      // The real values have chosen the wording, as stand-ins could not.
      wording: wordingIn(sentence, fact, style),
    };
    const saidOfRun = passage.flat().filter(({ run }) => run === fact.run).length;
    return {
      ...{ subject, predicate, object: first.entity, claim, topic, identifies, isUnderHeading, follows },
      triples: [] as unknown as Fact['triples'],
      run: String(runOf(fact.run)),
      bundle: String(runOf(fact.bundle)),
      runLength: Math.min(fact.runLength, saidOfRun + 1),
      prose: false,
    };
  };

  const sentences = passage.map((facts) => facts.map((fact) => standInFact(fact, facts)));
  const written = JSON.stringify(
    [style.locale, sentences, passage.flat().map((fact) => isAuthors(fact, style))],
    (name, value: unknown) => (name === 'frame' || name === 'other' ? (value as Frame)?.wording : value),
  );
  return { key: createHash('sha1').update(written).digest('base64'), sentences };
}
