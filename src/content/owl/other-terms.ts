// How one class or property refers to another, where the other's name alone would not tell them apart.
import type { Term } from '../../rdf/terms';
import type { Entity } from '../fact';
import type { Views } from '../rules/structure';
import { wordsOf } from '../words/words';
import vocabularies from './vocabularies.json';

function vocabularyOf({ value }: Pick<Term, 'value'>): string | undefined {
  const address = value.replace(/^https?:\/\/(www\.)?/, '');
  return Object.entries(vocabularies).find(([start]) => address.startsWith(start))?.[1];
}

function hostOf({ value }: Pick<Term, 'value'>): string | undefined {
  return /^https?:\/\/(?:www\.)?([^/#]+)/.exec(value)?.[1];
}

/** Where a term is from: its vocabulary's name, else its namespace. */
export function sourceOfIri(value: string): string {
  return vocabularyOf({ value }) ?? value.replace(/^https?:\/\/(www\.)?|[#/][^#/]*$/g, '');
}

/** A term's name without what tells it from its namesakes. */
function bareName(term: Term, { labels, entities }: Views): string {
  return (
    labels.of(term) ??
    entities
      .of(term)
      .text.replace(/^“(.*)”$/, '$1')
      .replace(/ \(.*\)$/, '')
  );
}

function areNamesakes(a: Term, b: Term, data: Views): boolean {
  const [first, second] = [a, b].map((term) => wordsOf(bareName(term, data)).join(' '));
  return first === second;
}

/** "the FOAF class Agent", "the property of the same name at example.org". `subject` is the term that refers to it. */
export function otherTerm(term: Term, subject: Term, kind: 'class' | 'property', data: Views): Entity {
  const entity = data.entities.of(term);
  const { key, value: address } = term;
  const vocabulary = vocabularyOf(term) === vocabularyOf(subject) ? undefined : vocabularyOf(term);
  const described = (text: string): Entity => ({ key, text, kind: 'name', person: false, address });
  if (!areNamesakes(term, subject, data))
    return vocabulary && entity.kind === 'name'
      ? described(`the ${vocabulary} ${kind} “${bareName(term, data)}”`)
      : entity;
  // Several namesakes in one sentence are a mouthful. As addresses, they go to the details.
  const asAddress: Entity = { key, text: address, kind: 'code' };
  if (
    data.graph
      .about(subject)
      .some(
        ({ object }) =>
          object !== term &&
          object.termType === 'NamedNode' &&
          object !== subject &&
          areNamesakes(object, subject, data),
      )
  )
    return asAddress;
  if (vocabulary) return described(`the ${vocabulary} ${kind} of the same name`);
  const host = hostOf(term);
  if (host && host !== hostOf(subject)) return described(`the ${kind} of the same name at ${host}`);
  return entity.text === data.entities.of(subject).text ? asAddress : entity;
}
