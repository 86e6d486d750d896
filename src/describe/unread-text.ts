import type { Judgement } from '../check/judgement';
import { holdsProse } from '../content/predicates';
import type { SourcedFact } from '../content/selection';
import { phrase } from '../phrasing/phrase';
import { drafted, type JudgedSentence } from './judge';
import type { Source } from './source';
import type { Sentences } from './planning';

const CONFIRMED: Judgement = { verdict: 'confirmed' };

/** The subject's own comment or definition speaks for itself. Other prose, such as an example, and code need a label. */
function labelOf({ predicate, subject, object, namesSubject }: SourcedFact): string {
  if (holdsProse(predicate) && !namesSubject && object.kind !== 'code') return '';
  const noun = predicate.replace(/^has /, '');
  const label = namesSubject ? `${noun} of ${subject.text}` : noun;
  return `${label.charAt(0).toUpperCase()}${label.slice(1)}:${object.kind === 'code' ? '\n' : ' '}`;
}

export function verbatim(fact: SourcedFact): JudgedSentence {
  const label = labelOf(fact);
  const text = label + fact.object.text;
  const spans = [{ fact: 0, role: 'object' as const, start: label.length, end: text.length }];
  return { text, spans, engine: 'verbatim', facts: [fact], judgements: [CONFIRMED] };
}

/** The checker's time grows with the square of a sentence's values, and a list this long is all values. */
const MOST_TRIPLES_READ = 300;
const MOST_CHARACTERS_READ = 20_000;

export function isTooLongToRead(facts: SourcedFact[]): boolean {
  return facts.some(
    ({ triples, object, prose }) =>
      triples.length > MOST_TRIPLES_READ || (!prose && object.text.length > MOST_CHARACTERS_READ),
  );
}

/** The text of a passage that no model and no checker sees: the author's prose, or the grammar's very long list. */
export function unreadText(passage: Sentences, { lexicon, locale }: Source): JudgedSentence[] | undefined {
  const prose = passage.flat().find((fact) => fact.prose);
  if (prose) return [verbatim(prose)];
  const [facts] = passage;
  if (!facts || !isTooLongToRead(facts)) return undefined;
  const judgements = facts.map(() => CONFIRMED);
  return phrase([facts], lexicon, locale).map((one) => ({ ...drafted(one, facts, 'grammar'), judgements }));
}
