import lemmatize from 'wink-lemmatizer';
import { remembered } from '../../remembered';
import { tagsOf } from '../../content/words/word-classes';
import english from './english.json';
import { tokensOf } from './tokens';
import { unitOf } from './units';
import { AUXILIARIES, isContentWord } from './word-lists';

const ORDINALS = english.ordinals.split(' ');

/** Equal for the forms of one word. "Owner" and "owned" stay apart, for they point opposite ways. */
export const rootOf = remembered((word: string): string => {
  if (ORDINALS.includes(word)) return String(ORDINALS.indexOf(word));
  const lemma = lemmatize.verb(word);
  const root =
    lemma === word ? lemmatize.verb(lemmatize.noun(word).replace(/(?<=ss)es$|(?<=...[^su])s$/, '')) : lemma;
  return (
    (word.length > 2 && unitOf(root)?.name) ||
    root
      .replace(/is(e|ation)$/, 'iz$1')
      .replace(/our$/, 'or')
      .replace(/ence$/, 'ense')
  );
});

/** The roots of a text's content words. */
export function rootsOf(text: string): string[] {
  return tokensOf(text).flatMap(({ word, key }, i, all) =>
    key &&
    (isContentWord(word) || /^[+#]$/.test(key)) &&
    !(/^(st|nd|rd|th)$/.test(word) && /^\d/.test(all[i - 1]?.key ?? ''))
      ? rootOf(key)
      : [],
  );
}

export function isParticiple(word = ''): boolean {
  if (!isContentWord(word)) return false;
  return word === 'born' || tagsOf(word).includes('VBN') || (/..ed$/.test(word) && !/eed$/.test(word));
}

/** Whether a word that follows a subject is its verb. Before "by", "written" and "founded" are not. */
export function isFinite(word = '', next = ''): boolean {
  if (AUXILIARIES.has(word)) return !/^be/.test(word);
  const tags = tagsOf(word);
  if (!isContentWord(word)) return false;
  if (word.endsWith('s')) return tags.includes('VBZ') || (lemmatize.verb(word) !== word && next !== 'of');
  return next !== 'by' && (tags.length > 0 ? tags.includes('VBD') && word !== 'born' : word.endsWith('ed'));
}
