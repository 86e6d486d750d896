// Reads the properties of an OSLC resource shape, which count and type their values as SHACL's property shapes do.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { OSLC, RDF } from '../../rdf/vocabulary';
import type { Bounds } from '../meaning';
import type { Reading } from '../reading';
import { Structure } from '../rules/structure';
import { isDatatype, nameIn, nounFor } from '../rules/terms';
import type { Constraint, Values } from './claims';
import { targetsOf } from './targets';
import vocabulary from './vocabulary.json';

const OCCURRENCES = new Map<string, Bounds>(Object.entries(vocabulary.oslcOccurrences));
const VALUE_TYPES = new Map(Object.entries(vocabulary.oslcValueTypes));

/** The `dcterms:description` of such a property is shown in its row. */
export const OSLC_DESCRIPTION = 'http://purl.org/dc/terms/description';

/** `oslc:range` is not read, since it says what the values are expected to be and binds nothing. */
function valuesOf(node: Term, structure: Structure): Values | undefined {
  const { data } = structure;
  const [definition, otherDefinition] = structure.take(node, `${OSLC}propertyDefinition`);
  const [occurs, otherOccurs] = structure.take(node, `${OSLC}occurs`);
  const bounds = occurs && OCCURRENCES.get(nameIn(OSLC, occurs));
  if (definition?.termType !== 'NamedNode' || !bounds || otherDefinition || otherOccurs) return undefined;

  const types = structure.about(node, `${OSLC}valueType`);
  const nouns = types.flatMap(({ object }) =>
    isDatatype(object) ? nounFor(object, data) : (VALUE_TYPES.get(nameIn(OSLC, object)) ?? []),
  );
  const isTyped = types.length > 0 && nouns.length === types.length;
  if (isTyped) structure.use(types);
  structure.take(node, `${RDF}type`);
  structure.ignore([...structure.about(node, `${OSLC}name`), ...structure.about(node, OSLC_DESCRIPTION)]);
  return {
    is: 'values',
    path: { is: 'property', property: data.schema.property(definition) },
    ...bounds,
    each: isTyped ? [{ is: 'kind', nouns }] : [],
  };
}

/** The constraint that a value of `oslc:property` sets. */
export function oslcConstraintOf(triple: Triple, reading: Reading): Constraint | undefined {
  if (triple.predicate.value !== `${OSLC}property`) return undefined;
  const requirement = Structure.readFact(triple, reading, (structure) => valuesOf(triple.object, structure));
  const targets = targetsOf(triple.subject, reading.data);
  return requirement && { is: 'constraint', targets, rules: [{ force: 'violation', requirement }] };
}
