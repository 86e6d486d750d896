// Values from code lists, whose codes can be read without a label.
import type { Term } from '../../rdf/terms';
import lists from './literals.json';

const languages = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
/** `Intl` would replace these codes by those of a related language: Tagalog by Filipino. */
const OWN_NAMES = new Map(Object.entries(lists.languageNames));
const LANGUAGE_IRI =
  /(?:\/iso-?639-[123]|\/authority\/language|\/vocabulary\/languages|\/id\/language)[/#]([a-z]{2,3})$/i;
const LANGUAGE_TYPE = /(#language|\/terms\/(ISO639-[23]|RFC\d+))$/;

/** "English" for `eng`: as a registry's IRI, or where the predicate or the datatype takes language codes. Elsewhere "ts" may be TypeScript. */
export function languageOf(term: Term, predicateIri = ''): string | undefined {
  const takesCodes =
    term.termType === 'Literal' &&
    (lists.languagePredicates.includes(predicateIri) ||
      LANGUAGE_TYPE.test(term.datatype.value) ||
      (/[/#](has|in)?language$/i.test(predicateIri) &&
        lists.commonLanguageCodes.includes(term.value.replace(/-[A-Z]{2}$/, ''))));
  const isCode = takesCodes && /^[a-z]{2,3}(-[a-z]{2})?$/i.test(term.value);
  const tag = (isCode ? term.value : LANGUAGE_IRI.exec(term.value)?.[1])?.toLowerCase();
  if (!tag || /^(und|mul|mis|zxx)\b/.test(tag)) return undefined;
  const [language = ''] = tag.split('-');
  return OWN_NAMES.has(language) ? OWN_NAMES.get(tag) : languages.of(tag);
}
