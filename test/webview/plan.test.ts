import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writable } from '../../src/plan/author-plan';
import { Plan } from '../../webview/plan';

const planOf = (...passages) =>
  new Plan(
    passages.flatMap((rows, passage) => rows.map((facts) => ({ facts, passage }))),
    [],
    [9],
  );

it('walks a fact down through every place', () => {
  const seen = [];
  for (let plan = planOf([[1, 2], [3]]); (plan = plan.stepFact(1, 1));)
    seen.push(JSON.stringify(plan.state.passages[0]));
  expect(seen).toEqual(['[[2,1],[3]]', '[[2],[1],[3]]', '[[2],[1,3]]', '[[2],[3,1]]', '[[2],[3],[1]]']);
});

it('moves a sentence into the next paragraph', () => {
  expect(planOf([[1], [2]], [[3]]).stepSentence(1, 1).state.passages).toEqual([[[1]], [[3], [2]]]);
});

it('joins nothing to a quotation, and steps over it', () => {
  const plan = planOf([[1]], [[9]]);
  expect(plan.merge(1)).toBeUndefined();
  expect(plan.stepFact(1, 1).state.passages.flat()).toEqual([[9], [1]]);
});

it("moves an author's sentence only as a whole, and hides a part of it", () => {
  const plan = new Plan(
    [[1, 2], [3]].map((facts) => ({ facts, passage: 0 })),
    [],
    [],
    [1, 2],
  );
  expect([plan.split(2), plan.merge(1), plan.stepFact(1, 1)]).toEqual([undefined, undefined, undefined]);
  expect(plan.stepFact(3, -1).state.passages).toEqual([[[3], [1, 2]]]);
  expect(plan.hide([2]).state).toEqual({ passages: [[[1], [3]]], hidden: [2] });
});

it('makes no sentence longer than the models know', () => {
  expect(
    planOf([
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ]).merge(1),
  ).toBeUndefined();
});

it('neither loses nor doubles a fact, and is written in the order that it shows', () => {
  const edits = [
    (plan, fact) => plan.stepFact(fact, 1),
    (plan, fact) => plan.stepFact(fact, -1),
    (plan, fact) => plan.stepSentence(plan.find(fact).sentence, 1),
    (plan, fact) => plan.split(fact),
    (plan, fact) => plan.merge(plan.find(fact).sentence),
    (plan, fact) => plan.hide([fact]),
  ];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...edits), fc.integer({ min: 1, max: 9 })), {
        maxLength: 40,
        size: 'max',
      }),
      (steps) => {
        let plan = planOf(
          [
            [1, 2],
            [3, 4, 5],
          ],
          [[9]],
          [[6, 7], [8]],
        );
        for (const [edit, fact] of steps)
          plan = (plan.hidden.includes(fact) ? plan.bringBack(fact) : edit(plan, fact)) ?? plan;
        const { passages, hidden } = plan.state;
        expect([...passages.flat(2), ...hidden].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
        const written = writable(
          passages.map((rows) => rows.map((facts) => facts.map((id) => ({ id, prose: id === 9 })))),
        );
        expect(written.flat().map((facts) => facts.map(({ id }) => id))).toEqual(passages.flat());
        expect(written.every((passage) => passage.flat().length <= 7)).toBe(true);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
