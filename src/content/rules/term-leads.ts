// The facts that make the first sentence about a class, a property or a SKOS concept.
import { RDF, RDFS } from '../../rdf/vocabulary';
import { linkIn, MAX_PASSAGE_FACTS, saysWhatItIs, type Fact } from '../fact';
import { isPlainClass } from '../owl/claims';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';

/** What a fact adds to that sentence. An `expected` domain or range is schema.org's, which binds nothing. */
export type LeadRole =
  | 'superclass'
  | 'property'
  | 'domain'
  | 'range'
  | 'expected domain'
  | 'expected range'
  | 'concept'
  | 'alias'
  | 'scheme'
  | 'top'
  | 'broader';

const ROLES_OF_CLASSES = new Map<string, LeadRole>([
  [`${RDFS}domain`, 'domain'],
  [`${RDFS}range`, 'range'],
  ['https://schema.org/domainIncludes', 'expected domain'],
  ['https://schema.org/rangeIncludes', 'expected range'],
  ['http://purl.org/dc/dcam/domainIncludes', 'expected domain'],
  ['http://purl.org/dc/dcam/rangeIncludes', 'expected range'],
]);

const ROLES_OF_NAMES = new Map<string, LeadRole>([
  [`${SKOS}altLabel`, 'alias'],
  [`${SKOS}inScheme`, 'scheme'],
  [`${SKOS}topConceptOf`, 'top'],
  [`${SKOS}broader`, 'broader'],
]);

/** The sentences that there are. Each has one of the roles that it `needs`, and may have the `others`. */
const LEADS = [
  { of: 'class', needs: ['superclass'], others: [] },
  { of: 'property', needs: ['domain', 'range'], others: ['property'] },
  { of: 'property', needs: ['expected domain', 'expected range'], others: ['property'] },
  { of: 'concept', needs: ['top'], others: ['concept', 'alias', 'broader'] },
  { of: 'concept', needs: ['concept'], others: ['alias', 'scheme', 'broader'] },
] satisfies { of: string; needs: LeadRole[]; others: LeadRole[] }[];

type Lead = (typeof LEADS)[number];

/** More other names than this would keep the reader waiting for the verb. */
const MOST_ALIASES = 3;

export function leadRoleOf(fact: Fact): LeadRole | undefined {
  const { claim, object, subject, prose } = fact;
  if (claim.is === 'subclass')
    return isPlainClass(claim.subject) && isPlainClass(claim.expression) ? 'superclass' : undefined;
  const link = linkIn(fact);
  if (!link || prose || subject.statement || link.period || link.denied || link.notes?.length)
    return undefined;
  const { property, value } = link;
  if (value.is === 'class') return ROLES_OF_CLASSES.get(property.iri);
  if (value.is !== 'entity' || object.placeholder || property.isTurned) return undefined;
  if (property.iri !== `${RDF}type`) return ROLES_OF_NAMES.get(property.iri);
  if (object.key === `<${SKOS}Concept>`) return 'concept';
  return /\bproperty$/i.test(object.text) ? 'property' : undefined;
}

function hasRoleIn(fact: Fact, roles: readonly LeadRole[]): boolean {
  return roles.some((role) => role === leadRoleOf(fact));
}

function leadFor(facts: readonly Fact[]): Lead | undefined {
  return LEADS.find(({ needs }) => facts.some((fact) => hasRoleIn(fact, needs)));
}

/** What kind of term a planned sentence introduces. Undefined if it holds any other fact, as an author's may. */
export function termLedBy(facts: readonly Fact[]): string | undefined {
  const lead = leadFor(facts);
  const belongs = (fact: Fact): boolean =>
    fact.subject.key === facts[0]?.subject.key &&
    hasRoleIn(fact, [...(lead?.needs ?? []), ...(lead?.others ?? [])]);
  return facts.every(belongs) ? lead?.of : undefined;
}

/** One subject's facts, with those of its first sentence marked, so that they are planned as one. */
export function withTermLead(facts: Fact[]): Fact[] {
  const lead = leadFor(facts);
  if (!lead) return facts;
  const withRole = (role: LeadRole): Fact[] => facts.filter((fact) => leadRoleOf(fact) === role);
  const own = new Set(lead.needs.flatMap(withRole));
  for (const role of lead.others) {
    const more = withRole(role);
    const most = role === 'alias' ? MOST_ALIASES : MAX_PASSAGE_FACTS;
    if (more.length <= Math.min(most, MAX_PASSAGE_FACTS - own.size)) for (const fact of more) own.add(fact);
  }
  // A thing with a type of its own, as a period that is also a concept, is introduced as any other thing is.
  const hasOtherType = facts.some((fact) => linkIn(fact)?.property.iri === `${RDF}type` && !own.has(fact));
  const isBare = own.size === withRole('concept').length;
  if (lead.of === 'concept' && (hasOtherType || isBare)) return facts;
  const bundle = `${facts[0]?.subject.key} lead`;
  const marked = facts
    .filter((fact) => own.has(fact))
    .map((fact): Fact => ({ ...fact, leadsTerm: true, topic: 'identity', bundle }));
  const rest = facts.filter((fact) => !own.has(fact));
  const before = rest.filter((fact) => fact.predicate === 'deprecated' || saysWhatItIs(fact));
  return [...before, ...marked, ...rest.filter((fact) => !before.includes(fact))];
}
