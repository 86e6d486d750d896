import { expect, it } from 'vitest';
import { OBJECT_KINDS, TOPICS } from '../../src/content/meaning';
import { ENTRY_FILES } from '../../src/lexicon/built-in';
import { parseFrame } from '../../src/lexicon/frame';
import { Lexicon } from '../../src/lexicon/lexicon';
import valueKinds from '../../src/lexicon/value-kinds.json';
import { phrase } from '../../src/phrasing/phrase';

const entries = ENTRY_FILES.flatMap((file) => Object.values(file.entries));
const wordings = entries.flatMap((entry) => [
  ...entry.say,
  ...Object.values(entry.for ?? {}),
  ...(entry.when ?? []).map(({ say }) => say),
]);

function realised(wording, ...objects) {
  const property = { iri: 'a:p', words: 'p', equivalents: [], parents: [] };
  const facts = objects.map((text) => {
    const object = wording.includes('{object}')
      ? { key: text, text, kind: 'name' }
      : { key: text, text: 'true', kind: 'flag' };
    return {
      subject: { key: 's', text: 'Sam', kind: 'name' },
      object,
      run: '',
      runLength: 1,
      claim: { is: 'link', property, value: { is: 'entity', entity: object } },
    };
  });
  return phrase([facts], new Lexicon(new Map([['a:p', { say: [wording] }]])), 'en-US')[0].text;
}

it('has at least 1,500 entries, each with a known kind and topic', () => {
  expect(entries.length).toBeGreaterThanOrEqual(1500);
  expect(
    entries.filter(({ object, topic }) => !OBJECT_KINDS.includes(object) || !TOPICS.includes(topic)),
  ).toEqual([]);
});

it('has wordings only for kinds of values that can be told', () => {
  const kinds = [...Object.keys(valueKinds), 'country', 'demonym', 'noun', 'other', 'language'];
  expect(entries.flatMap(({ when = [] }) => when).filter(({ value }) => !kinds.includes(value))).toEqual([]);
});

it('realises every wording as it is written', () => {
  const differs = (wording) =>
    realised(wording, 'Oz') !== `${wording.replace('{subject}', 'Sam').replace('{object}', 'Oz')}.`;
  expect(wordings.filter(differs)).toEqual([]);
});

it('realises every wording with two values, and a possessive then agrees', () => {
  const texts = wordings
    .filter((wording) => wording.includes('{object}'))
    .map((wording) => realised(wording, 'Oz', 'Pi'));
  expect(
    texts.filter((text) => !text.includes('Oz and Pi') || /^Sam's \S+[^sui]s (is|was) /.test(text)),
  ).toEqual([]);
});

it.each([
  ['{subject} is mentored by {object}.', 'Sam is mentored by Oz.'],
  ['{object} mentors {subject}', 'Oz mentors Sam.'],
  ['The mentor of {subject} is {object}', "Sam's mentor is Oz."],
  ['{subject} retweets {object}', 'Sam retweets Oz.'],
  [
    '(S (NP {subject}) (VP (VBZ is) (VP (VBN mentored) (PP (IN by) (NP {object})))) (. .))',
    'Sam is mentored by Oz.',
  ],
])("takes an author's %s", (wording, text) => {
  expect(realised(wording, 'Oz')).toBe(text);
});

it.each([
  ['is mentored by {object}', /needs \{subject\} once/],
  ['{subject} likes {thing}', /needs \{subject\} once/],
  ['{subject} mentor {object}', /a verb such as/],
  ['(S (NP {subject}) (VP (VBZ likes) (NP {object}))', /brackets/],
])('refuses %s', (wording, message) => {
  expect(() => parseFrame(wording)).toThrow(message);
});

it('refuses a modal without a verb', () => {
  expect(() => parseFrame('{subject} can {object}')).toThrow('a verb must follow “can”');
});
