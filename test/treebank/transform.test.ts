import { expect, test } from 'vitest';
import { withoutAnnotation } from '../../bench/treebank/corpus';
import { shuffled } from '../../bench/treebank/abstraction';
import { realize } from '../../src/grammar';
import { regenerate } from '../../tools/treebank';

const trees = {
  '“Wool/silk”': '(NP (`` “) (NN Wool) (, /) (NN silk) (. ”))',
  "Many want a children's book.":
    "(S (NP-SBJ (JJ Many)) (VP (VBP want) (NP (DT a) (NNS children) (POS 's) (NN book))) (. .))",
  'The geese ate an apple.': '(S (NP-SBJ (DT The) (NNS geese)) (VP (VBD ate) (NP (DT an) (NN apple))) (. .))',
  'She has not been seen by them.':
    '(S (NP-SBJ-1 (PRP She)) (VP (VBZ has) (RB not) (VP (VBN been) (VP (VBN seen) (NP (-NONE- *-1)) (PP (IN by) (NP-LGS (PRP them)))))) (. .))',
  "What didn't he say we need?":
    "(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (RB n't) (NP-SBJ (PRP he)) (VP (VB say) (SBAR (-NONE- 0) (S (NP-SBJ (PRP we)) (VP (VBP need) (NP (-NONE- *T*-1))))))) (. ?))",
  'Mills, which are old, creak.':
    '(S (NP-SBJ (NP (NNS Mills)) (, ,) (SBAR (WHNP-1 (WDT which)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBP are) (ADJP-PRD (JJ old))))) (, ,)) (VP (VBP creak)) (. .))',
  '“It works,” said Ada.':
    "(SINV (`` “) (S-TPC-1 (NP-SBJ (PRP It)) (VP (VBZ works))) (, ,) ('' ”) (VP (VBD said) (S (-NONE- *T*-1))) (NP-SBJ (NNP Ada)) (. .))",
  'There are bigger looms.': '(S (NP-SBJ (EX There)) (VP (VBP are) (NP-PRD (JJR bigger) (NNS looms))) (. .))',
  'It is hard to weave.':
    '(S (NP-SBJ (NP (PRP It)) (S (-NONE- *EXP*-1))) (VP (VBZ is) (ADJP-PRD (JJ hard)) (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB weave))))) (. .))',
  'Wool was washed, dyed, and spun.':
    '(S (NP-SBJ (NN Wool)) (VP (VBD was) (VP (VBN washed) (, ,) (VBN dyed) (, ,) (CC and) (VBN spun))) (. .))',
  'Ada tries to read and to write.':
    '(S (NP-SBJ (NNP Ada)) (VP (VBZ tries) (S (VP (VP (TO to) (VP (VB read))) (CC and) (VP (TO to) (VP (VB write)))))) (. .))',
  'We ought to go.': '(S (NP-SBJ (PRP We)) (VP (MD ought) (S (VP (TO to) (VP (VB go))))) (. .))',
  'Do not touch his or her loom!':
    '(S-IMP (VP (VB Do) (RB not) (VP (VB touch) (NP (PRP$ his) (CC or) (PRP$ her) (NN loom)))) (. !))',
  "(a) Ada's black-and-white map (5%).":
    "(NP (LST (-LRB- -LRB-) (LS a) (-RRB- -RRB-)) (NP (NNP Ada) (POS 's)) (ADJP (JJ black) (HYPH -) (CC and) (HYPH -) (JJ white)) (NN map) (PRN (-LRB- -LRB-) (NP (CD 5) (NN %)) (-RRB- -RRB-)) (. .))",
  'A few days cost $5 [3,4].':
    '(S (NP-SBJ (DT A) (JJ few) (NNS days)) (VP (VBP cost) (NP ($ $) (CD 5) (-NONE- *U*)) (PRN (-LRB- [) (NP (CD 3) (, ,) (CD 4)) (-RRB- ]))) (. .))',
  'Yes, I did.': '(S (INTJ (UH Yes)) (, ,) (NP-SBJ (PRP I)) (VP (VBD did) (VP (-NONE- *?*))) (. .))',
  'They labelled and glorped it.':
    '(S (NP-SBJ (PRP They)) (VP (VBD labelled) (CC and) (VBD glorped) (NP (PRP it))) (. .))',
};

const described = (sentence) => regenerate(trees[sentence]).description;

test.each(Object.entries(trees))('%s', (sentence, tree) => {
  expect(regenerate(`( ${tree} )`).sentence).toBe(sentence);
  expect(regenerate(withoutAnnotation(tree)).sentence).toBe(sentence);
  expect(realize(shuffled(regenerate(tree).description, 7))).toBe(sentence);
});

test('auxiliaries, articles, inflections, capitals and the stop are not in the description', () => {
  expect(described('The geese ate an apple.')).toEqual({
    cat: 'clause',
    process: { type: 'material', lex: 'eat', tense: 'past' },
    participants: {
      agent: { cat: 'common', lex: 'goose', number: 'plural', definite: true },
      affected: { cat: 'common', lex: 'apple', definite: false },
    },
  });
  expect(described('She has not been seen by them.')).toEqual({
    cat: 'clause',
    process: {
      type: 'mental',
      lex: 'see',
      tense: 'present',
      perfect: true,
      voice: 'passive',
      polarity: 'negative',
    },
    participants: {
      processor: { cat: 'pronoun', number: 'plural' },
      phenomenon: { cat: 'pronoun', gender: 'feminine' },
    },
  });
});

test('a trace becomes a gap, and a pair of commas one feature', () => {
  expect(described("What didn't he say we need?").participants.message.participants.affected).toEqual({
    cat: 'gap',
  });
  const [relative] = described('Mills, which are old, creak.').participants.agent.qualifier;
  expect(relative).toMatchObject({
    mood: 'relative',
    setOff: 'comma',
    participants: { carrier: { cat: 'gap' } },
  });
  expect(relative.setOffSide).toBeUndefined();
});

test.each([
  ['The geese ate an apple.', { tense: 'present' }, 'The geese eat an apple.'],
  ['The geese ate an apple.', { tense: 'future' }, 'The geese will eat an apple.'],
  ['The geese ate an apple.', { polarity: 'negative' }, 'The geese did not eat an apple.'],
  ['The geese ate an apple.', { voice: 'passive' }, 'An apple was eaten by the geese.'],
  ['She has not been seen by them.', { voice: 'active' }, 'They have not seen her.'],
  ['She has not been seen by them.', { polarity: 'positive', tense: 'past' }, 'She had been seen by them.'],
  ["What didn't he say we need?", { polarity: 'positive', tense: 'present' }, 'What does he say we need?'],
  ['Wool was washed, dyed, and spun.', { tense: 'present' }, 'Wool is washed, dyed, and spun.'],
  ['It is hard to weave.', { polarity: 'negative' }, 'It is not hard to weave.'],
  ['Yes, I did.', { polarity: 'negative' }, 'Yes, I did not.'],
])('%s with %o', (sentence, change, expected) => {
  const description = described(sentence);
  Object.assign(description.process, change);
  expect(realize(description)).toBe(expected);
});

test.each([
  ['Mills, which are old, creak.', 'agent', 'singular', 'A mill, which is old, creaks.'],
  ['There are bigger looms.', 'existent', 'singular', 'There is a bigger loom.'],
  ['The geese ate an apple.', 'affected', 'plural', 'The geese ate apples.'],
  ['She has not been seen by them.', 'phenomenon', 'plural', 'They have not been seen by them.'],
])('%s with its %s %s', (sentence, role, number, expected) => {
  const description = described(sentence);
  Object.assign(description.participants[role], { number }, number === 'singular' && { definite: false });
  expect(realize(description)).toBe(expected);
});

test("a verb that disagrees with its noun is not copied, but one shows the number of 'some'", () => {
  expect(regenerate('(S (NP (NNS Dogs)) (VP (VBZ barks)))').sentence).toBe('Dogs bark');
  expect(regenerate('(S (NP (DT Some)) (VP (VBP bark)))').sentence).toBe('Some bark');
});
