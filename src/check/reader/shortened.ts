import { isEnglishWord } from '../../content/words/word-classes';
import type { Cast, Referent } from './cast';
import type { Token } from './tokens';
import { isContentWord, NAME_GLUE, TITLES } from './word-lists';

interface Page {
  text: string;
  tokens: readonly Token[];
  /** The tokens that are part of a mention already. */
  taken: Uint8Array;
  /** Those that the text names in full. */
  named: ReadonlySet<Referent>;
}

/** With more candidates than this, a few words single out nothing. */
const MOST_CANDIDATES = 200;

/** The same word, but for a plural. */
function isAlike(a: string, b: string): boolean {
  return a === b || (a.length > 2 && !/\d/.test(a + b) && a.replace(/e?s$/, '') === b.replace(/e?s$/, ''));
}

/** Whether a word is written as a name is: with a capital where no sentence starts, or unknown to the dictionary. */
export function looksLikeName(text: string, tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || !/^\p{L}/u.test(token.word) || !isContentWord(token.word)) return false;
  const isCapital = /^\p{Lu}/u.test(text.charAt(token.start));
  const opens = /^[.!?:“"]?$/.test(tokens[at - 1]?.word ?? '') || text.charAt(token.start - 1) === '\n';
  return (
    (isCapital && !opens) ||
    (token.key.length > 2 && !isEnglishWord(token.key) && (isCapital || !/\p{Lu}/u.test(text)))
  );
}

function runOf(
  { text, tokens, taken, named }: Page,
  from: number,
  referent: Referent,
): { to: number; share: number } | undefined {
  const own = referent.words.filter((word) => !NAME_GLUE.has(word));
  const left = [...own];
  let [to, isName] = [from, false];
  for (let at = from, token; (token = tokens[at]) && !taken[at] && at - to < 3; at++) {
    const { key, word } = token;
    if (at > from && text.charAt(token.start - 1) === '\n') break;
    const found = key ? left.findIndex((one) => isAlike(key, one)) : -1;
    if (found >= 0) {
      left.splice(found, 1);
      [to, isName] = [at + 1, isName || looksLikeName(text, tokens, at)];
      continue;
    }
    // A middle name or an initial may come between two words of a name.
    const isInside = key
      ? NAME_GLUE.has(key) || key.length === 1 || looksLikeName(text, tokens, at)
      : /^[-–,(/']$/.test(word) || tokens[at - 1]?.key.length === 1;
    if (at === from || !isInside || (word === 'and' && !referent.words.includes('and'))) break;
  }
  const share = 1 - left.length / own.length;
  if (to === from || tokens.slice(from, to).every(({ key }) => !/[a-z]{2}/.test(key))) return undefined;
  // "John Miller" is not short for "John Smith", nor "Apollo 12" for "Apollo 11".
  const isOther = (at: number): boolean =>
    !taken[at] &&
    !TITLES.has(tokens[at]?.key ?? '') &&
    (looksLikeName(text, tokens, at) ||
      (/^\d/.test(tokens[at]?.key ?? '') && left.some((word) => /^\d/.test(word))));
  if (share < 1 && (isOther(from - 1) || isOther(to))) return undefined;
  const isPersonal =
    referent.entity.person !== false &&
    own.length > 1 &&
    (referent.entity.person ?? !left.includes(own.at(-1) ?? '')) &&
    /^\p{Lu}/u.test(text.charAt(tokens[from]?.start ?? 0));
  const isPhrase =
    share >= 0.5 && !named.has(referent) && /^\p{Ll}|^\S+( \p{Ll}+)+$/u.test(referent.entity.text);
  return isName || isPersonal || isPhrase || share > 0.6 ? { to, share } : undefined;
}

/** A shortened or reordered name that starts at a token: "Anders", "Aarhus School of Business". */
export function shortenedAt(
  page: Page,
  from: number,
  cast: Cast,
): { to: number; referents: Referent[] } | undefined {
  const key = page.tokens[from]?.key ?? '';
  const candidates = NAME_GLUE.has(key) || !isContentWord(key) ? [] : cast.withWordLike(key);
  if (candidates.length > MOST_CANDIDATES) return undefined;
  const runs = candidates.flatMap((referent) => {
    const run = runOf(page, from, referent);
    return run ? { ...run, referent } : [];
  });
  const to = Math.max(...runs.map((run) => run.to));
  const longest = runs.filter((run) => run.to === to).sort((a, b) => b.share - a.share);
  return runs.length > 0 ? { to, referents: longest.map(({ referent }) => referent) } : undefined;
}
