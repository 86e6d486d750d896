import forms from './forms.json';
import { isShortSyllable, withE } from './suffix';
import { table } from './table';

const irregular = table(forms.degrees);

function takesSuffix(word: string, adverb: boolean): boolean {
  if (forms.inflectedDegree.includes(word)) return true;
  if (forms.periphrasticDegree.includes(word) || /[^a-z]|..ed$/.test(word)) return false;
  const syllables = word.replace(/([^l]|[aeiou]l)e$/, '$1').match(/[aeiouy]+/g)?.length ?? 1;
  return syllables <= 1 || (syllables === 2 && /[^aeiou]y$/.test(word) && !adverb);
}

export function inDegree(lemma: string, degree: 'comparative' | 'superlative', adverb: boolean): string {
  const comparative = degree === 'comparative';
  const listed = irregular.get(lemma)?.[comparative ? 0 : 1];
  if (listed) return listed;
  if (!takesSuffix(lemma, adverb)) return `${comparative ? 'more' : 'most'} ${lemma}`;
  return withE(lemma, comparative ? 'er' : 'est', isShortSyllable(lemma));
}
