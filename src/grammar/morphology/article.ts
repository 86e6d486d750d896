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
    const spelt = /^.$|^.\p{Lu}|^[^aeiouyAEIOUY]+$/u.test(word);
    const pronounced = /^[^AEIOU][AEIOU][A-Z]{3,}$/.test(word);
    if (spelt && !pronounced) return vowelLetter.test(word) ? 'an' : 'a';
  }
  return indefinite(word.toLowerCase(), { articleOnly: true, numbers: 'colloquial' });
}
