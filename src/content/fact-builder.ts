import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { MAX_PASSAGE_FACTS, type Entity } from './fact';
import { fieldOf } from './infobox';
import { tidyValue } from './infobox-values';
import { isExternalIdentifier } from './known-terms';
import { oneLine } from './labels';
import { entityValue, isSimple, summaryOf, type Claim, type Constraint } from './meaning';
import { enclosureOf, holdsProse } from './predicates';
import type { Data } from './reading';
import type { SourcedFact } from './selection';
import { unwrapped } from './wrapped-text';

/** Equal for constraints that differ in their property alone. */
function sameDemands(claim: Claim): string | undefined {
  if (claim.is !== 'constraint' || !claim.path || claim.path.inverse || claim.conditions) return undefined;
  return JSON.stringify([
    claim.min ?? 0,
    claim.max,
    claim.strict,
    claim.demands.map(({ property, value }) => [property.iri, summaryOf(value)]),
  ]);
}

/** Equal for axioms that differ only in the class of which there is at least one. */
function sameExistence(claim: Claim): string | undefined {
  if (claim.is !== 'subclass' || claim.expression.is !== 'restriction') return undefined;
  const { property, inverse, demand, filler } = claim.expression;
  const isSome =
    typeof demand === 'object' && 'min' in demand && demand.min === 1 && demand.max === undefined;
  return isSome && filler.is === 'named' ? `${property.iri} ${inverse}` : undefined;
}

function demandedIn({ path, demands, conditions }: Constraint): string {
  return (
    path?.property.words ??
    (conditions?.of.map(demandedIn) ?? demands.map(({ value }) => summaryOf(value))).join(', ')
  );
}

function objectOf(claim: Claim, key: string): Entity {
  if (claim.is === 'link' && claim.value.is === 'entity') return claim.value.entity;
  const text =
    claim.is === 'constraint'
      ? demandedIn(claim)
      : summaryOf(claim.is === 'link' ? claim.value : claim.expression);
  return { key, text, kind: 'text' };
}

/** Makes facts of claims, with the keys that decide which of them are said together. */
export class FactBuilder {
  constructor(private readonly data: Data) {}

  /** A triple as a fact by itself. */
  factOf(triple: Triple, root: Term | null): SourcedFact {
    const property = this.data.schema.property(triple.predicate);
    return this.factFor(
      [triple],
      {
        is: 'link',
        property,
        value: entityValue(this.data.entities.asObject(triple.object, property.words)),
      },
      root,
    );
  }

  private tidied(claim: Claim, { subject, predicate, object }: Triple): Claim {
    const field = claim.is === 'link' && fieldOf(claim.property.iri);
    if (!field || claim.value.is !== 'entity') return claim;
    const entity = tidyValue(claim.value.entity, {
      field,
      kind: this.data.senses(claim.property).object,
      subject: this.data.entities.of(subject),
      isDescribed: this.data.graph.about(object).length > 0,
      siblings: () => {
        const own = this.data.graph.about(subject);
        return own.length > MAX_PASSAGE_FACTS
          ? []
          : own.flatMap((other) =>
              other.predicate === predicate ? this.data.entities.of(other.object).text : [],
            );
      },
      locale: this.data.locale,
    });
    return { ...claim, value: { ...claim.value, entity } };
  }

  factFor(triples: SourcedFact['triples'], read: Claim, root: Term | null): SourcedFact {
    const claim = this.tidied(read, triples[0]);
    const [{ subject, predicate, object: term }] = triples;
    const property = claim.is === 'link' ? claim.property : this.data.schema.property(predicate);
    const sense = this.data.senses(property);
    const isProse =
      term.termType === 'Literal' &&
      term.value.trim() !== '' &&
      (holdsProse(property.words) || sense.object === 'prose');
    // Only prose about the root can stand alone: a reader takes it to be about the title.
    const prose = isProse && subject === root;
    const object = isProse
      ? {
          key: term.key,
          kind: 'text' as const,
          text: prose ? unwrapped(term.value).trim() : `“${oneLine(term.value)}”`,
        }
      : objectOf(claim, term.key);
    const isJoinable =
      claim.is === 'link'
        ? claim.value.is === 'entity' || claim.value.is === 'node' || claim.value.is === 'class'
        : claim.is !== 'constraint' && claim.is !== 'equivalent' && claim.expression.is === 'named';
    const ended =
      claim.is === 'link' && claim.period?.to && !this.data.entities.of(subject).ended ? 'ended' : '';
    const enclosure = this.data.entities.of(subject).sort === 'place' ? enclosureOf(property.words) : 0;
    // "an album by Ann" reads as one phrase.
    const isKind = /^\{subject\} is (by )?\{object\}$/.test(sense.identity);
    const event = enclosure > 0 ? 'located' : isKind ? 'kind' : sense.event;
    // A time and a role for each of several values would be a pile of parentheses.
    const isDetailed =
      claim.is === 'link' && claim.period?.at?.kind === 'date' && Boolean(claim.notes?.length);
    const run = [
      subject.key,
      sense.identity,
      enclosure,
      ended,
      claim.is === 'link' ? claim.value.is : '',
      // An infobox's engine may be a make or a size, which no one wording fits.
      ...(fieldOf(property.iri) === 'engine' ? [object.kind] : []),
      isJoinable ? '' : (sameDemands(claim) ?? sameExistence(claim) ?? triples[0].index),
    ].join(' ');
    return {
      subject: this.data.entities.of(subject),
      predicate: property.words,
      object,
      triples,
      claim: isProse ? { is: 'link', property, value: entityValue(object) } : claim,
      topic:
        claim.is !== 'link' ? 'identity' : isExternalIdentifier(property.iri) ? 'identifiers' : sense.topic,
      run,
      bundle:
        event && isSimple(claim)
          ? `${subject.key} ${event}`
          : isDetailed
            ? `${run} ${triples[0].index}`
            : run,
      runLength: 1,
      prose,
    };
  }
}
