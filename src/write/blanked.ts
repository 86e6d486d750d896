// A sentence of the product's own, with stand-ins in the places that its spans give. All sentences of one pattern are
// then alike, so the checker reads one of them, and no odd name can mislead it.
import { entitiesIn } from '../content/claim-entities';
import { IS_A, type Entity, type Fact } from '../content/fact';
import { summaryOf, type Link, type Value } from '../content/meaning';
import { rememberedFor } from '../remembered';
import type { WrittenSentence } from '../content/sentence';
import { isCoarse, readsAsDate } from '../phrasing/entities';
import { hashOf } from './answer-cache';
import { wordingIn, type Style } from './style';

export interface Blanked {
  /** Equal for sentences that the checker cannot tell apart. */
  key: string;
  text: string;
  /** Made only for a pattern that has not been checked yet. */
  facts: () => Fact[];
  /** The real text of each stand-in. */
  names: Map<string, string>;
}

/** Strings, names and ids are all worded alike, so only times, numbers and truth values are kinds of their own. */
function kindOfStandIn(entity: Entity): Entity['kind'] {
  if (readsAsDate(entity)) return isCoarse(entity) ? 'year' : 'date';
  return entity.kind === 'text' || entity.kind === 'code' ? 'name' : entity.kind;
}

/** One IRI can be both a name and an address in a passage, and each needs a slot. */
function slotKeyOf({ key, kind }: Entity): string {
  return kind === 'code' ? `${key} as code` : key;
}

/** Numbers things from 0, in the order in which they are first asked about. */
function numbering(): (key: string) => number {
  const numbers = new Map<string, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

function standInText(entity: Entity, number: number): string {
  const kind = kindOfStandIn(entity);
  if (kind === 'date') return `${1 + (number % 28)} May ${1950 + Math.floor(number / 28)}`;
  if (kind === 'year') return String(1800 + number);
  if (kind === 'number' || /^\d[\d.,]* \D+$/.test(entity.text)) return String(101 + number);
  const letter = (letters: string, place: number): string =>
    letters.charAt(Math.floor(number / place) % letters.length);
  return `${letter('BDFGKLMNPRSTVZ', 1)}${letter('aeiou', 14)}${letter('zvxq', 70)}${letter('oui', 280)}k`;
}

/** A rule's names are nouns of its sentence, and a statement is a clause, so neither leaves a slot. */
function hasSlots({ claim, subject, leadsTerm }: Fact): boolean {
  const isPlain = (value: Value): boolean => {
    if (value.is === 'list') return value.items.every(isPlain);
    if (value.is === 'node') return value.links.every((link) => isPlain(link.value));
    return value.is === 'entity' ? !value.entity.statement : value.is !== 'class';
  };
  return (
    claim.is === 'link' &&
    !leadsTerm &&
    !subject.statement &&
    [claim, ...(claim.notes ?? [])].every(({ value }) => isPlain(value))
  );
}

/** Where an entity's name stands in a stretch of text, as whole words. */
function placeOf(entity: Entity, words: string, shortName?: string | false): [number, number] | undefined {
  for (const name of [entity.text, entity.plainName ?? [], shortName || []].flat()) {
    const at = words.toLowerCase().indexOf(name.toLowerCase());
    const around = words.charAt(at - 1) + words.charAt(at + name.length);
    if (name && at >= 0 && !/[\p{L}\p{N}]/u.test(around)) return [at, at + name.length];
  }
  return undefined;
}

/** Short for a property or a frame, which is large and is shared by many facts. */
const digestOf = rememberedFor<object, string>(hashOf);

export function blanked({ text, spans, facts }: WrittenSentence & { facts: Fact[] }, style: Style): Blanked {
  const names = new Map<string, string>();
  if (!facts.every(hasSlots)) {
    const words = facts.map(({ subject, predicate, object }) => [subject.text, predicate, object.text]);
    return { key: JSON.stringify([text, words]), text, facts: () => facts, names };
  }
  const [slotOf, runOf] = [numbering(), numbering()];
  const standIns = new Map<string, Entity>();
  const standInFor = (entity: Entity): Entity => {
    const number = slotOf(slotKeyOf(entity));
    const [kind, own] = [kindOfStandIn(entity), standInText(entity, number)];
    const { person, gender, plural, sort, noun, unit, ended, future, isGroup } = entity;
    const standIn = {
      key: `slot ${number}`,
      text: own,
      kind,
      person,
      gender,
      plural,
      sort,
      noun,
      unit,
      ended,
      future,
      isGroup,
    };
    standIns.set(slotKeyOf(entity), standIn);
    names.set(own, entity.text);
    return standIn;
  };
  for (const { subject } of facts) standInFor(subject);

  // A class is a noun of the pattern, unless it has only an id.
  const values = facts.map(({ claim, predicate }) =>
    entitiesIn(claim).filter(({ text: name }) => predicate !== IS_A || /\d/.test(name)),
  );
  let [blank, done] = ['', 0];
  for (const span of spans.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (span.role === 'predicate') continue;
    const ends = [facts[span.fact]?.subject ?? [], values[span.fact] ?? []];
    const own = (span.role === 'subject' ? ends : ends.toReversed()).flat();
    // A subject may go by a shorter name.
    const short =
      span.role === 'subject' &&
      /^(?!(It|Its|He|His|She|Her|They|Their|The|This|Each)\b)\p{Lu}[\p{L} -]*/u.exec(
        text.slice(span.start, span.end),
      )?.[0];
    // The span of a node or a list holds several names.
    while (done < span.end) {
      const from = Math.max(done, span.start);
      const [first] = own
        .flatMap((entity) => {
          const place = placeOf(entity, text.slice(from, span.end), entity === own[0] && short);
          return place ? { entity, start: from + place[0], end: from + place[1] } : [];
        })
        .sort((a, b) => a.start - b.start || b.end - a.end);
      if (!first) break;
      blank += text.slice(done, first.start) + standInFor(first.entity).text;
      done = first.end;
    }
  }
  blank += text.slice(done);

  const bare = facts.map((fact) => ({
    ...fact,
    triples: [],
    object: undefined,
    run: String(runOf(fact.run)),
    bundle: String(runOf(fact.bundle)),
    runLength: Math.min(fact.runLength, facts.length + 1),
    // The real values have chosen the wording, as stand-ins could not.
    claim: { ...fact.claim, wording: wordingIn(facts, fact, style) },
  }));
  const withStandIns = (name: string, value: Entity | undefined): Entity | undefined => {
    if (name === 'triple') return undefined;
    return value?.key && value.kind ? (standIns.get(slotKeyOf(value)) ?? value) : value;
  };
  const key = JSON.stringify(bare, (name, value: Entity | undefined) => {
    if (typeof value !== 'object') return value;
    if (name === 'property' || name === 'frame' || name === 'other') return digestOf(value);
    const own = withStandIns(name, value);
    return own === value ? own : JSON.stringify(own);
  });
  const own = (): Fact[] =>
    (JSON.parse(JSON.stringify(bare, withStandIns)) as Fact[]).map((fact): Fact => {
      const { value } = fact.claim as Link;
      return {
        ...fact,
        object: value.is === 'entity' ? value.entity : { key: '', text: summaryOf(value), kind: 'text' },
      };
    });
  return { key: blank + key, text: blank, facts: own, names };
}
