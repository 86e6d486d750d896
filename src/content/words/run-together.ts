// Cuts an IRI's words apart where no capital or underscore does: `Makesobjectsfly`, `KeeperofKeys`.
import { remembered } from '../../remembered';
import { canBe, isKnownWord, tagsOf } from './word-classes';
import { isFunctionWord } from './words';

/** A shorter token may be a name that happens to be made of words, as Ravenclaw is. */
const SHORTEST_RUN = 13;
const LONGEST_RUN = 48;
/** Almost any long word can be cut into short ones. */
const LEAST_MEAN_LENGTH = 4;

function isCommon(word: string): boolean {
  if (word.length < 3) return /^(a|an|as|at|by|go|in|of|on|to|up)$/.test(word);
  const [tag] = tagsOf(word);
  if (tag) return !/^(NNP|FW)/.test(tag);
  // The second dictionary also has rare short words and abbreviations.
  return word.length > 5 && (canBe(word, 'noun') || isVerbWithS(word));
}

function isVerbWithS(word: string): boolean {
  const tags = tagsOf(word);
  return tags.length > 0 ? tags.includes('VBZ') : /[^s]s$/.test(word) && canBe(word.slice(0, -1), 'verb');
}

/** The fewest common words that make up a text. Empty where there are none, or two ways to cut it. */
const fewestWordsIn = remembered((text: string): string[] => {
  const best: ({ words: string[]; isTied: boolean } | undefined)[] = [{ words: [], isTied: false }];
  for (let end = 1; end <= text.length; end++)
    for (let start = 0; start < end; start++) {
      const [before, rival, word] = [best[start], best[end], text.slice(start, end)];
      if (!before || !isCommon(word)) continue;
      const words = [...before.words, word];
      if (!rival || words.length < rival.words.length) best[end] = { words, isTied: before.isTied };
      else if (words.length === rival.words.length) rival.isTied = true;
    }
  const whole = best[text.length];
  return whole && !whole.isTied ? whole.words : [];
});

function wordsInRun(token: string): string[] | undefined {
  if (token.length < SHORTEST_RUN || token.length > LONGEST_RUN) return undefined;
  const words = fewestWordsIn(token.toLowerCase());
  // Nouns alone may be a name. A verb or a joining word shows a phrase.
  const isPhrase = isVerbWithS(words[0] ?? '') || (words.length > 2 && words.some(isFunctionWord));
  return isPhrase && token.length / words.length >= LEAST_MEAN_LENGTH ? words : undefined;
}

/** A name's tokens, with those that are surely several words cut apart. */
export function withRunsCut(tokens: readonly string[]): string[] {
  let hasCut = false;
  return tokens.flatMap((token, i) => {
    if (!/^[A-Za-z][a-z]{4,}$/.test(token) || isKnownWord(token) || tagsOf(token).length > 0) return token;
    // Many names end in "and" or "in", as Armand does, so those need an earlier cut to be believed.
    const joined = hasCut ? /^(.{3,}?)(of|for|and|in|to)(the)?$/ : /^(.{4,}?)(of|for)(the)?$/;
    const [, word = '', ...small] = (i < tokens.length - 1 && joined.exec(token)) || [];
    const words = isCommon(word.toLowerCase()) ? [word, ...small.filter(Boolean)] : wordsInRun(token);
    hasCut ||= words !== undefined;
    return words ?? token;
  });
}
