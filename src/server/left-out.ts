import { TOPICS } from '../content/meaning';
import type { Fact } from '../content/fact';
import type { Edited } from '../describe/edits';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import type { Answers } from '../protocol/questions';
import { inViewOrder } from './positions';

const LONGEST_VALUE = 200;

/**
 * Every triple that is left out, once: with the others of its fact where it has one, else by itself. What is about
 * the subject itself comes first, in the order of the text's topics.
 */
export function leftOut(source: Source, { selection, hidden }: Edited, result: Result): Answers['left-out'] {
  const { content } = source;
  const numbers = new Map(inViewOrder(selection.triples).map((triple, i) => [triple, i]));
  const reasons = new Map([...numbers].map(([triple, i]) => [triple, result.triples[i]?.reason]));
  const rows: (Answers['left-out'][number] & { rank: number })[] = [];

  const add = (fact: Fact): void => {
    const [first] = fact.triples;
    const reason = reasons.get(first);
    if (!reason) return;
    const own = fact.triples.filter((triple) => reasons.get(triple) && reasons.delete(triple));
    const { text } = fact.object;
    const language =
      reason === 'other-language' && first.object.termType === 'Literal' ? ` (${first.object.language})` : '';
    const link =
      fact.subject.key === first.subject.key && source.isStatement(first.subject)
        ? source.whole.ownership.link(first.subject)
        : undefined;
    const isAside =
      fact.subject.key !== selection.subject?.key || (own.length === 1 && source.isStatement(first.object));
    rows.push({
      reason,
      triples: own.flatMap((triple) => numbers.get(triple) ?? []),
      words: {
        subject: link ? `${content.schema.property(link.predicate).words}:` : fact.subject.text,
        predicate: fact.predicate,
        object: (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text) + language,
      },
      rank: Number(isAside) * TOPICS.length + TOPICS.indexOf(fact.topic),
    });
  };
  [...selection.facts, ...hidden].forEach(add);
  for (const [triple, reason] of reasons) if (reason) add(source.factAlone(triple, selection.subject));
  return rows
    .sort((a, b) => a.rank - b.rank)
    .map(({ reason, triples, words }) => ({ reason, triples, words }));
}
