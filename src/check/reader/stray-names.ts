import { canBe, isEnglishWord, namesPeople } from '../../content/words/word-classes';
import type { Item, Page } from './page';
import { looksLikeName } from './shortened';
import { tokensOf } from './tokens';
import { isContentWord, NAME_GLUE, TITLES } from './word-lists';

/** Turns each run of words that is written as a name, and is none of the data's, into a mention without referents. */
export function markStrayNames(page: Page, isKnown: (word: string) => boolean): void {
  for (const sentence of page.sentences) {
    const { items } = sentence;
    const tokens = items.map((item) => ({
      ...item,
      key: item.mention ? '' : (tokensOf(item.word)[0]?.key ?? ''),
      word: item.mention ? '#' : item.word,
    }));
    const isName = tokens.map((_, at) => looksLikeName(page.text, tokens, at));
    // A sentence's first word has a capital anyway, so it is a name only with the next.
    if (
      isName[1] &&
      /^\p{Lu}\p{Ll}/u.test(page.quote(items[0] ?? sentence)) &&
      isContentWord(tokens[0]?.word ?? '')
    )
      isName[0] = true;
    const marked: Item[] = [];
    for (let from = 0, item; (item = items[from]); from++) {
      let to = from;
      while (
        isName[to] ||
        (to > from && /^(of|de|van|von|-)$/.test(tokens[to]?.word ?? '') && isName[to + 1])
      )
        to++;
      const unknown = tokens
        .slice(from, to)
        .filter(({ key }) => key.length > 1 && !NAME_GLUE.has(key) && !TITLES.has(key) && !isKnown(key));
      const [before, after] = [items[from - 1], items[to]].map((one) =>
        one?.mention?.referents.length && !one.common ? one : undefined,
      );
      const adjoins = (before ?? after) && unknown.every(({ key }) => isEnglishWord(key));
      // "Kerala State" and "Mayor Ann Lee" only add a noun for what a thing is, but "New York" is not York.
      const word = unknown.at(-1)?.key ?? '';
      const lengthens =
        adjoins &&
        after &&
        !before &&
        /^\p{Lu}/u.test(page.quote(after)) &&
        canBe(word, 'adjective') &&
        namesPeople(word) !== 'always' &&
        !after.mention?.referents[0]?.entity.person;
      if (lengthens) to++;
      if (unknown.length === 0 || (adjoins && !lengthens)) {
        marked.push(...items.slice(from, Math.max(to, from + 1)));
      } else {
        const { start, end } = { start: item.start, end: items[to - 1]?.end ?? item.end };
        marked.push({
          word: '',
          start,
          end,
          mention: {
            start,
            end,
            from,
            to,
            referents: [],
            fit: lengthens ? 'longer' : 'exact',
            stray: 'name',
          },
        });
      }
      from = Math.max(from, to - 1);
    }
    sentence.items = marked;
  }
}
