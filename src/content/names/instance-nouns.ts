import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { RDFS } from '../../rdf/vocabulary';
import { nameFromIri } from './iri-names';
import type { Labels } from './labels';
import { hasOwnCapital } from '../words/common-nouns';
import {
  asCompound,
  canBe,
  headOf,
  isGeneral,
  isKnownWord,
  isVague,
  namesKindOf,
  readsAsProperName,
} from '../words/word-classes';

/** How many levels of subclasses may lie between a class and the one that gives it its noun. */
const MOST_LEVELS = 3;

/** "policy holder" for the label "Policy Holder". With a name or a foreign word in it, a label stays as it is. */
function asCommonNoun(label: string): string {
  const capitalised = /\b\p{Lu}\p{Ll}+\b/gu;
  const isCommon = (word: string): boolean =>
    (isKnownWord(word) || asCompound(word.toLowerCase()) !== undefined) && !hasOwnCapital(word.toLowerCase());
  const words = label.match(capitalised) ?? [];
  const noun = words.every(isCommon) ? label.replace(capitalised, (word) => word.toLowerCase()) : label;
  // The last word takes the plural: "resource-to-task assignments".
  return noun.replace(
    /^(\p{Ll}+) to (\p{Ll}+) (?=(assignment|mapping|link|relation|relationship|association|ratio|connection)$)/u,
    '$1-to-$2 ',
  );
}

/**
 * The noun for an instance of a class. A class may be named for a place or a series, so that its name is no noun for
 * its instances: under `Lighthouse`, an instance of `North_Coast` is "a North Coast lighthouse".
 */
export function instanceNounOf(type: Term, graph: Graph, labels: Labels): string | undefined {
  const noun = labels.ofClass(type);
  if (!noun || !readsAsProperName(noun)) return noun && (labels.authorsName(type) ?? asCommonNoun(noun));
  let parents = [type];
  for (let level = 0; level < MOST_LEVELS; level++) {
    parents = parents
      .flatMap((one) => graph.aboutBy(one, `${RDFS}subClassOf`).map(({ object }) => object))
      .filter((parent) => parent.termType === 'NamedNode' && parent !== type);
    const nouns = parents.flatMap((parent) => labels.ofClass(parent) ?? []).sort();
    if (nouns.some((parent) => namesKindOf(noun, parent))) return noun;
    const kind = nouns.find((parent) => !isVague(parent) && !isGeneral(parent) && !readsAsProperName(parent));
    // "an aircraft carrier" stays whole, but "a Margherita named pizza" would not be English.
    const head =
      kind && (/^\S+ \S+$/.test(kind) && canBe(kind.split(' ')[0] ?? '', 'noun') ? kind : headOf(kind));
    if (head) return `${labels.of(type) ?? nameFromIri(type.value)} ${head}`;
  }
  return noun;
}
