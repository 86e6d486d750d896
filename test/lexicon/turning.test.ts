import { expect, it } from 'vitest';
import { Lexicon } from '../../src/lexicon/lexicon';

function turnedBy(say, more = {}) {
  const lexicon = new Lexicon(new Map([['a:p', { say: [say] }]]));
  const property = { iri: 'a:p', words: 'p', equivalents: [], parents: [], isTurned: true, ...more };
  return [lexicon.wordingOf(property, 'other').frame.wording, lexicon.senses(property).canTurn];
}

it.each([
  ['{subject} was published by {object}', '{subject} published {object}'],
  ['{subject} was last carried out by {object}', '{subject} last carried out {object}'],
  ['{subject} uses the tool {object}', '{subject} is used by {object}'],
  ['{subject} can observe {object}', '{subject} can be observed by {object}'],
  ['{subject} is part of {object}', '{subject} includes {object}'],
  ['{subject} belongs to the category {object}', '{subject} includes {object}'],
  ['{subject} is a member of {object}', "{subject}'s members include {object}"],
  ["{subject}'s publisher is {object}", '{subject} is a publisher of {object}'],
  ['{object} mentors {subject}', '{subject} mentors {object}'],
])('says “%s” of its object', (say, wording) => {
  expect(turnedBy(say)).toEqual([wording, true]);
});

it('says "the" only of an only value', () => {
  expect(turnedBy("{subject}'s publisher is {object}", { isOnlyValue: true })[0]).toBe(
    '{subject} is the publisher of {object}',
  );
});

it.each([
  'is sorted by',
  'reports to',
  'belongs to',
  'resembles',
  'belongs to the customer',
  'is described in the language',
])('cannot turn “%s”', (words) => {
  expect(turnedBy(`{subject} ${words} {object}`)).toEqual([`{object} ${words} {subject}`, false]);
});
