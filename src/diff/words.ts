// Counts, lists and other small parts of a sentence about a change.
import { indefiniteArticle } from '../grammar/morphology/article';
import { capitalised, numberText } from '../content/words/words';
import { series } from '../markup/marked-text';
import { plural } from '../phrasing/summaries';
import { shortenedIri } from '../rdf/short-iri';
import { OWL, RDF, RDFS, XSD } from '../rdf/vocabulary';
import type { Version } from './version';

const KNOWN_PREFIXES = Object.entries({ rdf: RDF, rdfs: RDFS, owl: OWL, xsd: XSD }).map(([prefix, iri]) => ({
  prefix,
  iri,
}));

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(tag: string): string {
  try {
    return LANGUAGES.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** The empty prefix is not used, since a report is read apart from its file. */
export function shortIri(iri: string, { prefixes, source }: Version): string {
  const named = [...prefixes, ...KNOWN_PREFIXES].filter(({ prefix }) => prefix !== '');
  return shortenedIri(iri, source.graph.baseIri, named);
}

export function counted(count: number, noun: string): string {
  return `${numberText(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** With a capital, and with no second full stop after a quoted sentence. */
export function asSentence(text: string): string {
  return capitalised(text.replace(/^(?=\d[\d,]* \p{Ll})/u, 'a total of ')).replace(/([.!?]”)\.$/, '$1');
}

const collator = new Intl.Collator('en', { numeric: true, ignorePunctuation: true });

export function byName(a: string, b: string): number {
  return collator.compare(a, b);
}

export function listed({ source }: Version, items: readonly string[]): string {
  return series(items, source.locale);
}

export function withArticle(noun: string): string {
  return `${indefiniteArticle(noun)} ${noun}`;
}
