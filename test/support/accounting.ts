import { expect } from 'vitest';

/** Each triple is said or shown, or has a reason; and what is said is in a sentence, once. The article on its object may say it again. */
export function expectAccountedFor({ triples, facts, descriptions }) {
  const sentences = descriptions.flatMap((description) => description.sentences);
  const inSentences = sentences.flatMap((sentence) => sentence.triples);
  const missed = new Set(facts.flatMap((fact) => (fact.verdict === 'missing' ? fact.triples : [])));
  const isLost = ({ status, reason }, i) =>
    (reason === 'omitted' && !missed.has(i)) || (status === 'said' && !inSentences.includes(i));
  expect(triples.filter(isLost)).toEqual([]);
  const hasOpening = new Set(descriptions.flatMap((one) => (one.subject || one.members ? [] : [one.group])));
  const once = descriptions.flatMap(({ subject, group, sentences: own }) =>
    own
      .flatMap((sentence) => sentence.triples)
      .filter((i) => triples[i].object !== subject && !(subject && hasOpening.has(group))),
  );
  expect(once).toEqual([...new Set(once)]);
  expect(sentences.filter(({ text }) => text.trim() === '')).toEqual([]);
}
