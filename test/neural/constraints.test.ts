import { expect, it } from 'vitest';
import { Wordings } from '../../src/lexicon/wordings';
import { BLOCKED } from '../../src/neural/automaton';
import { Constraints, itemsOf } from '../../src/neural/constraints';
import { UNWORDED } from '../../src/neural/fact-rule';
import { passageInput } from '../../src/neural/passage-input';
import { UNNAMED } from '../../src/neural/sentence-rules';
import { loadVocabulary } from '../../src/runtime/model-files';

const vocabulary = loadVocabulary('models');
const country = { words: ['located'], cues: ['located'], before: ['in'] };
const constraints = new Constraints(vocabulary, new Wordings({ predicates: { country } }));

const entity = (text, more) => ({ key: text, text, kind: 'name', ...more });
const [MILL, ANN, BO] = [
  entity('Mill', { person: false }),
  entity('Ann', { person: true }),
  entity('Bo', { person: true, gender: 'male' }),
];
const fact = (subject, predicate, object, phrase) => ({ subject, predicate, object: entity(object), phrase });

/** Runs a text, in which a digit is a slot and "." a break, through its plan's automata. */
function follow(plan, text) {
  const input = passageInput(plan, vocabulary);
  const rows = constraints.rowsOf(input);
  let [cost, states] = [0, []];
  const chosen = text.split(' . ').map((sentence, number) => {
    const { columns, rules } = rows[number];
    const own = sentence
      .split(' ')
      .map((word) => columns.findIndex(({ item }) => String(item.word ?? item.slot) === word));
    for (const column of [...own, 0])
      states = rules.map(({ automaton: { size, moves, kinds, costs }, symbols }, i) => {
        const state = states[i] ?? 0;
        cost += column < 0 ? BLOCKED : costs[state * kinds + Math.min(column, kinds - 1)];
        return moves[symbols[column] * size + state];
      });
    return own;
  });
  return { cost: Math.min(cost, BLOCKED), items: itemsOf(chosen, rows, input) };
}

const PLANS = {
  country: [[fact(MILL, 'country', 'Peru')]],
  product: [[fact(MILL, 'product', 'Soap')]],
  phrase: [[fact(MILL, 'builder', 'Acme', ['was', 'built', 'by'])]],
  values: [[fact(MILL, 'country', 'Peru'), fact(MILL, 'country', 'Chile')]],
  person: [[fact(ANN, 'country', 'Peru')]],
  ...Object.fromEntries(
    Object.entries({ it: MILL, nobody: ANN, unknown: entity('Kim'), he: BO }).map(([name, subject]) => [
      name,
      [[fact(subject, 'country', 'Peru')], [fact(subject, 'country', 'Chile')]],
    ]),
  ),
};

it.each([
  ['country', 'the country of 0 is 1', 0],
  ['country', '0 is located at 1', 0],
  ['country', '0 is in the 1', 0],
  ['country', 'in 0 is 1', UNWORDED],
  ['country', '0 is located', UNNAMED],
  ['country', '0 1 is located', BLOCKED],
  ['country', '0 is in the a 1', BLOCKED],
  ['country', ', 0 is in 1', BLOCKED],
  ['country', "the 's 0 is in 1", BLOCKED],
  ['country', '0 was born in 1', BLOCKED],
  ['country', `0 ${'is and '.repeat(9)}in 1`, BLOCKED],
  ['product', "0 's product is 1", 0],
  ['product', '0 is a product of 1', UNWORDED],
  ['phrase', '0 , built by 1', 0],
  ['phrase', '0 was built in 1', UNWORDED],
  ['values', '0 is located in 1 and 2', 0],
  ['values', '0 is located in 2 and 1', BLOCKED],
  ['country', '0 , which is in 1', 0],
  ['person', '0 , which is in 1', BLOCKED],
  ['it', '0 is in 1 . it is in 2', 0],
  ['it', 'in 1 is 0 . it is in 2', BLOCKED],
  ['it', '0 is in 1 . he is in 2', BLOCKED],
  ['unknown', '0 is in 1 . it is in 2', BLOCKED],
  ['nobody', '0 is in 1 . it is in 2', BLOCKED],
  ['nobody', '0 is in 1 . he is in 2', BLOCKED],
  ['he', '0 is in 1 . he is in 2', 0],
])('%s: "%s" costs %d', (plan, text, cost) => {
  expect(follow(PLANS[plan], text).cost).toBe(cost);
});

it('gives a pronoun the slot that it means', () => {
  expect(follow(PLANS.he, '0 is in 1 . he is in 2').items[0]).toEqual({ word: 'he', slot: 0 });
});
