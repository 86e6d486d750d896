import { expect, it } from 'vitest';
import { checkCoverage } from '../../src/check/coverage';
import { Wordings } from '../../src/lexicon/wordings';

const wordings = new Wordings({
  predicates: {
    'birth place': { words: [], cues: ['born'], before: [] },
    country: { words: [], cues: [], before: ['in'] },
  },
});

function verdict(text, subject, predicate, object, said = { subject, object }) {
  const spans = Object.entries(said).flatMap(([role, words]) =>
    text.includes(words)
      ? [{ fact: 0, role, start: text.indexOf(words), end: text.indexOf(words) + words.length }]
      : [],
  );
  const fact = { subject: { text: subject }, predicate, object: { text: object } };
  return checkCoverage([fact], { text, spans }, wordings)[0].verdict;
}

it.each([
  ['Ada was born in London.', 'Ada', 'birth place', 'London', 'confirmed'],
  ['Ada was born.', 'Ada', 'birth place', 'London', 'missing'],
  ['London is a birth place.', 'Ada', 'birth place', 'London', 'missing'],
  ['Ada died in London.', 'Ada', 'birth place', 'London', 'unverified'],
  ['Born Free is in London.', 'Born Free', 'birth place', 'London', 'unverified'],
  ['Leeds is in the UK.', 'Leeds', 'country', 'UK', 'confirmed'],
  ['Leeds is near the UK.', 'Leeds', 'country', 'UK', 'unverified'],
  ['Jaws was directed by Sam.', 'Jaws', 'director', 'Sam', 'confirmed'],
  ['Acme is operated by 5.', 'Acme', 'operating income', '5', 'unverified'],
  ['Acme is a product of Soap.', 'Acme', 'product', 'Soap', 'unverified'],
  ['Acme has a product of Soap.', 'Acme', 'product', 'Soap', 'confirmed'],
  ['Ely is an abbey.', 'Ely', 'is a', 'abbey', 'confirmed'],
])('“%s” against %s, %s, %s is %s', (text, subject, predicate, object, expected) => {
  expect(verdict(text, subject, predicate, object)).toBe(expected);
});

it('lets a pronoun stand for a subject, but not another name', () => {
  expect(
    verdict('She was born in London.', 'Ada', 'birth place', 'London', { subject: 'She', object: 'London' }),
  ).toBe('confirmed');
  expect(
    verdict('Bob was born in London.', 'Ada', 'birth place', 'London', { subject: 'Bob', object: 'London' }),
  ).toBe('missing');
});
