// A node's class is usually dropped when the node is folded. One that changes its meaning, as "former address" does, must be said.
import type { Triple } from '../../rdf/graph';
import { RDF } from '../../rdf/vocabulary';
import { entityValue, type Link } from '../meaning';
import type { Data } from '../reading';
import { isQualifier } from '../words/word-classes';
import { wordsOf } from '../words/words';
import { propertyCalled } from './fields';

/** The classes of a triple's object that have a qualifier which its predicate, or `caption`, does not. */
export function tellingClassesOf({ predicate, object }: Triple, data: Data, caption = ''): string[] {
  const known = wordsOf(`${data.schema.property(predicate).words} ${caption}`);
  return data.ownership
    .sorted(data.graph.aboutBy(object, `${RDF}type`))
    .flatMap((type) => data.labels.ofClass(type.object) ?? [])
    .filter((noun) => wordsOf(noun).some((word) => isQualifier(word) && !known.includes(word)));
}

export function hasTellingClass(triple: Triple, data: Data): boolean {
  return tellingClassesOf(triple, data).length > 0;
}

/** Words in parentheses after the value of a triple's object: "3 kg (maximum weight)". */
export function remarksOn({ object }: Triple, remarks: readonly string[]): Link[] {
  const value = entityValue({ key: `${object.key} use`, text: remarks.join(', '), kind: 'name' });
  return remarks.length > 0 ? [{ property: propertyCalled('used as'), value }] : [];
}
