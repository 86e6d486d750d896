import type { WrittenSentence } from '../content/sentence';
import { rootsOf } from '../check/reader/roots';
import { tokensOf } from '../check/reader/tokens';

/** In words: what each fault is worth against a longer sentence. */
const COST = {
  word: 0.5,
  repeatedWord: 3,
  repeatedName: 4,
  mainClause: 1.5,
  sameOpening: 2,
};

const PRONOUN = /^(it|its|he|his|she|her|who|whose|which|that)$/i;

function namesIn({ text, spans }: WrittenSentence): { start: number; end: number; name: string }[] {
  const names = spans
    .filter(({ role }) => role !== 'predicate')
    .map(({ start, end }) => ({
      start,
      end,
      name: text
        .slice(start, end)
        .toLowerCase()
        .replace(/^the |'s$/g, ''),
    }));
  return [...new Map(names.map((one) => [one.start, one])).values()].filter(
    ({ name }) => !PRONOUN.test(name),
  );
}

/** How badly a true sentence reads after another. It only ranks wordings of the same facts. */
export function clumsinessOf(sentence: WrittenSentence, before?: WrittenSentence): number {
  const names = namesIn(sentence);
  const bare = names.reduce(
    (text, { start, end }) => text.slice(0, start) + '#'.padEnd(end - start) + text.slice(end),
    sentence.text,
  );
  const words = tokensOf(bare.replace(/(?<=# *)'s/g, ' of the'))
    .filter(({ key }) => key)
    .map(({ word }) => word);
  const roots = rootsOf(bare);
  const first = (one: WrittenSentence): string | undefined =>
    namesIn(one)
      .sort((a, b) => a.start - b.start)
      .find(({ start }) => start <= 'The '.length)?.name;
  const opening = ({ text }: WrittenSentence): string => /^(the )?\S+/i.exec(text)?.[0] ?? '';
  const isNamedAgain =
    before !== undefined && first(sentence) !== undefined && first(sentence) === first(before);
  return (
    COST.word * words.length +
    COST.repeatedWord * (roots.length - new Set(roots).size) +
    COST.repeatedName * (names.length - new Set(names.map(({ name }) => name)).size + Number(isNamedAgain)) +
    COST.mainClause * (bare.match(/ and (its|his|her|it|he|she) |, and (the |#)/g)?.length ?? 0) +
    COST.sameOpening * Number(before !== undefined && opening(before) === opening(sentence))
  );
}
