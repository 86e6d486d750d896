import { remembered } from '../../remembered';
import unidecode from 'unidecode';

export interface Stretch {
  start: number;
  end: number;
}

export interface Token extends Stretch {
  /** In lower case. */
  word: string;
  /** What is compared with names: no accents, no separators in a number, and empty for a mark. */
  key: string;
}

// Tokenised text has spaces around the marks inside a number, and before "s".
const NUMBER = String.raw`\d+(?:(?:,| , )\d{3}(?!\d))*(?:(?:\.| \. )\d+)?`;
const NOT = String.raw`[nN]['’][tT]\b`;
const TOKEN = new RegExp(
  String.raw`(?<=[\p{L}\p{N}.)”] ?)['’${'`'}] ?[sS]\b|${NOT}|${NUMBER}|[\p{L}\p{M}]+?(?=${NOT})|[\p{L}\p{M}]+|\S`,
  'gu',
);

function keyOf(word: string): string {
  if (/^\d/.test(word)) return word.replace(/[ ,]/g, '').replace(/\.0+$/, '');
  if (word === '&') return 'and';
  if (/^[a-z]+$/.test(word)) return word;
  if (!/[\p{L}\p{N}]/u.test(word)) return '';
  return unidecode(word).toLowerCase().replace(/\W/g, '') || word;
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let match; (match = TOKEN.exec(text));) {
    const { 0: raw, index } = match;
    const lower = raw.toLowerCase();
    const word = /^['’`] ?s$/.test(lower) ? "'s" : /^n['’]t$/.test(lower) ? 'not' : lower;
    // "C++" is not "C#".
    const isSuffix = (word === '+' || word === '#') && /[\p{L}+]/u.test(text.charAt(index - 1));
    tokens.push({ word, key: isSuffix ? word : keyOf(word), start: index, end: index + raw.length });
  }
  return tokens;
}

export const keysOf = remembered((text: string): readonly string[] =>
  tokensOf(text).flatMap(({ key }) => key || []),
);

/** Letters and digits alone, so that "A.F.C. Fylde" meets "AFC Fylde". */
export function squash(text: string): string {
  return keysOf(text).join('');
}
