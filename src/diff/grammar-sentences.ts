// The grammar's sentences, taken apart so that they can tell of a change.
import { linkIn, type Entity, type Fact } from '../content/fact';
import { entityValue } from '../content/meaning';
import type { WrittenSentence } from '../content/sentence';
import { tagsOf } from '../content/words/word-classes';
import { marked } from '../markup/marked-text';
import { phrase } from '../phrasing/phrase';
import type { Triple } from '../rdf/graph';
import { RDF } from '../rdf/vocabulary';
import type { Version } from './version';
import { shortIri } from './words';
import { hasName } from './value-words';

/** Stands for the subject in a sentence that is to get another opening. */
const SUBJECT = 'Subject';

export function sentenceOf(facts: readonly Fact[], { source: { lexicon, locale } }: Version): string {
  const [sentence] = phrase(
    [facts.map((fact) => ({ ...fact, isUnderHeading: false, follows: undefined }))],
    lexicon,
    locale,
  );
  return marked(sentence as WrittenSentence);
}

/** What the grammar says after the subject, without the full stop. Undefined where its sentence starts otherwise. */
export function predicateOf(facts: readonly Fact[], version: Version): string | undefined {
  const { key, person, sort, noun, classes } = (facts[0] as Fact).subject;
  const subject: Entity = { key, person, sort, noun, classes, kind: 'name', text: SUBJECT };
  const text = sentenceOf(
    facts.map((fact) => ({ ...fact, subject })),
    version,
  );
  return text.startsWith(`${SUBJECT} `) ? text.slice(SUBJECT.length + 1).replace(/\.$/, '') : undefined;
}

/** A triple as a fact, with its value's IRI where that has no name. */
export function factOf(triple: Triple, version: Version): Fact {
  const fact = version.source.content.factOf(triple);
  const link = linkIn(fact);
  if (!link || hasName(triple.object, version) || triple.predicate.value === `${RDF}type`) return fact;
  const object: Entity = { key: fact.object.key, kind: 'code', text: shortIri(triple.object.value, version) };
  return { ...fact, object, claim: { is: 'link', ...link, value: entityValue(object) } };
}

/** "is in Oslo" as "is no longer in Oslo". What is past cannot end, so it is "no longer said to have" happened. */
export function withAdverb(predicate: string, adverb: string): string | undefined {
  const [verb = '', ...rest] = predicate.split(' ');
  if (/\b(and|but) (is|was|has|had)\b/.test(predicate) || rest[0] === 'not') return undefined;
  if (verb === 'was') return `is ${adverb} said to have been ${rest.join(' ')}`;
  if (/^(is|can|may|must)$/.test(verb)) return `${verb} ${adverb} ${rest.join(' ')}`;
  return verb === 'has' || tagsOf(verb).includes('VBZ') ? `${adverb} ${predicate}` : undefined;
}
