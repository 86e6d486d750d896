import { expect, it } from 'vitest';
import { planAccuracy, planBleu } from '../../bench/webnlg/plans';
import { ter } from '../../bench/webnlg/ter';

it.each([
  ['a b c d', ['a b c d'], 0],
  ['a x c d', ['a b c d'], 1 / 4],
  ['c d e a b', ['a b c d e'], 1 / 5],
  ['a b', ['x y z w', 'a c', ''], 1 / 3],
])('TER of “%s” against %j', (text, references, expected) => {
  expect(ter([{ text, references }])).toBeCloseTo(expected);
});

it('a plan is right if any reference has its order', () => {
  const entry = { triples: [[], [], []], references: [{ plan: [[0, 1], [2]] }, { plan: [[2, 1, 0]] }] };
  const items = [
    [2, 1, 0],
    [2, 0, 1],
  ].map((order) => ({ entry, order }));
  expect(planAccuracy(items)).toBe(0.5);
  expect(planBleu(items)).toBeCloseTo(100 * Math.sqrt(3 / 4));
});
