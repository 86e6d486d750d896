import type { Outcome } from './check';
import type { Item, Page, ReadSentence } from './reader/page';
import { isFinite, isParticiple } from './reader/roots';
import type { Statement } from './reader/statements';
import { tokensOf } from './reader/tokens';
import { isContentWord } from './reader/word-lists';

export type Slip =
  | 'doubled word'
  | 'wrong article'
  | 'guessed gender'
  | 'unclear pronoun'
  | 'run-on chain'
  | 'unpaired comma'
  | 'odd wording';

const ARTICLE = /^(the|an?)$/;
const RELATIVE = /^(which|who|whose|where|that)$/;
const BE = /^(is|are|was|were)$/;

function wordsOf(items: readonly Item[], page: Page): string[] {
  return items.flatMap((item) =>
    item.mention ? tokensOf(page.quote(item)).map(({ word }) => word) : item.word,
  );
}

/** Whether each name has the article that the grammar gives it. */
function hasWrongArticle({ items }: ReadSentence, page: Page, plain: string): boolean {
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

function slipInJoints({ items }: ReadSentence, page: Page): Slip | undefined {
  const words = items.map(({ word }) => word || '#');
  const count = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const line = words.join(' ');
  if (count(RELATIVE) > 1 || count(/^and$/) > 1 || /, (# |it |its |the \S+ )(is|was|has)\b/.test(line))
    return 'run-on chain';
  // A clause inside a chain leaves it open whose the next verb is.
  if (words.some((word, at) => RELATIVE.test(word) && words.slice(at).includes('and'))) return 'run-on chain';
  if (words.some((word, at) => RELATIVE.test(word) && words[at - 1] !== ',')) return 'unpaired comma';
  const verbs = words.flatMap((word, at) =>
    isFinite(word, words[at + 1]) && words[at - 1] === ',' ? at : [],
  );
  const opens = /^(the )?# ,/.test(line);
  if (opens !== verbs.length > 0 && !/, and/.test(line)) return 'unpaired comma';
  if (opens && verbs.length !== 1) return 'unpaired comma';
  // "Wichita, Kansas" and "May 9, 1989" need a second comma.
  return items.some(
    (item, at) =>
      item.mention && page.quote(item).includes(', ') && !/^[,.”]$/.test(items[at + 1]?.word ?? '.'),
  )
    ? 'unpaired comma'
    : undefined;
}

/** Whether a statement's words are, in order, the grammar's for the same object, or those less their "is". */
function isWellWorded(
  { own, tail, object, subject, implied }: Statement,
  page: Page,
  plain: string,
  wordings: readonly string[],
): boolean {
  if (implied) return true;
  if (!object || !subject) return false;
  const said = wordsOf(
    own.filter(
      ({ word }, at) => word !== 'whose' && word !== "'s" && !(at === own.length - 1 && ARTICLE.test(word)),
    ),
    page,
  );
  const phrase = ` ${[...said, '#', ...wordsOf(tail, page)].join(' ')} `;
  const be = said.find((word) => BE.test(word));
  const isPast = /\b(was|were|had)\b/.test(plain) && !/\b(is|are|has)\b/.test(plain);
  if (isPast && said.some((word) => /^(is|are|has)$/.test(word))) return false;
  const isReduced = !be && isParticiple(said[0]) && /^, /.test(page.text.slice(subject.end));
  return wordings.some((wording) => {
    const full = ` ${tokensOf(wording.replace(/^.*?\{subject\}('s)?/, '').replace('{object}', '#'))
      .map(({ word }) => word)
      .join(' ')} `;
    return (
      full === phrase ||
      (isReduced && full.replace(/^ (is|was) /, ' ') === phrase) ||
      (said.length === 1 &&
        own.length === 1 &&
        !isContentWord(said[0] ?? '') &&
        !BE.test(said[0] ?? '') &&
        full.endsWith(phrase) &&
        /^ (in|on) /.test(phrase) &&
        /born|died/.test(full))
    );
  });
}

/**
 * What keeps a model's true sentence from print. `plain` is the grammar's sentence for the same facts, and
 * `wordings` are the lexicon's for them.
 */
export function slipIn(
  { reading }: Outcome,
  number: number,
  plain: string,
  wordings: readonly string[],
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
  return (
    slipInPronouns(statements, before, page) ??
    slipInJoints(sentence, page) ??
    (hasWrongArticle(sentence, page, plain) ? 'wrong article' : undefined) ??
    (statements.every((one) => isWellWorded(one, page, plain, wordings)) ? undefined : 'odd wording')
  );
}
