// Reads the constraints of a shape that is described: each is a fact, with its targets and its severity.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { RDF, SHACL } from '../../rdf/vocabulary';
import { leftOut, SHOWN, type Reading, type Status } from '../reading';
import { Structure, type Views } from '../rules/structure';
import { nameIn, booleanOf } from '../rules/terms';
import { conjunctsOf, isIdle, type Constraint, type Rule } from './claims';
import {
  conformanceTo,
  enter,
  isDeactivated,
  mayConstrain,
  parameterOf,
  propertyRequirementOf,
  requirementOf,
} from './shapes';
import { allOfThese } from './simplify';
import { isTargeting, targetsOf } from './targets';
import vocabulary from './vocabulary.json';

type Force = Omit<Rule, 'requirement'>;

const FORCES = new Map(Object.entries(vocabulary.severities) as [string, Rule['force']][]);

/** A severity is a shape's own, and is not passed to its property shapes. Deactivation is. */
function forceOf(shape: Term, structure: Structure, isInsideOff = false): Force {
  if (isInsideOff || isDeactivated(shape, structure)) return { force: 'off' };
  const [severity] = structure.about(shape, `${SHACL}severity`);
  const force = severity ? FORCES.get(nameIn(SHACL, severity.object)) : 'violation';
  return force || !severity
    ? { force: force ?? 'violation' }
    : { force: 'violation', severity: structure.data.entities.of(severity.object) };
}

/** The rules of a property shape: its own, then those of nested property shapes whose force differs. */
function propertyRulesOf(shape: Term, structure: Structure, isInsideOff: boolean): Constraint['rules'] {
  const force = forceOf(shape, structure, isInsideOff);
  const path = enter(shape, structure);
  if (!path) return [{ ...force, requirement: conformanceTo(shape, structure, true) }];
  const all = structure.about(shape).filter(mayConstrain);
  const differs = (triple: Triple): boolean =>
    parameterOf(triple) === 'property' &&
    (force.force === 'off' ||
      JSON.stringify(forceOf(triple.object, structure)) !== JSON.stringify(force) ||
      structure.about(triple.object, `${SHACL}property`).length > 0);
  const [apart, queries] = [all.filter(differs), all.filter((triple) => parameterOf(triple) === 'sparql')];
  const own = all.filter((triple) => !apart.includes(triple) && !queries.includes(triple));
  // Another vocabulary's predicate may be a mere note, so it is told apart, unless that would leave a bare permission.
  const known = own.filter(({ predicate }) => predicate.value.startsWith(SHACL));
  let requirement = propertyRequirementOf(shape, path, known, structure);
  if (isIdle(requirement) && known.length < own.length)
    requirement = propertyRequirementOf(shape, path, own, structure);
  if (queries.length > 0) requirement = allOfThese([requirement, { is: 'verbatim-on-path', path }]);

  structure.use(apart);
  const inner = apart
    .flatMap(({ object }) => structure.nested(() => ownedRulesOf(object, structure, force.force === 'off')))
    .map((rule): Rule => ({
      ...rule,
      requirement: { is: 'values', path, each: conjunctsOf(rule.requirement) },
    }));
  const [first, ...more] = inner;
  return first && isIdle(requirement) ? [first, ...more] : [{ ...force, requirement }, ...inner];
}

/** The rules of a value of `sh:property`. */
export function ownedRulesOf(shape: Term, structure: Structure, isInsideOff: boolean): Constraint['rules'] {
  structure.take(shape, `${RDF}type`);
  return propertyRulesOf(shape, structure, isInsideOff);
}

/** Whether a node's constraints apply by themselves. Those of a shape inside a rule or a list are only conditions. */
function standsAlone(shape: Term, { ownership }: Views): boolean {
  const link = ownership.link(shape);
  return !link || ![SHACL, RDF].some((namespace) => nameIn(namespace, link.predicate));
}

function hasPath(shape: Term, { graph }: Views): boolean {
  return graph.aboutBy(shape, `${SHACL}path`).length > 0;
}

/** Whether a triple is, or is part of, a constraint. SPARQL is shown as it is, like any other data. */
function constrains(triple: Triple): boolean {
  const name = parameterOf(triple);
  return name === 'path' || vocabulary.parameters.includes(name);
}

function rulesOf(triple: Triple, structure: Structure): Constraint['rules'] {
  const { subject, object } = triple;
  if (hasPath(subject, structure.data)) return propertyRulesOf(subject, structure, false);
  if (parameterOf(triple) === 'property')
    return ownedRulesOf(object, structure, isDeactivated(subject, structure));
  return [{ ...forceOf(subject, structure), requirement: requirementOf(triple, structure) }];
}

/** A node shape's property shape or one of its own constraints, or all of a property shape that stands alone. */
export function constraintOf(triple: Triple, reading: Reading): Constraint | undefined {
  const { data } = reading;
  const isPart = /^(severity|deactivated)$/.test(parameterOf(triple)) && hasPath(triple.subject, data);
  if (!(isPart || constrains(triple)) || !standsAlone(triple.subject, data)) return undefined;
  const rules = Structure.readFact(triple, reading, (structure) => rulesOf(triple, structure));
  return rules && { is: 'constraint', targets: targetsOf(triple.subject, data), rules };
}

/** `sh:closed false`, and the ignored properties of a shape that is not closed. */
function isWithoutEffect(triple: Triple, data: Views): boolean {
  const { subject } = triple;
  return (
    /^(closed|ignoredProperties)$/.test(parameterOf(triple)) &&
    !hasPath(subject, data) &&
    data.graph.aboutBy(subject, `${SHACL}closed`).every(({ object }) => booleanOf(object) === false)
  );
}

/** The status of a triple that a shape's sentences show in their wording, or that has no effect. */
export function shapeStatus(triple: Triple, data: Views, selected: ReadonlySet<Triple>): Status | undefined {
  const { subject, predicate, object } = triple;
  const name = parameterOf(triple);
  if (!name || !standsAlone(subject, data)) return undefined;
  if (isWithoutEffect(triple, data)) return leftOut('bookkeeping');
  if (!isTargeting(predicate) && name !== 'severity' && name !== 'deactivated') return undefined;
  const { graph } = data;
  const constraints = graph
    .predicatesOf(subject)
    .flatMap(({ value }) => graph.aboutBy(subject, value).find((own) => selected.has(own)) ?? [])
    .filter((own) => constrains(own) && !isWithoutEffect(own, data));
  if (constraints.length === 0) return undefined;
  if (isTargeting(predicate)) return targetsOf(subject, data) === 'listed' ? undefined : SHOWN;
  if (hasPath(subject, data)) return undefined;
  if (name === 'deactivated' && booleanOf(object) === false) return leftOut('bookkeeping');
  // The sentences on SPARQL constraints and rules show neither a severity nor that the shape is switched off.
  if (graph.predicatesOf(subject).some((own) => /^(sparql|rule)$/.test(nameIn(SHACL, own)))) return undefined;
  if (name === 'deactivated') return booleanOf(object) ? SHOWN : undefined;
  return constraints.every((own) => parameterOf(own) === 'property') ? leftOut('bookkeeping') : SHOWN;
}
