// The kinds of thing that a document's overview names, and how many of each the data has.
import { groupBy } from '../content/group-by';
import { compareText } from '../content/values/languages';
import { headOf, isVague, namesLivingThings, readsAsProperName } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import type { Term } from '../rdf/terms';
import { showsBelonging } from './belonging';
import { instancesOf, type Kind } from './kinds';
import type { Material } from './material';
import words from './words.json';

/** More kinds than this would make the overview a list. */
const MOST_KINDS = 4;
/** A few more are worth it where they complete the list. */
const MOST_IF_ALL = 6;
/** A subject with a name of its own is likelier to be what the data is about than its many records are. */
const WEIGHT_OF_NAMED = 4;

export interface ChiefKinds {
  /** The most numerous first. A thing of two kinds is counted in both. */
  kinds: { noun: string; count: number }[];
  /** Whether the document has subjects of none of these kinds. */
  hasOthers: boolean;
  /** Whether a triple makes each thing of these kinds the main subject's. */
  belongToMain: boolean;
}

interface Counted {
  noun: string;
  things: Set<Term>;
}

/** Flow sensors and heat sensors are counted together as sensors, where kinds are too many or "sensor" is one of them. Former sensors are not. */
function byHeadNoun(kinds: readonly Counted[]): Counted[] {
  const headIn = ({ noun }: Counted): string =>
    noun.endsWith(` ${headOf(noun)}`) &&
    !namesLivingThings(noun) &&
    !wordsOf(noun).some((word) => words.denyingWords.includes(word))
      ? headOf(noun)
      : noun;
  return groupBy(kinds, headIn).flatMap((own) => {
    const noun = headIn(own[0] as Counted);
    const merges = own.length > 1 && (kinds.length > MOST_IF_ALL || own.some((one) => one.noun === noun));
    return merges ? { noun, things: new Set(own.flatMap(({ things }) => [...things])) } : own;
  });
}

/** A kind that says nothing of what the data is about: "entity", `BFO_0000002`, or a class that is named for one thing. */
function isUninformative(noun: string): boolean {
  return (
    (isVague(noun) && noun !== 'activity') ||
    words.recordNouns.includes(noun) ||
    /\d{3}|'s /.test(noun) ||
    readsAsProperName(noun)
  );
}

export function chiefKindsOf(all: readonly Kind[], main: Term | undefined, material: Material): ChiefKinds {
  const { graph, content } = material;
  const weightOf = ({ things }: Counted): number =>
    [...things].reduce(
      (sum, one) => sum + graph.about(one).length ** 2 * (content.labels.of(one) ? WEIGHT_OF_NAMED : 1),
      0,
    );
  const counted = all.flatMap(({ noun, subjects }): Counted | [] => {
    if (noun === undefined) return [];
    // Some are told inside another's article, or stand with another of their kinds. Two blank nodes may be one thing.
    const others = material.isWhole ? instancesOf(subjects, material, noun) : [];
    const things = new Set([...subjects, ...others.filter(({ termType }) => termType === 'NamedNode')]);
    if (main) things.delete(main);
    return { noun, things };
  });

  const isTerms = ({ things }: Counted): boolean => [...things].every((one) => content.schema.kindOf(one));
  const terms = material.subjects.filter((one) => content.schema.kindOf(one)).length;
  // The vocabulary that instance data declares for itself is not what it is about.
  const isIncidental = (kind: Counted): boolean =>
    isUninformative(kind.noun) || (terms < material.subjects.length / 4 && isTerms(kind));
  const telling = counted.filter((kind) => !isIncidental(kind));
  const sizeOf = (kinds: Counted[]): number => kinds.reduce((sum, { things }) => sum + things.size, 0);
  const merged = byHeadNoun(sizeOf(telling) >= sizeOf(counted) / 3 ? telling : counted);
  // Beside "176 elements", "18 walls" would be taken for 18 more things.
  const isWithin = ({ things }: Counted, other: Counted): boolean =>
    things.size < other.things.size && [...things].every((one) => other.things.has(one));
  const ranked = merged
    .filter((kind) => !merged.some((other) => isWithin(kind, other)))
    .map((kind) => ({ ...kind, weight: weightOf(kind) }))
    .sort((a, b) => b.weight - a.weight || compareText(a.noun, b.noun));
  const several = ranked.filter(({ things }) => things.size > 1);
  // A lone thing is worth a mention only in a short list.
  const chief =
    ranked.length <= MOST_IF_ALL ? ranked : (several.length > 1 ? several : ranked).slice(0, MOST_KINDS);
  const belongs = (thing: Term, noun: string): boolean =>
    main !== undefined &&
    [...graph.between(main, thing), ...graph.between(thing, main)].some(({ predicate }) =>
      showsBelonging(content.schema.property(predicate).words, noun),
    );
  return {
    kinds: chief
      .map(({ noun, things }) => ({ noun, count: things.size }))
      .sort((a, b) => b.count - a.count || compareText(a.noun, b.noun)),
    hasOthers: all.some(({ subjects }) =>
      subjects.some((one) => !chief.some(({ things }) => things.has(one))),
    ),
    belongToMain: chief.every(({ noun, things }) => [...things].every((thing) => belongs(thing, noun))),
  };
}
