import { expect, test } from 'vitest';
import { linearizer } from '../../src/grammar/unifier/linearize';
import { load } from '../../src/grammar/unifier/load';
import { same } from '../../src/grammar/unifier/rule';

const schema = {
  pair: { cat: 'text', order: 'text', left: { one: 'atom' }, right: { one: 'atom' } },
  atom: { cat: 'text', lex: 'text', tone: 'text' },
};

/** Runs a grammar for a language that is not English. */
function run(pair, input) {
  const events = linearizer(
    { pair: [{ pattern: ['left', 'right'] }, pair], atom: [] },
    [],
  )(load({ cat: 'pair', ...input }, schema));
  return events
    .filter(({ kind }) => kind === 'word')
    .map(({ node }) => `${node.text('lex')}${node.text('tone') ?? ''}`)
    .join(' ');
}

const high = { cat: 'atom', lex: 'ka', tone: '1' };
const harmony = { unify: { 'left.tone': same('right.tone') } };

test('a shared path carries a value either way', () => {
  expect(run(harmony, { left: high, right: 'mo' })).toBe('ka1 mo1');
  expect(run(harmony, { left: 'mo', right: high })).toBe('mo1 ka1');
});

test('a clash names both paths and both values', () => {
  expect(() => run(harmony, { left: high, right: { ...high, tone: '2' } })).toThrow(
    'right.tone: "2" clashes with "1" at left.tone',
  );
});

test('a default yields to the input', () => {
  expect(run({ defaults: { 'left.tone': '3', 'right.tone': '3' } }, { left: high, right: 'mo' })).toBe(
    'ka1 mo3',
  );
});

test('an index picks one alternative', () => {
  const rule = { index: 'order', cases: { reversed: { pattern: ['right', 'left'] } } };
  expect(run(rule, { left: 'ka', right: 'mo', order: 'reversed' })).toBe('mo ka');
  expect(run(rule, { left: 'ka', right: 'mo', order: 'constructor' })).toBe('ka mo');
});

test('a failed alternative leaves nothing behind', () => {
  const failing = [{ pattern: ['right', 'left'] }, harmony, { unify: { 'right.tone': '2' } }];
  expect(run({ either: [failing, { unify: { 'right.tone': '4' } }] }, { left: high, right: 'mo' })).toBe(
    'ka1 mo4',
  );
  expect(() => run({ either: [failing] }, { left: high, right: 'mo' })).toThrow('"1" clashes with "2"');
});

test('a constituent in two slots is said at the first', () => {
  expect(
    run([{ unify: { topic: same('right') } }, { pattern: ['topic', 'left', 'right'] }], {
      left: 'ka',
      right: 'mo',
    }),
  ).toBe('mo ka');
});
