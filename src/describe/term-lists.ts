import type { Reference } from './result';

export interface TermList {
  label: string;
  terms: Reference['narrower'];
}

/** The lines that end the article of a class or a property. */
export function termListsOf(reference: Reference | undefined): TermList[] {
  if (!reference) return [];
  return [
    { label: reference.kind === 'class' ? 'Subclasses' : 'Subproperties', terms: reference.narrower },
    { label: 'Properties that use it', terms: reference.properties },
  ].filter(({ terms }) => terms.length > 0);
}
