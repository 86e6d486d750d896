import { IS_A, type Fact } from '../content/fact';
import type { Senses } from '../content/meaning';
import { SHOWN } from '../content/reading';
import { leadRoleOf } from '../content/rules/term-leads';
import type { Selection } from '../content/selection';
import { wordsOf } from '../content/words/words';
import type { Triple } from '../rdf/graph';

/** Whether a name ends in the words of a noun, as "Boat Ontology" does in "ontology". */
function endsIn(name: string, noun: string): boolean {
  return ` ${wordsOf(name).join(' ').replace(/ogue$/, 'og')}`.endsWith(
    ` ${wordsOf(noun).join(' ').replace(/ogue$/, 'og')}`,
  );
}

/**
 * Drops a type that would say nothing: "Boat Ontology is an ontology", "Log is an entity", "Boat is a class" above its
 * definition, or "Boat is a concept" before what it is a kind of. It stays where the article has no other text, and where
 * it is among the triples that the author has put `inText`. So does a comment that is just the title.
 */
export function withoutEmptyLead(selection: Selection, inText: ReadonlySet<Triple>): Selection {
  const { facts, title } = selection;
  const isAlone = facts.filter(({ prose }) => !prose).length === 1;
  const hasSuperclass = facts.some((fact) => leadRoleOf(fact) === 'superclass');
  const isEmpty = ({ predicate, object, triples: [triple, other], subject }: Fact): boolean =>
    predicate === IS_A &&
    subject.key === selection.subject?.key &&
    !other &&
    !inText.has(triple) &&
    (endsIn(subject.plainName ?? title, object.text) ||
      title.toLowerCase().startsWith(`${object.text} of `) ||
      (!isAlone && /^(entity|thing|resource|individual)$/.test(object.text) && !subject.isUnnamed) ||
      (hasSuperclass && triple.object.value.endsWith('core#Concept')) ||
      (isAlone && /(owl|rdf-schema)#Class$|core#Concept$|-ns#Property$/.test(triple.object.value)));
  const repeatsTitle = ({ prose, object, triples: [triple, other] }: Fact): boolean =>
    prose &&
    !other &&
    !inText.has(triple) &&
    object.text.replace(/\.$/, '').toLowerCase() === title.toLowerCase();
  const empty = facts.filter((fact) => isEmpty(fact) || repeatsTitle(fact));
  if (empty.length === 0 || empty.length === facts.length) return selection;
  return {
    ...selection,
    facts: facts.filter((fact) => !empty.includes(fact)),
    statuses: new Map([...selection.statuses, ...empty.map(({ triples }) => [triples[0], SHOWN] as const)]),
  };
}

/** Whether a fact's wording has a kind's noun in it, as "is a room of" has "room". */
export function restatesKind({ claim }: Fact, kind: Fact, senses: Senses): boolean {
  return claim.is === 'link' && senses(claim.property).identity.endsWith(` ${kind.object.text} of {object}`);
}
