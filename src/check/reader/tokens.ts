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
const TOKEN = new RegExp(
  String.raw`(?<=[\p{L}\p{N}.)”] ?)['’${'`'}] ?s\b|n['’]t\b|${NUMBER}|[\p{L}\p{M}]+?(?=n['’]t\b)|[\p{L}\p{M}]+|\S`,
  'giu',
);

function keyOf(word: string): string {
  if (/^\d/.test(word)) return word.replace(/[ ,]/g, '').replace(/\.0+$/, '');
  if (word === '&') return 'and';
  if (/^[a-z]+$/.test(word)) return word;
  if (!/[\p{L}\p{N}]/u.test(word)) return '';
  return unidecode(word).toLowerCase().replace(/\W/g, '') || word;
}

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: raw, index }) => {
    const word = raw
      .toLowerCase()
      .replace(/^['’`] ?s$/, "'s")
      .replace(/^n['’]t$/, 'not');
    // "C++" is not "C#".
    const isSuffix = /^[+#]$/.test(word) && /[\p{L}+]/u.test(text.charAt(index - 1));
    return { word, key: isSuffix ? word : keyOf(word), start: index, end: index + raw.length };
  });
}

export function keysOf(text: string): string[] {
  return tokensOf(text).flatMap(({ key }) => key || []);
}

/** Letters and digits alone, so that "A.F.C. Fylde" meets "AFC Fylde". */
export function squash(text: string): string {
  return keysOf(text).join('');
}
