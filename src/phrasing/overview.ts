// The sentences that open a document: what it is about, and what kinds of thing it holds.
import type { Entity } from '../content/fact';
import { groupBy } from '../content/group-by';
import { compareText } from '../content/values/languages';
import { headOf } from '../content/words/word-classes';
import { numberText, wordsOf } from '../content/words/words';
import { realize } from '../grammar';
import { classNoun, nameOf } from './entities';
import { followed, joined, words, type Part } from './parts';
import { plural, takesPlural } from './summaries';

/** More kinds than this would make the overview a list. */
const MOST_KINDS = 6;

export interface KindCount {
  /** Undefined for the subjects of no known kind. */
  noun: string | undefined;
  count: number;
  /** How much the document says of them. */
  weight: number;
  /** False where the data has more of the kind, which are counted under another or told inside an article. */
  isAll: boolean;
}

type Named = KindCount & { noun: string };

function written(part: Part): string {
  return realize({ ...part, ending: 'period', style: { stops: 'outside' } });
}

function setOff(head: Part): Part {
  return { cat: 'fragment', head, setOff: 'comma' };
}

/** "Tides, a dataset". Nothing has come before to which "the ontology" could point. */
function mainOf(main: Entity): Part {
  const { noun, text } = main;
  if (!noun || !takesPlural(noun)) return nameOf(main);
  if (text === `the ${noun}`) return classNoun(noun, { definite: false });
  const isEvident = main.isUnnamed ?? wordsOf(text).includes(headOf(noun));
  return followed(nameOf(main), !isEvident && setOff(classNoun(noun, { definite: false })));
}

/** Where there are too many kinds to name, flow sensors and heat sensors are counted together as sensors. */
function byHeadNoun(kinds: readonly Named[]): Named[] {
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const headIn = ({ noun }: Named): string => (noun.endsWith(` ${headOf(noun)}`) ? headOf(noun) : noun);
  return groupBy(kinds, headIn).flatMap((own) =>
    own.length === 1
      ? own
      : {
          noun: headIn(own[0] as Named),
          count: sum(own.map(({ count }) => count)),
          weight: sum(own.map(({ weight }) => weight)),
          isAll: own.every(({ isAll }) => isAll),
        },
  );
}

function countOf({ noun, count, isAll }: Named): Part {
  return count > 1
    ? words(`${isAll ? '' : 'at least '}${numberText(count)} ${plural(noun)}`)
    : classNoun(noun, { definite: false });
}

/** "This document describes Acme, a company. It also covers 400 people, three sites and a logo." */
export function overviewOf(main: Entity | undefined, kinds: readonly KindCount[]): string[] {
  const named = kinds.filter((kind): kind is Named => kind.noun !== undefined);
  const all = (named.length > MOST_KINDS ? byHeadNoun(named) : named).sort(
    (a, b) => b.weight - a.weight || compareText(a.noun, b.noun),
  );
  const chief = all.length > MOST_KINDS ? all.slice(0, MOST_KINDS - 1) : all;
  const isPartial = chief.length < all.length || named.length < kinds.length;
  const counts =
    chief.length > 0 &&
    followed(
      joined(chief.sort((a, b) => b.count - a.count || compareText(a.noun, b.noun)).map(countOf)),
      isPartial && setOff(words('among other things')),
    );
  const opening = main ? mainOf(main) : counts;
  return [
    ...(opening ? [followed(words('This document describes'), opening)] : []),
    ...(main && counts ? [followed(words('It also covers'), counts)] : []),
  ].map(written);
}
