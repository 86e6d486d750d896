// The sentence that opens a document: what it is about, and what kinds of thing it holds.
import type { Entity } from '../content/fact';
import { headOf } from '../content/words/word-classes';
import { numberText, wordsOf } from '../content/words/words';
import { realize } from '../grammar';
import type { ChiefKinds } from '../outline/chief-kinds';
import { classNoun, nameOf } from './entities';
import { followed, joined, words, type Part } from './parts';
import { plural, takesPlural } from './summaries';

function written(part: Part): string {
  return realize({ ...part, ending: 'period', style: { stops: 'outside' } });
}

function setOff(head: Part): Part {
  return { cat: 'fragment', head, setOff: 'comma' };
}

/** "Tides, a dataset". Nothing has come before to which "the ontology" could point. */
function mainOf(main: Entity, withKind = true): Part {
  const { noun, text } = main;
  if (!noun || !takesPlural(noun)) return nameOf(main);
  if (text.toLowerCase().replace(/^the /, '') === noun.toLowerCase())
    return classNoun(noun, { definite: false });
  const isEvident = main.isUnnamed ?? wordsOf(text).some((word) => word.startsWith(headOf(noun)));
  // "the Boat Ontology"
  const endsInKind =
    !main.person &&
    !main.quoted &&
    !/^(the|an?) /i.test(text) &&
    wordsOf(text).length > 1 &&
    wordsOf(text).at(-1) === noun;
  return followed(
    nameOf(endsInKind ? { ...main, definite: true } : main),
    withKind && !isEvident && setOff(classNoun(noun, { definite: false })),
  );
}

/** "This document describes Acme, a company, together with 400 people and three sites." */
export function overviewOf(
  main: Entity | undefined,
  { kinds, hasOthers, belongToMain }: ChiefKinds,
): string | undefined {
  const describes = (...parts: (Part | false)[]): string =>
    written(followed(words('This document describes'), ...parts));
  if (kinds.length === 0) return main && describes(mainOf(main));
  const counts = joined(
    kinds.map(({ noun, count }) =>
      count > 1 ? words(`${numberText(count)} ${plural(noun)}`) : classNoun(noun, { definite: false }),
    ),
  );
  const others = hasOthers && setOff(words('among other things'));
  if (!main) return describes(counts, others);
  // An ontology is the document itself.
  if (main.noun === 'ontology')
    return describes(mainOf(main, false), setOff(followed(words('which covers'), counts, others)));
  if (belongToMain && !main.person && kinds.length <= 2 && kinds.every(({ count }) => count > 1))
    return describes(mainOf(main), words('and its'), counts, others);
  return describes(mainOf(main), setOff(followed(words('together with'), counts, others)));
}
