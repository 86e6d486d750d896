import forms from './forms.json';

/** One syllable that ends in one vowel and one consonant, which a suffix doubles: "stop", "big". */
export function isShortSyllable(word: string): boolean {
  return /^(?:[^aeiou]*|s?qu)[aeiou][bdfgklmnprtvz]$/.test(word);
}

export function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  if (word.endsWith('z') && isShortSyllable(word)) return `${word}zes`;
  if (forms.hardCh.some((ending) => word.endsWith(ending))) return `${word}s`;
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Adds "ed", "er" or "est". */
export function withE(word: string, suffix: string, doubled: boolean): string {
  if (word.endsWith('e')) return word + suffix.slice(1);
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}i${suffix}`;
  return word + (doubled ? word.slice(-1) : '') + suffix;
}
