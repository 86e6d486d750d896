import { expect, test } from 'vitest';
import { realize } from '../../src/grammar';
import { indefiniteArticle } from '../../src/grammar/morphology/article';
import { inDegree } from '../../src/grammar/morphology/degree';
import { pluralOf } from '../../src/grammar/morphology/noun';
import { inflectVerb } from '../../src/grammar/morphology/verb';
import { clause } from './phrases';

test.each([
  'go goes went gone going',
  'have has had had having',
  'try tries tried tried trying',
  'die dies died died dying',
  'stop stops stopped stopped stopping',
  'visit visits visited visited visiting',
  'prefer prefers preferred preferred preferring',
  'offer offers offered offered offering',
  'limit limits limited limited limiting',
  'agree agrees agreed agreed agreeing',
  'panic panics panicked panicked panicking',
  'quiz quizzes quizzed quizzed quizzing',
  'relay relays relayed relayed relaying',
  'co-write co-writes co-wrote co-written co-writing',
  'remap remaps remapped remapped remapping',
  'found founds founded founded founding',
  'begin begins began begun beginning',
  'edit edits edited edited editing',
  'develop develops developed developed developing',
  'benefit benefits benefited benefited benefiting',
  'focus focuses focused focused focusing',
  'star stars starred starred starring',
  'fumper fumpers fumpered fumpered fumpering',
  'blog blogs blogged blogged blogging',
  'debut debuts debuted debuted debuting',
  'constructor constructors constructored constructored constructoring',
])('verb: %s', (row) => {
  const [lemma] = row.split(' ');
  expect(
    ['base', 'third', 'past', 'participle', 'ing'].map((form) => inflectVerb(lemma, form)).join(' '),
  ).toBe(row);
});

test('a final l doubles in British spelling only', () => {
  const travelled = clause({ lex: 'travel', tense: 'past' }, { agent: 'Ada' });
  expect(realize(travelled)).toBe('Ada traveled.');
  expect(realize({ ...travelled, style: { spelling: 'british' } })).toBe('Ada travelled.');
});

test.each([
  'child children',
  'city cities',
  'sheep sheep',
  'analysis analyses',
  'criterion criteria',
  'virus viruses',
  'status statuses',
  'CD CDs',
  'mRNA mRNAs',
  'German Germans',
  'human humans',
  'sister-in-law sisters-in-law',
  'photo photos',
  'roof roofs',
  'schema schemas',
  'genus genera',
  'campus campuses',
  'alias aliases',
  'album albums',
  'spouse spouses',
  'blorf blorfs',
  'email emails',
  'café cafés',
  'monarch monarchs',
  'epoch epochs',
  'chief chiefs',
  'index indices',
  'shaman shamans',
  'lens lenses',
  'stadium stadiums',
])('noun: %s', (row) => {
  const [singular, plural] = row.split(' ');
  expect(pluralOf(singular)).toBe(plural);
});

test('a compound inflects its head', () => {
  expect(['birth place', 'place of birth'].map(pluralOf)).toEqual(['birth places', 'places of birth']);
});

test.each([
  'good better',
  'large larger',
  'thin thinner',
  'red redder',
  'shy shyer',
  'simple simpler',
  'tired more tired',
  'modern more modern',
  'able more able',
])('degree: %s', (row) => {
  const [lemma, ...comparative] = row.split(' ');
  expect(inDegree(lemma, 'comparative', false)).toBe(comparative.join(' '));
});

test.each([
  'an hour',
  'an honorary',
  'a house',
  'a university',
  'an unidentified',
  'an uninhabited',
  'a European',
  'a one-way',
  'an onerous',
  'a 1:1',
  'an 8',
  'an 11',
  'an 18th',
  'a 110',
  'an 1890s',
  'an X-ray',
  'a U-turn',
  'an mRNA',
  'an shRNA',
  'an RDF',
  'a URL',
  'a NASA',
  'an HTML',
  'a Mr.',
  'an école',
  'a Ukrainian',
  'an umbrella',
  'an iPhone',
  'an α',
  'a UNESCO',
  'an OWL',
  'a user',
  'an urban',
  'an unusual',
  'a YouTube',
  'a McLaren',
])('article: %s', (row) => {
  const [article, word] = row.split(' ');
  expect(indefiniteArticle(word)).toBe(article);
});
