// Reads SWRL rules, as Protégé saves them.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { allOf } from '../reading';
import type { Structure } from '../rules/structure';
import { exactValue, nameIn } from '../rules/terms';
import type { Atom, Axiom } from './claims';
import { expressionOf, stepOf } from './expressions';

export const SWRL = 'http://www.w3.org/2003/11/swrl#';
const BUILT_INS = 'http://www.w3.org/2003/11/swrlb#';

function argumentOf(term: Term, { data }: Structure): Entity {
  const isVariable = data.graph
    .aboutBy(term, `${RDF}type`)
    .some(({ object }) => nameIn(SWRL, object) === 'Variable');
  return isVariable
    ? { key: term.key, text: `?${localName(term.value)}`, kind: 'code' }
    : exactValue(term, data);
}

function atomOf(node: Term, structure: Structure): Atom | undefined {
  const sole = (name: string): Term | undefined => {
    const [only, other] = structure.take(node, SWRL + name);
    return other ? undefined : only;
  };
  const types = structure.take(node, `${RDF}type`).map((type) => nameIn(SWRL, type));
  const [builtIn, list] = [sole('builtin'), sole('arguments')];
  const terms = list ? structure.list(list) : [sole('argument1') ?? [], sole('argument2') ?? []].flat();
  const of = terms?.map((term) => argumentOf(term, structure)) ?? [];
  if (builtIn) return { is: 'built-in', name: nameIn(BUILT_INS, builtIn) || localName(builtIn.value), of };
  const [kind, property] = [sole('classPredicate') ?? sole('dataRange'), sole('propertyPredicate')];
  if (kind)
    return of.length === 1 ? { is: 'member', expression: expressionOf(kind, structure), of } : undefined;
  if (of.length !== 2) return undefined;
  const step = property && stepOf(property, structure);
  if (step) return { is: 'link', property: step.property, of: step.inverse ? of.toReversed() : of };
  const name = types.find((type) => /^(Same|Different)Individuals?Atom$/.test(type));
  return name ? { is: 'built-in', name, of } : undefined;
}

/** Undefined unless every atom is understood. */
export function swrlRuleOf({ subject, predicate }: Triple, structure: Structure): Axiom | undefined {
  if (!/^(body|head)$/.test(nameIn(SWRL, predicate))) return undefined;
  const [body, head] = ['body', 'head'].map((name) => {
    const [only, other] = structure.take(subject, SWRL + name);
    return only && !other ? allOf(structure.list(only)?.map((node) => atomOf(node, structure))) : undefined;
  });
  return body?.length && head?.length ? { is: 'rule', body, head } : undefined;
}
