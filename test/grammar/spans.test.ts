import { expect, test } from 'vitest';
import { realizeWithSpans } from '../../src/grammar';
import { a, clause } from './phrases';

function spansOf(description) {
  const { text, spans } = realizeWithSpans(description);
  return spans.map(({ id, start, end }) => `${id}: ${text.slice(start, end)}`);
}

test('spans follow their constituents, and leave out the marks around them', () => {
  const song = { cat: 'proper', lex: '🎵 Loom', id: 'song', quoted: true };
  const agent = { cat: 'proper', lex: 'Ada', id: 'agent', apposition: a('engineer', { id: 'job' }) };
  expect(spansOf(clause({ lex: 'write', voice: 'passive', id: 'verb' }, { agent, affected: song }))).toEqual([
    'song: 🎵 Loom',
    'verb: written',
    'agent: Ada, an engineer',
    'job: an engineer',
  ]);
});

test("a possessor's span stops before the apostrophe", () => {
  const possessor = { cat: 'proper', lex: 'Ada', id: 'owner' };
  expect(spansOf({ cat: 'common', lex: 'loom', id: 'all', possessor })).toEqual([
    "all: Ada's loom",
    'owner: Ada',
  ]);
});

test('what is not said has no span, and an id may recur', () => {
  const name = { cat: 'proper', lex: 'Ada', id: 'name' };
  expect(
    spansOf(
      clause({ lex: 'give' }, { agent: { cat: 'implicit', id: 'none' }, affected: name, beneficiary: name }),
    ),
  ).toEqual(['name: Ada', 'name: Ada']);
});
