import type { Outcome } from '../check/check';
import type { Item, Page, ReadSentence } from '../check/reader/page';
import { isFinite, isParticiple } from '../check/reader/roots';
import type { Statement } from '../check/reader/statements';
import { tokensOf } from '../check/reader/tokens';
import { isContentWord } from '../check/reader/word-lists';

export type Slip =
  | 'doubled word'
  | 'wrong article'
  | 'guessed gender'
  | 'unclear pronoun'
  | 'run-on chain'
  | 'unpaired comma'
  | 'odd wording';

/** The lexicon's phrases for a sentence's facts, by their objects' names. */
export type Phrases = ReadonlyMap<string, readonly string[][]>;

const ARTICLE = /^(the|an?)$/;
const RELATIVE = /^(which|who|whose|where|that)$/;

function wordsOf(items: readonly Item[], page: Page): string[] {
  return items.flatMap((item) =>
    item.mention ? tokensOf(page.quote(item)).map(({ word }) => word) : item.word,
  );
}

/** Whether each name has the article that the grammar gives it. */
function hasWrongArticle({ items }: ReadSentence, page: Page, plain: string): boolean {
  // "Mayor of York is…"
  if (isContentWord(items[0]?.word ?? '')) return true;
  return items.some((item, at) => {
    if (!item.mention) return false;
    const [name, own] = [page.quote(item), items[at - (items[at - 1]?.word === '“' ? 2 : 1)]?.word ?? ''];
    const place = plain.indexOf(name);
    const theirs = /(\S*) “?$/.exec(plain.slice(0, Math.max(0, place)))?.[1]?.toLowerCase() ?? '';
    // The grammar has a pronoun for it, or spells it otherwise, so nothing shows the article to be right.
    return (
      place < 0 ||
      (ARTICLE.test(own) ? own : '') !== (ARTICLE.test(theirs) ? theirs : '') ||
      (plain[place - 1] === '“') !== (page.text[item.start - 1] === '“')
    );
  });
}

function slipInPronouns(
  statements: readonly Statement[],
  before: readonly Statement[],
  page: Page,
): Slip | undefined {
  for (const { subject } of statements) {
    if (subject?.mention?.fit !== 'anaphor') continue;
    const [referent] = subject.mention.referents;
    const isNeuter = /^it/i.test(page.quote(subject));
    if (isNeuter ? referent?.entity.person !== false : !referent?.entity.gender) return 'guessed gender';
    const earlier =
      statements[0]?.subject === subject
        ? before
        : statements.filter((one) => (one.subject?.start ?? 0) < subject.start);
    if (
      earlier.length === 0 ||
      earlier.some((one) => !one.implied && one.subject?.mention?.referents[0] !== referent)
    )
      return 'unclear pronoun';
  }
  return undefined;
}

/** "Who" needs a person, and "which" a thing, by the data. */
function hasWrongRelative({ items }: ReadSentence): boolean {
  return items.some(({ word }, at) => {
    const person = items.slice(0, at).findLast(({ mention }) => mention)?.mention?.referents[0]
      ?.entity.person;
    return (word === 'who' && person !== true) || (word === 'which' && person !== false);
  });
}

function slipInJoints({ items }: ReadSentence, page: Page): Slip | undefined {
  // "Wichita, Kansas" and "May 9, 1989" need a second comma, and so are "#," here.
  const words = items
    .map((item) => item.word || (page.quote(item).includes(', ') ? '#,' : '#'))
    .filter((word) => !/^[“”]$/.test(word));
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const line = words.join(' ');
  if (
    count(RELATIVE) > 1 ||
    count(/^and$/) > 2 ||
    /, (#,? |the \S+ )(is|was|has)\b|, (its?|he|his|she|her)\b/.test(line)
  )
    return 'run-on chain';
  // In "Ireland, Swords, Dublin" nothing says which lies in which.
  if (/#,? , (the )?#,?( [.,]| and (?!#|the )|$)/.test(line) && !/# and (the )?#/.test(line))
    return 'run-on chain';
  const joints = words.flatMap((word, at) =>
    word === 'and' && !/^(#|the$)/.test(words[at + 1] ?? '') ? at : [],
  );
  // A clause inside a chain leaves it open whose the next verb is.
  if (joints.length > 1 || words.some((word, at) => RELATIVE.test(word) && words.slice(at).includes('and')))
    return 'run-on chain';

  const verbs = words.filter(
    (word, at) => isFinite(word, words[at + 1]) && words[at - 1] === ',' && !(at <= 3 && isParticiple(word)),
  );
  const opens = /^(the )?#,? ,/.test(line);
  const isClause = (at: number): boolean => /^(its?|he|his|she|her)$/.test(words[at + 1] ?? '');
  const isPaired =
    words.every((word, at) => !RELATIVE.test(word) || words[at - 1] === ',') &&
    verbs.length === Number(opens) &&
    joints.every((at) => (words[at - 1] === ',') === (isClause(at) || words[at - 2] === '#,')) &&
    !/#, (?![,.]|$)/.test(line);
  return isPaired ? undefined : 'unpaired comma';
}

/** Whether a statement's words are, in order, a wording of its own fact, or that less the verb which it shares. */
function isWellWorded(
  { own, tail, object, subject }: Statement,
  before: Statement | undefined,
  page: Page,
  phrases: Phrases,
): boolean {
  // "…and the currency is the euro" does not say whose.
  if (!object || !subject || (own[0]?.word === "'s" && subject.start < (before?.object?.start ?? 0)))
    return false;
  const isFiller = ({ word }: Item, at: number): boolean =>
    word === 'whose' || word === "'s" || (at === own.length - 1 && ARTICLE.test(word));
  const said = wordsOf(
    own.filter((item, at) => !isFiller(item, at)),
    page,
  );
  const phrase = [...said, '#', ...wordsOf(tail, page)].join(' ');
  const isReduced = isParticiple(said[0]) && page.text.startsWith(', ', subject.end);
  return (phrases.get(page.quote(object)) ?? []).some((words) => {
    const full = tokensOf(
      `x ${words.join(' ')}`
        .replace(/ 's /, ' ')
        .replace(/( an?)?$/, words.includes('{object}') ? '$&' : ' {object}')
        .replace('{object}', '#'),
    )
      .slice(1)
      .map(({ word }) => word)
      .join(' ');
    const shared = wordsOf(before?.own ?? [], page)
      .slice(0, -1)
      .join(' ');
    const isListed =
      said.length === 0 &&
      (phrases.get(page.quote(before?.object ?? object)) ?? []).some(
        (other) => other.join() === words.join(),
      );
    return (
      full === phrase ||
      (isReduced && full.replace(/^(is|was) /, '') === phrase) ||
      (isListed && before !== undefined) ||
      (said.length === 1 &&
        full.endsWith(`${shared} ${phrase}`) &&
        shared !== '' &&
        said[0] !== before?.own.at(-1)?.word &&
        !before?.own.at(-1)?.word.match(ARTICLE))
    );
  });
}

/** Whether the tense or the number is not the grammar's. */
function disagrees(text: string, plain: string): boolean {
  const isPast = (one: string): boolean => !/\b(is|are|has)\b/.test(one);
  return (isPast(plain) && !isPast(text)) || / (are|were) /.test(plain) !== / (are|were) /.test(text);
}

/** What keeps a model's true sentence from print. `plain` is the grammar's sentence for the same facts. */
export function slipIn(
  { reading }: Outcome,
  number: number,
  plain: string,
  phrases: Phrases,
): Slip | undefined {
  const { page } = reading;
  const [sentence, statements = [], before = []] = [
    page.sentences[number],
    reading.statements[number],
    reading.statements[number - 1],
  ];
  if (!sentence) return 'odd wording';
  const content = sentence.items.map(({ word }) => word).filter(isContentWord);
  if (
    new Set(content).size < content.length ||
    sentence.items.some(({ word }, at, all) => word !== '' && word === all[at - 1]?.word)
  )
    return 'doubled word';
  const stated = statements.filter(({ implied }) => !implied);
  const isWorded =
    !disagrees(page.quote(sentence), plain) &&
    stated.every((one, i) => isWellWorded(one, stated[i - 1], page, phrases));
  return (
    slipInPronouns(statements, before, page) ??
    (hasWrongRelative(sentence) ? 'unclear pronoun' : undefined) ??
    slipInJoints(sentence, page) ??
    (hasWrongArticle(sentence, page, plain) ? 'wrong article' : isWorded ? undefined : 'odd wording')
  );
}
