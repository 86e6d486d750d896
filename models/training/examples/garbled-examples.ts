import type { Random } from '../../../bench/random';
import { hypothesisOf, plainName } from '../../../src/check/question';
import { Cast } from '../../../src/check/reader/cast';
import { SYMMETRIC } from '../../../src/check/reader/word-lists';
import { contentWordsOf } from '../../../src/content/words/words';
import { overlap, type Example, type TrueText, type WordedFact } from './verifier-examples';

// S is the subject, O the object, L the label, W the fact's wording, X another relation's, and C a true clause about S.
const LABELLED = {
  right: [
    'The L of S is O.',
    'O is the L of S.',
    'S has the L O.',
    'S has the L of O.',
    'S C and the L is O.',
    'S C and has O as its L.',
    'O is the L of S, which C.',
  ],
  wrong: [
    'S is the L of O.',
    'S is a L of O.',
    'S C and is the L of O.',
    'S C and was L for O.',
    'The L of O is S.',
    'O has the L S, which C.',
    'S, which C, is the L of O.',
  ],
};
const WORDED = {
  right: ['S W O.', 'S C and W O.', 'S W O and C.', 'S, which W O, C.', 'S, who C, W O.', 'S C. It W O.'],
  wrong: [
    'S X O.',
    'S C and X O.',
    'S X O and C.',
    'S, which X O, C.',
    'S, who C, X O.',
    'S C. It X O.',
    'S C and O.',
    'O W S, which C.',
  ],
};
const UNRELATED = ['S is a O.', 'S, a O, C.', 'S is a O and C.', 'S C and is a O.', 'S is a O which C.'];

/** For these, "is a" does say the relation. */
const KIND =
  /type|kind|class|categor|occupation|profession|office|position|title|status|course|national|background|instance|role|rank|form|style|citizen|ethnic|religio|sex|gender|instrument|member|famil|genus|order|division|ingredient|variation|related/i;

function verbalOf({ wordings }: WordedFact): string | undefined {
  return wordings.map((wording) => /^\{subject\} (.+) \{object\}$/.exec(wording)?.[1]).find(Boolean);
}

/**
 * A true and a false sentence in the manner of a small generator, which copies labels, turns them round, and puts a
 * relation that it knows in the place of one that it does not. `familiar` draws such a relation.
 */
export function garbledExamples(
  { facts }: TrueText,
  fact: WordedFact,
  familiar: () => WordedFact,
  random: Random,
): Example[] {
  const nameOf = (one: WordedFact, role: 'subject' | 'object'): string => plainName(new Cast().of(one[role]));
  const sibling = random
    .shuffled(facts)
    .find(
      (one) =>
        one.subject.key === fact.subject.key &&
        one.object.key !== fact.object.key &&
        !overlap(one, fact) &&
        verbalOf(one),
    );
  const other = Array.from({ length: 20 }, familiar).find(
    (one) =>
      verbalOf(one) && !overlap(one, fact) && (one.object.kind === 'name') === (fact.object.kind === 'name'),
  );
  const isNoun = fact.wordings.at(-1)?.startsWith(`{subject}'s ${fact.predicate} is`);
  const isTwoWay = contentWordsOf(`${fact.predicate} ${fact.wordings.join(' ')}`).some((word) =>
    SYMMETRIC.has(word),
  );
  const parts: Partial<Record<string, string>> = {
    S: nameOf(fact, 'subject'),
    O: nameOf(fact, 'object'),
    L: isNoun ? fact.predicate : undefined,
    W: verbalOf(fact),
    X: other && verbalOf(other),
    C: sibling && `${verbalOf(sibling)} ${nameOf(sibling, 'object')}`,
  };
  const SLOT = /\b[SOLWXC]\b/g;
  const sentence = (patterns: readonly string[]): string | undefined =>
    random
      .shuffled(patterns)
      .find((pattern) => pattern.match(SLOT)?.every((slot) => parts[slot]))
      ?.replace(SLOT, (slot) => parts[slot] ?? '');
  const isName = fact.object.kind === 'name';
  const wrong = [
    ...(isName && !isTwoWay && !fact.wordings.some((one) => /is an? .* of \{object/.test(one))
      ? LABELLED.wrong
      : []),
    ...WORDED.wrong.filter((pattern) => !pattern.startsWith('O') || (isName && !isTwoWay)),
    ...(isName && !KIND.test(fact.predicate) && !fact.wordings.includes('{subject} is {object}')
      ? UNRELATED
      : []),
  ];
  const hypothesis = hypothesisOf(fact.wordings[0] ?? '', fact.predicate, parts.S ?? '', parts.O ?? '');
  return [sentence([...LABELLED.right, ...WORDED.right]), sentence(wrong), sentence(wrong)].flatMap(
    (premise, i) => (premise && (i < 2 || random.chance(0.5)) ? { premise, hypothesis, holds: i === 0 } : []),
  );
}
