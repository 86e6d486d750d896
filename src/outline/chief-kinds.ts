// The kinds of thing that a document's overview names, and how many of each the data has.
import { groupBy } from '../content/group-by';
import { compareText } from '../content/values/languages';
import { headOf, isVague } from '../content/words/word-classes';
import type { Term } from '../rdf/terms';
import { instancesOf, type Kind } from './kinds';
import type { Material } from './material';
import words from './words.json';

/** More kinds than this would make the overview a list. */
const MOST_KINDS = 6;
/** A subject with a name of its own is likelier to be what the data is about than its many records are. */
const WEIGHT_OF_NAMED = 4;

export interface ChiefKinds {
  /** The most numerous first. A thing of two kinds is counted in both. */
  kinds: { noun: string; count: number }[];
  /** Whether the document has subjects of none of these kinds. */
  hasOthers: boolean;
  /** Whether a triple links each thing of these kinds with the main subject. */
  belongToMain: boolean;
}

interface Counted {
  noun: string;
  things: Set<Term>;
}

/** Flow sensors and heat sensors are counted together as sensors, where kinds are too many or "sensor" is one of them. */
function byHeadNoun(kinds: readonly Counted[]): Counted[] {
  const headIn = ({ noun }: Counted): string => (noun.endsWith(` ${headOf(noun)}`) ? headOf(noun) : noun);
  return groupBy(kinds, headIn).flatMap((own) => {
    const noun = headIn(own[0] as Counted);
    const merges = own.length > 1 && (kinds.length > MOST_KINDS || own.some((one) => one.noun === noun));
    return merges ? { noun, things: new Set(own.flatMap(({ things }) => [...things])) } : own;
  });
}

export function chiefKindsOf(all: readonly Kind[], main: Term | undefined, material: Material): ChiefKinds {
  const { graph, content } = material;
  const weightOf = ({ noun, things }: Counted): number =>
    isVague(noun) || words.recordNouns.includes(noun)
      ? 0
      : [...things].reduce(
          (sum, one) => sum + graph.about(one).length * (content.labels.of(one) ? WEIGHT_OF_NAMED : 1),
          0,
        );
  const counted = all.flatMap(({ noun, subjects }): Counted | [] => {
    if (noun === undefined) return [];
    // Some are told inside another's article, or stand with another of their kinds.
    const things = new Set([...subjects, ...(material.isWhole ? instancesOf(subjects, material, noun) : [])]);
    if (main) things.delete(main);
    return { noun, things };
  });
  const ranked = byHeadNoun(counted)
    .map((kind) => ({ ...kind, weight: weightOf(kind) }))
    .sort((a, b) => b.weight - a.weight || compareText(a.noun, b.noun));
  const chief = ranked.length > MOST_KINDS ? ranked.slice(0, MOST_KINDS - 1) : ranked;
  const isLinked = (thing: Term): boolean =>
    main !== undefined && graph.between(main, thing).length + graph.between(thing, main).length > 0;
  return {
    kinds: chief
      .map(({ noun, things }) => ({ noun, count: things.size }))
      .sort((a, b) => b.count - a.count || compareText(a.noun, b.noun)),
    hasOthers: all.some(({ subjects }) =>
      subjects.some((one) => !chief.some(({ things }) => things.has(one))),
    ),
    belongToMain: chief.every(({ things }) => [...things].every(isLinked)),
  };
}
