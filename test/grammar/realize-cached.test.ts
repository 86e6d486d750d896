import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RealizationError, realizeCached, realizeWithSpans } from '../../src/grammar';
import { runs } from '../support/properties';
import { a, clause, plural, the } from './phrases';

const word = fc.oneof(
  fc.constantFrom('hour', 'unit', 'mouse', 'Acme Inc.', 'be', 'number', 'several', 'tell', '%', 'mRNA'),
  fc.constantFrom('"lex":"x"', '\ue0000', '$&', 'a\\', '\nline\n two ', '"', 'Zoë'),
  fc.string({ minLength: 1 }).filter((text) => text.trim() !== ''),
);

const telling = ([verb, owner, thing, kind, name, amount]) =>
  clause(
    { lex: verb, id: 'verb' },
    {
      agent: a(thing, { id: 'thing', qualifier: { cat: 'pp', prep: 'of', np: plural(kind) } }),
      affected: the(kind, { quantifier: { cat: 'word', lex: amount }, describer: name }),
      beneficiary: { cat: 'common', lex: 'son', possessor: plural(owner) },
    },
    { circumstance: { cat: 'pp', prep: 'at', np: { cat: 'proper', lex: name, id: 'name' } } },
  );

it('gives what a fresh realisation gives, whatever words the construction had before', () => {
  fc.assert(
    fc.property(fc.array(word, { minLength: 6, maxLength: 6 }), (words) => {
      expect(realizeCached(telling(words))).toEqual(realizeWithSpans(telling(words)));
    }),
    runs(400),
  );
});

it.each([' ', '\u00a0', '\n'])('rejects the blank word %j in a construction that it knows', (blank) => {
  expect(realizeCached(a('hour')).text).toMatch(/^an hour/i);
  expect(() => realizeCached(a(blank))).toThrow(RealizationError);
});
