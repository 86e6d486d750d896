import type { Random } from '../../../bench/random';
import { Cast, type Referent } from '../../../src/check/reader/cast';
import { Page } from '../../../src/check/reader/page';
import { hypothesisOf, placesOf, plainName, premiseOf, windowOf } from '../../../src/check/question';
import { SYMMETRIC } from '../../../src/check/reader/word-lists';
import type { BareFact } from '../../../src/content/fact';
import { contentWordsOf, stem } from '../../../src/content/words/words';
import type { Question } from '../../../src/neural/verifier';

/** A fact with the ways that the lexicon words it. */
export interface WordedFact extends BareFact {
  wordings: string[];
  /** Its place among its text's triples. */
  line: number;
}

export interface TrueText {
  text: string;
  facts: WordedFact[];
}

export interface Example extends Question {
  holds: boolean;
}

/** What lies in a place lies in the places around it too, so moving such a fact may leave it true. */
const TRANSITIVE =
  /\b(country|location|located|city|state|region|part|place|ground|origin|nationality|headquarters?|county|district|area)\b/i;

function stemsOf({ predicate, wordings }: WordedFact): string[] {
  return contentWordsOf(`${predicate} ${wordings.join(' ').replace(/\{\w+\}/g, '')}`).map(stem);
}

/** Whether a text that says one could be read as saying the other. */
export function overlap(a: WordedFact, b: WordedFact): boolean {
  const isVague = (fact: WordedFact): boolean =>
    TRANSITIVE.test(fact.predicate) && !/birth|death|found/.test(fact.predicate);
  return (isVague(a) && isVague(b)) || stemsOf(a).some((one) => stemsOf(b).includes(one));
}

function negated(premise: string, object: string): string | undefined {
  const at = premise.lastIndexOf(object);
  const verb = [...premise.slice(0, Math.max(0, at)).matchAll(/\b(is|was|are|were)\b/g)].at(-1);
  const end = (verb?.index ?? 0) + (verb?.[0].length ?? 0);
  return verb &&
    /^[a-z ]*$/.test(premise.slice(end, at)) &&
    !/\b(and|which|who|where)\b/.test(premise.slice(end, at))
    ? `${premise.slice(0, end)} not${premise.slice(end)}`
    : undefined;
}

/**
 * A question about one fact of a true text, and one whose answer is no. Most faults are put into the text, not into
 * the fact, so that a fact's likelihood gives nothing away.
 */
export function examplesOf(
  { text, facts }: TrueText,
  fact: WordedFact,
  strangers: () => WordedFact,
  random: Random,
): Example[] {
  const pick = <T>(items: readonly T[]): T | undefined => random.shuffled(items)[0];
  const cast = new Cast();
  const all = facts.flatMap(({ subject, object }) => [cast.of(subject), cast.of(object)]);
  const [subject, object] = [cast.of(fact.subject), cast.of(fact.object)];
  const page = new Page(text, cast);
  const [place, another] = placesOf(page, subject, object);
  const hasBoth = place && [subject, object].every((one) => page.about(one).includes(place));
  if (!place || (another && !hasBoth) || subject === object) return [];
  const window = windowOf(page, place, [subject, object]);
  const present = all.filter((one) => page.about(one).some((sentence) => window.includes(sentence)));
  const hasAdjective = window.some(({ items }) =>
    items.some(
      ({ mention }) =>
        mention?.fit === 'adjective' && mention.referents.some((one) => one === subject || one === object),
    ),
  );

  const premise = (names: [Referent, string][] = []): string =>
    premiseOf(page, window, [subject, object], (one) => new Map(names).get(one) ?? plainName(one));
  const swapped = (a: Referent, b: Referent): string =>
    premise([
      [a, plainName(b)],
      [b, plainName(a)],
    ]);
  const claim = (own: WordedFact, names = [plainName(subject), plainName(object)]): string =>
    hypothesisOf(
      (random.chance(0.7) ? own.wordings[0] : pick(own.wordings)) ?? '',
      own.predicate,
      names[0] ?? '',
      names[1] ?? '',
    );
  const related = (a: Referent, b: Referent): WordedFact[] =>
    facts.filter((one) => [cast.of(one.subject), cast.of(one.object)].every((end) => end === a || end === b));
  const stranger = (): WordedFact | undefined =>
    Array.from({ length: 20 }, strangers).find(
      (other) =>
        (other.object.kind === fact.object.kind || random.chance(0.1)) &&
        !related(subject, object).some((own) => overlap(own, other)),
    );
  const bystander = (kept: Referent, moved: Referent): Referent | undefined =>
    pick(
      present.filter(
        (other) =>
          other !== kept &&
          other !== moved &&
          !other.amount === !moved.amount &&
          !plainName(other).includes(plainName(moved)) &&
          !plainName(moved).includes(plainName(other)) &&
          !related(kept, other).some((own) => overlap(own, fact)) &&
          !(
            TRANSITIVE.test(fact.predicate) &&
            related(moved, other).some((own) => TRANSITIVE.test(own.predicate))
          ),
      ),
    );

  const faults: [weight: number, make: () => Question | undefined][] = [
    [
      3,
      () => {
        const other = stranger();
        const names =
          other && [other.subject, other.object].map((entity) => plainName(new Cast().of(entity)));
        return (
          names && {
            premise: premise([
              [subject, names[0] ?? ''],
              [object, names[1] ?? ''],
            ]),
            hypothesis: claim(other, names),
          }
        );
      },
    ],
    [
      1,
      () => {
        const other = stranger();
        return other && { premise: premise(), hypothesis: claim(other) };
      },
    ],
    [
      1.5,
      () =>
        object.entity.kind !== 'name' ||
        contentWordsOf(fact.predicate).some((word) => SYMMETRIC.has(word)) ||
        related(subject, object).length > 1
          ? undefined
          : { premise: swapped(subject, object), hypothesis: claim(fact) },
    ],
    [
      4,
      () => {
        const other = bystander(object, subject);
        return other?.entity.kind === 'name'
          ? random.chance(0.7)
            ? { premise: swapped(subject, other), hypothesis: claim(fact) }
            : { premise: premise(), hypothesis: claim(fact, [plainName(other), plainName(object)]) }
          : undefined;
      },
    ],
    [
      3,
      () => {
        const other = bystander(subject, object);
        return other && { premise: swapped(object, other), hypothesis: claim(fact) };
      },
    ],
    [
      0.4,
      () => {
        const denial = negated(premise(), plainName(object));
        return denial ? { premise: denial, hypothesis: claim(fact) } : undefined;
      },
    ],
  ];
  const order = faults
    .map(([weight, make]) => ({ make, rank: random.next() ** (1 / weight) }))
    .sort((a, b) => b.rank - a.rank);
  const fault = hasAdjective ? undefined : order.map(({ make }) => make()).find(Boolean);
  return [
    { premise: premise(), hypothesis: claim(fact), holds: true },
    ...(fault ? [{ ...fault, holds: false }] : []),
  ];
}
