import type { Locale } from '../fact';

/** Lower is better: the locale, English, no language or all of them, then the others. */
export function languageRank(tag: string, locale: Locale): number {
  const rank = [locale.toLowerCase(), 'en'].indexOf(tag);
  if (rank >= 0) return rank;
  if (tag.startsWith('en-')) return 2;
  return tag === '' ? 3 : tag === 'mul' ? 4 : 5;
}

/** By code units, so that no system locale changes an order. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function compareLanguages(a: string, b: string, locale: Locale): number {
  return languageRank(a, locale) - languageRank(b, locale) || compareText(a, b);
}
