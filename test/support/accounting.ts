import { expect } from 'vitest';

/** Each triple is said or shown, or has a reason; and what is said is in a sentence, once. */
export function expectAccountedFor({ triples, facts, descriptions }) {
  const sentences = descriptions.flatMap((description) => description.sentences);
  const inSentences = sentences.flatMap((sentence) => sentence.triples);
  const missed = new Set(facts.flatMap((fact) => (fact.verdict === 'missing' ? fact.triples : [])));
  const isLost = ({ status, reason }, i) =>
    (reason === 'omitted' && !missed.has(i)) || (status === 'said' && !inSentences.includes(i));
  expect(triples.filter(isLost)).toEqual([]);
  expect(inSentences).toEqual([...new Set(inSentences)]);
  expect(sentences.filter(({ text }) => text.trim() === '')).toEqual([]);
}
