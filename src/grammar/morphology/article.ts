import indefinite from 'indefinite';
import forms from './forms.json';

/** Letters whose names begin with a vowel. */
const vowelLetter = /^[aefhilmnorsx]/i;

/** "a" or "an", by the first sound of what follows. */
export function indefiniteArticle(next: string): string {
  const plain = next.slice(0, 60).normalize('NFD').replace(/\p{M}/gu, '');
  const word = /\d[\d,]*|\p{L}+/u.exec(plain)?.[0];
  if (!word) return 'a';
  if (/^[αεηιοω]/.test(word)) return 'an';
  if (!/^\d/.test(word) && !forms.wordAcronyms.includes(word)) {
    // Spelt out letter by letter: "an X-ray", "an mRNA", "an MSc", "a U-turn".
    const spelt = /^.$|^.\p{Lu}|^[^aeiouyA-Z]+(?:$|[A-Z])/u.test(word);
    const pronounced = /^[^AEIOU][AEIOU][A-Z]{3,}$/.test(word);
    if (spelt && !pronounced) return vowelLetter.test(word) ? 'an' : 'a';
  }
  const lower = word.toLowerCase();
  // The library lists whole words, and misses their derivatives: "honorary", "usability".
  if (forms.silentH.some((start) => lower.startsWith(start))) return 'an';
  if (forms.consonantVowels.some((start) => lower.startsWith(start))) return 'a';
  return indefinite(lower, { articleOnly: true, numbers: 'colloquial' });
}
