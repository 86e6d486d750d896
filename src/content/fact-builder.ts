import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { PERIOD, type Entity, type Fact } from './fact';
import { attributionOf } from './datasets/disagreements';
import { fieldOf } from './dbpedia/pages';
import { tidyValue } from './dbpedia/values';
import { isExternalIdentifier } from './names/known-terms';
import { withLabelUnits } from './values/label-units';
import { oneLine } from './names/labels';
import { entityValue, isSimple, summaryOf, type Claim, type Link, type Property } from './meaning';
import { objectOf, standsApart } from './values/objects';
import { enclosureOf, holdsProse } from './predicates';
import type { Data } from './reading';
import { runKeyOf, summaryOfRule } from './rules/rules';
import { isOnlyQueryOf } from './shacl/queries';
import { withShortLabels } from './names/short-labels';
import { textTripleOf } from './folding/text-nodes';
import { quotedTextIn, textIn } from './values/wrapped-text';

function summaryEntity(claim: Claim, key: string): Entity {
  if (claim.is === 'link' && claim.value.is === 'entity') return claim.value.entity;
  const text = claim.is === 'link' ? summaryOf(claim.value) : summaryOfRule(claim);
  return { key, text, kind: 'text' };
}

function attributed(claim: Claim, sources: readonly Link[]): Claim {
  return claim.is === 'link' && sources.length > 0
    ? { ...claim, notes: [...(claim.notes ?? []), ...sources] }
    : claim;
}

/** A quotation has its sources in its label. */
function withSources(label: string | undefined, sources: readonly Link[]): string | undefined {
  const names = sources.map(({ value }) => summaryOf(value)).join(' and ');
  return names ? `${label ? `${label}, according` : 'According'} to ${names}` : label;
}

/** Makes facts of claims, with the keys that decide which of them are said together. */
export class FactBuilder {
  constructor(private readonly data: Data) {}

  /** A triple as a fact by itself. */
  factOf(triple: Triple, root: Term | null): Fact {
    const property = this.data.schema.property(triple.predicate);
    const value = entityValue(objectOf(triple, this.data));
    return this.factFor([triple], { is: 'link', property, value }, root);
  }

  private tidied(claim: Claim): Claim {
    const field = claim.is === 'link' && fieldOf(claim.property.iri);
    if (!field || claim.value.is !== 'entity') return claim;
    const kind = this.data.senses(claim.property).object;
    const entity = tidyValue(claim.value.entity, { field, kind, locale: this.data.locale });
    return { ...claim, value: { ...claim.value, entity } };
  }

  /** Takes out of a label what the subject's class says already, and a unit, which goes to the value. */
  private shortened(claim: Claim, subject: Term): Claim {
    if (claim.is !== 'link') return claim;
    const { graph, schema } = this.data;
    const siblings = (): Property[] =>
      graph.predicatesOf(subject).map((predicate) => schema.property(predicate));
    return withLabelUnits(withShortLabels(claim, schema.classNounsOf(subject), siblings), this.data.senses);
  }

  /** "Example", or "Query of the rule's body" where the block is about another node than the description's subject. */
  private labelOf(property: Property, { kind }: Entity, node: Term | undefined): string | undefined {
    if (holdsProse(property.words) && !node && kind !== 'code') return undefined;
    const { noun, object } = this.data.senses(property);
    const own = (object !== 'prose' && noun) || property.words.replace(/^has /, '');
    const label = node ? `${own} of ${this.data.entities.of(node).text}` : own;
    return label.charAt(0).toUpperCase() + label.slice(1);
  }

  /** `stated` has the fact's subject and value, where the first of its triples does not. */
  factFor(triples: Fact['triples'], untidy: Claim, root: Term | null, stated = triples[0]): Fact {
    const { predicate, object: term } = stated;
    const subject = this.data.ownership.principalOf(stated.subject);
    const claim = this.shortened(this.tidied(untidy), subject);
    const sources = attributionOf(triples[0], this.data);
    const property = claim.is === 'link' ? claim.property : this.data.schema.property(predicate);
    const sense = this.data.senses(property);
    const literal = textTripleOf(stated, this.data)?.object ?? term;
    const read = summaryEntity(claim, term.key);
    const isBare =
      claim.is === 'link' && claim.value.is === 'entity' && !claim.period && !claim.notes?.length;
    const isApart = isBare && literal.termType === 'Literal' && standsApart(read);
    const isWritten = holdsProse(property.words) || sense.object === 'prose';
    const isProse =
      literal.termType === 'Literal' && literal.value.trim() !== '' && isBare && (isApart || isWritten);
    // A reader takes prose that stands alone to be about the title, so short prose about another node is quoted in a sentence.
    const isOwn = subject === root || (isProse && isOnlyQueryOf(root, subject, this.data));
    const prose = isProse && (isOwn || isApart);
    const text = isProse ? (prose ? quotedTextIn : textIn)(literal) : '';
    const object: Entity = !isProse
      ? read
      : isApart && read.kind === 'code'
        ? { ...read, text: text.replace(/^\s*\n/, '').trimEnd() }
        : { key: literal.key, kind: 'text', text: prose ? text.trim() : `“${oneLine(text)}”` };
    const kin =
      claim.is === 'link' ? (/^(entity|node|class)$/.test(claim.value.is) ? '' : undefined) : runKeyOf(claim);
    // Values that need different tenses cannot share a verb.
    const state = claim.is === 'link' && !this.data.entities.of(subject).ended && claim.period?.state;
    const enclosure = this.data.entities.of(subject).sort === 'place' ? enclosureOf(property.words) : 0;
    // "an album by Ann" reads as one phrase.
    const isKind = /^\{subject\} is (by )?\{object\}$/.test(sense.identity);
    const event = enclosure > 0 ? 'located' : isKind ? 'kind' : sense.event;
    // A time and a role for each of several values would be a pile of parentheses.
    const isDetailed =
      claim.is === 'link' && claim.period?.at?.kind === 'date' && Boolean(claim.notes?.length);
    const isEndOfPeriod =
      isSimple(claim) && /^(has )?(start|begin(ning)?|end)( date| time| year)?$/.test(property.words);
    const run = [
      subject.key,
      sense.identity,
      // A weight in kilograms and one in pounds are not two weights.
      ...(property.short ? [property.words, property.short] : []),
      enclosure,
      state || '',
      object.future && !state ? 'upcoming' : '',
      claim.is === 'link' && claim.denied ? 'denied' : '',
      claim.is === 'link' ? claim.value.is : '',
      // Each source gets a statement of its own, since “its populations are 240 and 260” would be false.
      sources.length > 0 ? triples[0].graphNames.join() : '',
      kin ?? triples[0].index,
    ].join(' ');
    return {
      subject: this.data.entities.of(subject),
      predicate: property.words,
      object,
      triples,
      claim: attributed(isProse ? { is: 'link', property, value: entityValue(object) } : claim, sources),
      topic:
        claim.is !== 'link'
          ? 'identity'
          : isExternalIdentifier(property.iri)
            ? 'identifiers'
            : (property.topic ?? sense.topic),
      run,
      bundle:
        event && isSimple(claim) && sources.length === 0
          ? `${subject.key} ${event}`
          : isEndOfPeriod
            ? `${subject.key} ${PERIOD}`
            : isDetailed
              ? `${run} ${triples[0].index}`
              : run,
      runLength: 1,
      prose,
      ...(prose && {
        label: withSources(this.labelOf(property, object, isOwn ? undefined : subject), sources),
      }),
    };
  }
}
