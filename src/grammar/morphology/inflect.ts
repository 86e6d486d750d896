import type { FeatureNode } from '../unifier/feature-node';
import { inDegree } from './degree';
import { verbText } from './finite-verb';
import forms from './forms.json';
import { pluralOf } from './noun';
import { numeralText } from './numeral';
import { table } from './table';

const personal = table(forms.personal);
const pronounCases = table(forms.pronounCases);
const demonstratives = table(forms.demonstratives);
const cases = ['subjective', 'objective', 'possessive', 'independent'];

function personalPronoun(word: FeatureNode): string | undefined {
  const key = `${word.text('person')} ${word.text('number')}`;
  const row = personal.get(key) ?? personal.get(`${key} ${word.text('gender')}`);
  const column = cases.indexOf(word.text('case') ?? '');
  return row?.[word.value('reflexive') && column < 2 ? cases.length : column];
}

/** A word's form. The indefinite article and the genitive depend on a neighbour, and are settled later. */
export function inflect(word: FeatureNode, british: boolean): string {
  const lex = word.text('lex') ?? '';
  const plural = word.value('number') === 'plural';
  switch (word.value('kind')) {
    case 'verb':
    case 'modal':
      return verbText(word, lex, british);
    case 'noun':
      return plural ? pluralOf(lex) : lex;
    case 'gradable': {
      const degree = word.value('degree');
      if (degree !== 'comparative' && degree !== 'superlative') return lex;
      return inDegree(lex, degree, word.value('of') === 'adv');
    }
    case 'personal':
      return personalPronoun(word) ?? lex;
    case 'pronoun':
      return pronounCases.get(`${lex} ${word.text('case')}`) ?? lex;
    case 'demonstrative':
      return demonstratives.get(lex)?.[plural ? 1 : 0] ?? lex;
    case 'indefinite':
      return plural ? '' : 'a';
    case 'genitive':
      return "'s";
    case 'numeral':
      return numeralText(word);
    default:
      return lex;
  }
}
