import type { Triple } from '../../rdf/graph';
import type { Literal } from '../../rdf/terms';
import { holdsProse, nameRank, SKOS_XL } from '../predicates';
import type { Data } from '../reading';
import { groupBy } from '../group-by';
import { textTripleOf } from '../folding/text-nodes';

/** Tags that name no one language, so that their text is no translation. */
const NO_LANGUAGE = /^(|mul|und|zxx)$/;

/** The value of a Wikibase statement, a constraint or a restriction is in whatever language it is in. */
const TAKES_EXACT_VALUE = /\/prop\/statement\/|(shacl|owl)#(hasValue|targetNode|targetValue)$/;

/** Equal for British and American spellings of the same words. */
function spellingKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/our|ll|[ao]e|ogue|mme\b|re(?=s?\b)|[zc]|grey/g, (part) => SPELLINGS.get(part) ?? 'e');
}
const SPELLINGS = new Map(
  Object.entries({ our: 'or', ll: 'l', ogue: 'og', mme: 'm', re: 'er', z: 's', c: 's', grey: 'gray' }),
);

/** Those of one node's triples that have a counterpart in a better language. */
export function translationsAmong(triples: readonly Triple[], data: Omit<Data, 'statusOf'>): Set<Triple> {
  const texts = triples.flatMap((triple): { triple: Triple; text: Literal; isName: boolean }[] => {
    const { object: text } = textTripleOf(triple, data) ?? triple;
    const { predicate } = triple;
    const isName = nameRank(predicate) !== undefined || predicate.value === `${SKOS_XL}prefLabel`;
    return text.termType === 'Literal' && !TAKES_EXACT_VALUE.test(predicate.value)
      ? [{ triple, text, isName }]
      : [];
  });
  if (texts.every(({ text }) => text.language === '')) return new Set();

  // All of a node's labels compete for one language, and so do the values of each other predicate.
  const groups = groupBy(texts, ({ triple, isName }) => (isName ? '' : triple.predicate.key));
  const translations = groups.flatMap((group) => {
    const best = group
      .map(({ text }) => text.language)
      .reduce((a, b) => (data.labels.languages.compare(a, b) <= 0 ? a : b));
    const kept = new Set(
      group.flatMap(({ text }) => (text.language === best ? spellingKey(text.value) : [])),
    );
    return group.filter(({ triple, text: { language, value }, isName }) => {
      if (language === best || language === '') return false;
      // A keyword in British English is no translation of another in American English, but a definition is.
      const isReadable =
        !isName &&
        !holdsProse(data.schema.property(triple.predicate).words) &&
        (/^en\b/.test(language) || NO_LANGUAGE.test(language));
      return !isReadable || kept.has(spellingKey(value));
    });
  });
  return new Set(translations.map(({ triple }) => triple));
}
