import type { Result } from '../describe/result';
import type { InsertProperty } from '../protocol/requests';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDFS } from '../rdf/vocabulary';

export const NAMESPACES: Record<InsertProperty, string> = {
  'rdfs:comment': RDFS,
  'skos:definition': 'http://www.w3.org/2004/02/skos/core#',
  'schema:description': 'https://schema.org/',
  'dct:description': 'http://purl.org/dc/terms/',
};

const PROPERTIES = Object.entries(NAMESPACES).map(([name, namespace]) => namespace + name.replace(/.*:/, ''));

export function isDescriptionProperty({ value }: Term): boolean {
  return PROPERTIES.includes(canonicalIri(value));
}

/**
 * A description as one literal's text. The author's own prose is in the data already, so it is not repeated. Nor is a
 * line that only leads into a table, which a literal cannot hold.
 */
export function literalText({ descriptions }: Result): string {
  const sentences = descriptions.flatMap(({ blocks, sentences: all }) => {
    const captions = blocks.flatMap((block, i) =>
      blocks[i + 1]?.kind === 'table' ? (block.sentences.at(-1) ?? []) : [],
    );
    return all.filter(({ text }, i) => !(captions.includes(i) && text.endsWith(':')));
  });
  return sentences
    .filter(({ engine }) => engine !== 'verbatim')
    .map(({ text }) => text)
    .join(' ');
}
