// Axioms and constraints, which are told by their meaning.
import type { Triple } from '../rdf/graph';
import { RDF, SHACL } from '../rdf/vocabulary';
import type { Fact } from '../content/fact';
import { IT, type Wording } from './edit';
import type { Version } from './version';
import { sentenceOf } from './grammar-sentences';
import { NARROWER } from './value-words';

/** A longer stretch of old words is not put into the new sentence. */
const MOST_WORDS_REPLACED = 9;

/** The axiom or the constraint that a triple states, by its meaning. */
export function ruleOf(triple: Triple, version: Version): { text: string; triples: Triple[] } | undefined {
  if (
    version.isPart(triple.subject) ||
    (NARROWER.has(triple.predicate.value) && !version.isPart(triple.object))
  )
    return undefined;
  if (
    triple.predicate.value === `${RDF}type` &&
    !version.isPart(triple.object) &&
    !/Functional|Transitive|ymmetric|eflexive/.test(triple.object.value)
  )
    return undefined;
  if (triple.object.termType === 'Literal' && !triple.predicate.value.startsWith(SHACL)) return undefined;
  const { facts } = version.source.content.selectTogether(version.withParts([triple]));
  const rules = facts.filter(
    ({ claim }: Fact) => claim.is !== 'link' || /rdf-schema#(domain|range)$/.test(triple.predicate.value),
  );
  return rules.length > 0
    ? {
        text: rules.map((fact) => sentenceOf([fact], version)).join(' '),
        triples: rules.flatMap((fact) => fact.triples),
      }
    : undefined;
}

export function ruleWording(how: 'new' | 'changed' | 'dropped', text: string): Wording {
  const verb = how === 'dropped' ? 'no longer has this rule' : `has a ${how} rule`;
  return { say: (who) => (who === IT ? `${how} rule: ${text}` : `${who.name} ${verb}: ${text}`) };
}

/** "A ferry must have at least two names (previously “one name”)." */
export function withFormerWords(old: string, now: string): string {
  const [olds, news] = [old, now].map((text) => text.replace(/\.$/, '').split(' ')) as [string[], string[]];
  const start = olds.findIndex((word, i) => word !== news[i]);
  const end = olds.toReversed().findIndex((word, i) => word !== news.at(-1 - i));
  const gone = olds.slice(start, olds.length - end).join(' ');
  const isOneStretch =
    start >= 0 &&
    end >= 0 &&
    start + end < Math.min(olds.length, news.length) &&
    olds.length - start - end <= MOST_WORDS_REPLACED &&
    !/[“”,]/.test(gone);
  return isOneStretch
    ? `${news.toSpliced(news.length - end, 0, `(previously “${gone}”)`).join(' ')}.`
    : `${now} Previously: ${old}`;
}
