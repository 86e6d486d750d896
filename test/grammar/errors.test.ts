import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RealizationError, realize } from '../../src/grammar';
import { schema } from '../../src/grammar/english/schema';
import { clause, the, writing } from './phrases';
import { runs } from '../support/properties';

test.each([
  [null, 'description: expected an object with a "cat", found null'],
  [{ cat: 'toString' }, 'cat: expected one of "clause", '],
  [
    writing({ tense: 'pluperfect' }),
    'process.tense: expected one of "present", "past", "future", found "pluperfect"',
  ],
  [
    clause({ lex: 'go' }, { agent: the('dog', { numbr: 1 }) }),
    'participants.agent.numbr: unknown feature; use lex, ',
  ],
  [the('dog', { describer: ['old', 7] }), 'describer.1: expected an object with a "cat", found 7'],
  [the(' '), 'lex: expected some text'],
  [the('dog', { possessor: 'Ada' }), 'possessor: clashes with definite'],
  [
    writing({ voice: 'active' }, { form: 'past-participle' }),
    'process.voice: "active" clashes with "passive"',
  ],
  [writing({}, { form: 'finite', mood: 'imperative' }), 'form: an imperative has no other form'],
  [writing({ modal: 'can' }, { form: 'infinitive' }), 'process.modal: only a finite clause can have a modal'],
  [
    clause({ lex: 'go' }, { agent: 'Ada', sayer: 'Bo' }),
    'participants.sayer: has no place in this construction',
  ],
  [clause({ lex: 'go' }), 'participants: a finite clause needs a participant that can be its subject'],
  [clause({}, { agent: 'Ada' }), 'process.lex: the clause needs a verb'],
  [
    clause({ lex: 'see' }, { agent: 'Ada', affected: { cat: 'gap' } }),
    'participants.affected: a gap must lie in',
  ],
  [
    clause({ type: 'ascriptive', voice: 'passive' }, { carrier: 'Ada' }),
    'process.voice: this process type has no passive',
  ],
  [{ cat: 'coordination', conjuncts: [] }, 'conjuncts: a coordination needs at least one conjunct'],
])('bad description %#', (description, message) => {
  expect(() => realize(description)).toThrow(message);
});

function nested(depth) {
  let description = the('box');
  for (let level = 1; level < depth; level++) description = the('box', { qualifier: description });
  return description;
}

test('nesting stops at 200, and so does a cycle', () => {
  expect(realize(nested(200)).split(' ')).toHaveLength(400);
  expect(() => realize(nested(201))).toThrow('nested more than 200 deep');
  const cycle = the('box');
  cycle.qualifier = cycle;
  expect(() => realize(cycle)).toThrow('nested more than 200 deep');
});

test('a description that doubles at every level is refused', () => {
  let description = the('box');
  for (let level = 0; level < 60; level++)
    description = { cat: 'coordination', conjuncts: [description, description] };
  expect(() => realize(description)).toThrow('more than 200000 constituents');
});

test('a very long list is realised', () => {
  expect(realize({ cat: 'coordination', conjuncts: Array(50_000).fill('Ada') }).split(', ')).toHaveLength(
    50_000,
  );
});

test('the input is not changed, and gives the same sentence again', () => {
  const description = writing({ voice: 'passive' });
  const copy = structuredClone(description);
  expect(realize(description)).toBe(realize(description));
  expect(description).toEqual(copy);
});

const { description } = fc.letrec((tie) => {
  const value = (type) => {
    if (type === 'text') return fc.constantFrom('be', 'see', 'of', 'who', 'or');
    if (type === 'number') return fc.integer();
    if (type.among) return fc.constantFrom(...type.among);
    return type.features ? features(type.features) : tie('description');
  };
  const features = (types) =>
    fc
      .subarray(Object.keys(types), { maxLength: 5 })
      .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, value(types[key])]))));
  const required = {
    clause: { process: { lex: 'see' }, participants: { agent: 'Ada' } },
    pp: { prep: 'of' },
    fragment: { head: 'Ada' },
    coordination: { conjuncts: ['Ada', 'Bo'] },
    pronoun: {},
    gap: {},
    implicit: {},
  };
  const any = fc
    .constantFrom(...Object.keys(schema))
    .chain((cat) =>
      features(schema[cat]).map((given) => ({ ...(required[cat] ?? { lex: 'dog' }), ...given, cat })),
    );
  return { description: fc.oneof({ maxDepth: 3 }, fc.constant(the('dog')), { arbitrary: any, weight: 4 }) };
});

test('any well-typed description gives a tidy line or a RealizationError', () => {
  fc.assert(
    fc.property(description, (input) => {
      try {
        expect(realize(input)).not.toMatch(/,,|,\.(?!\.)| {2}|^ | $|undefined/);
      } catch (error) {
        if (!(error instanceof RealizationError)) throw error;
      }
    }),
    runs(3000),
  );
});

test('a comma yields to a dot that links', () => {
  expect(realize({ cat: 'common', lex: 'dog', ending: 'comma', link: 'dot' })).not.toContain(',');
});
