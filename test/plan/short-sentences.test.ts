import { expect, it } from 'vitest';
import { shortSentences } from '../../src/plan/short-sentences';

// A fact is three letters: subject, predicate and object. A predicate in upper case is a possessive.
it.each([
  ['apb aqc ard ase', 'apb aqc ard / ase'],
  ['apb bqc ard', 'apb bqc / ard'],
  ['apb bqc crd', 'apb bqc / crd'],
  ['apb cqd', 'apb / cqd'],
  ['apb apc apd aqe', 'apb apc apd / aqe'],
  ['aqe arf apb apc', 'aqe arf / apb apc'],
  ['aPb aQc aRd', 'aPb aQc / aRd'],
])('%s is broken as %s', (facts, expected) => {
  const all = facts
    .split(' ')
    .map((text) => ({ text, subject: { key: text[0] }, predicate: text[1], object: { key: text[2] } }));
  const sentences = shortSentences(all, ({ predicate }) => /[A-Z]/.test(predicate));
  expect(sentences.map((own) => own.map(({ text }) => text).join(' ')).join(' / ')).toBe(expected);
});
