import type { Cast, Fit, Referent, Spelling } from './cast';
import { datesIn } from './dates';
import { amountAt, isSameAmount, standsFor, type Amount } from './numbers';
import { shortenedAt } from './shortened';
import type { Stretch, Token } from './tokens';
import { isContentWord } from './word-lists';

/** Words that stand for entities of the data or, with no referents, a value that the data lacks. */
export interface Mention extends Stretch {
  /** Tokens, the last one excluded. */
  from: number;
  to: number;
  referents: Referent[];
  /** A `longer` name only contains one of the data's. */
  fit: Fit | 'short' | 'longer' | 'anaphor';
  stray?: 'date' | 'number' | 'name';
}

const FITS: Fit[] = ['exact', 'variant', 'adjective', 'coarse'];

const OWL_PROPERTY = /^(object|datatype) property$/;

interface Found {
  from: number;
  to: number;
  spellings: readonly Spelling[];
  stray?: Mention['stray'];
}

function spelled(text: string, tokens: readonly Token[], cast: Cast): Found[] {
  const squashed = tokens.map(({ key }) => key).join('');
  const [starts, ends] = [[] as number[], new Map<number, number>()];
  let offset = 0;
  tokens.forEach(({ key }, i) => {
    starts.push(offset);
    if (key) ends.set((offset += key.length), i + 1);
  });
  const isCaseless = text === text.toLowerCase();
  return tokens.flatMap((token, from) => {
    if (!token.key || token.word === "'s") return [];
    return cast.spelledAt(squashed, starts[from] ?? 0).flatMap(({ length, spellings: all }) => {
      const to = ends.get((starts[from] ?? 0) + length);
      if (to === undefined) return [];
      const written = text.slice(token.start, tokens[to - 1]?.end);
      const isInRunningText = /^\p{Ll}/u.test(written) && text[token.start - 1] === ' ';
      const spellings = all.filter(({ referent: { entity }, fit, needsCapitals }) => {
        // In "Pump depends on Motor" the property is the verb. A text that speaks of it puts it in quotation marks.
        if (isInRunningText && entity.classes?.some((noun) => OWL_PROPERTY.test(noun))) return false;
        if (written.includes('\n') && entity.kind !== 'text') return false;
        if (needsCapitals) return isCaseless || written === written.toUpperCase();
        // "Ann's" is no plural of "Ann", and the value "A" is no article.
        if (fit !== 'exact') return tokens[to - 1]?.word !== "'s" && !written.includes('\n');
        return to > from + 1 || isContentWord(token.word) || entity.text.replace(/[“”]/g, '') === written;
      });
      return spellings.length > 0 ? { from, to, spellings } : [];
    });
  });
}

function dated(text: string, tokens: readonly Token[], cast: Cast): Found[] {
  const dates = datesIn(text);
  if (dates.length === 0) return [];
  const [starts, ends] = [
    new Map(tokens.map(({ start }, i) => [start, i])),
    new Map(tokens.map(({ end }, i) => [end, i + 1])),
  ];
  return dates.flatMap(({ start, end, readings }) => {
    const [from, to] = [starts.get(start), ends.get(end)];
    if (from === undefined || to === undefined) return [];
    // Of "March 3, 1990" the data may know the year alone, and then the day is invented.
    return {
      from,
      to,
      spellings: readings.flatMap((reading) => cast.valued(reading)),
      stray: 'date' as const,
    };
  });
}

function spellingsOfAmount(amount: Amount, cast: Cast): Spelling[] {
  const same = cast
    .valued(amount.key)
    .filter(({ referent }) => isSameAmount(amount, referent.amount ?? amount));
  const near =
    same.length > 0 ? [] : cast.amounts.filter((one) => one.amount && standsFor(amount, one.amount));
  return [...same, ...near.map((referent) => ({ referent, fit: 'variant' as const }))];
}

function counted(tokens: readonly Token[], cast: Cast): Found[] {
  return tokens.flatMap((_, at) => {
    const amount = amountAt(tokens, at);
    if (!amount || (amount.inWords && tokens[amount.to]?.word === 'of')) return [];
    const spellings = spellingsOfAmount(amount, cast);
    if (
      amount.inWords &&
      spellings.length === 0 &&
      (amount.value < 2 || /(nd|rd|th)$/.test(tokens[at]?.word ?? ''))
    )
      return [];
    const [first] = spellings;
    // Where the data has no unit, the text's is part of the wording. An honest hedge is part of the value.
    const hasUnit = tokens[amount.to]?.word !== '(' && (!first || first.referent.amount?.unit);
    return {
      from: (first?.fit === 'variant' ? amount.hedge?.from : undefined) ?? amount.from,
      to: hasUnit ? amount.end : amount.to,
      spellings,
      stray: 'number' as const,
    };
  });
}

/** Where a text names the cast, in order, and its numbers and dates that are not the cast's. */
export function mentionsIn(text: string, tokens: readonly Token[], cast: Cast): Mention[] {
  const taken = new Uint8Array(tokens.length);
  const mentions: Mention[] = [];
  const take = (from: number, to: number, rest: Pick<Mention, 'referents' | 'fit' | 'stray'>): void => {
    if (taken.subarray(from, to).includes(1)) return;
    taken.fill(1, from, to);
    mentions.push({ from, to, start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0, ...rest });
  };
  const rank = ({ spellings }: Found): number =>
    Math.min(FITS.length, ...spellings.map(({ fit }) => FITS.indexOf(fit)));
  const found = [...spelled(text, tokens, cast), ...dated(text, tokens, cast), ...counted(tokens, cast)].sort(
    (a, b) => b.to - b.from - (a.to - a.from) || rank(a) - rank(b),
  );
  const isLate = ({ spellings, stray }: Found): boolean => spellings.length === 0 && stray === 'number';
  const takeFound = (one: Found): void => {
    const fit = FITS[rank(one)];
    // "English" may be the language and the adjective for England at once.
    const referents = one.spellings.flatMap((own) =>
      own.fit === fit || own.referent.entity.shortName || (fit !== 'exact' && own.fit !== 'coarse')
        ? own.referent
        : [],
    );
    // "Mary" is a given name in the data, and short for Mary Cooper.
    const { key = '' } = tokens[one.from] ?? {};
    const isString = one.to === one.from + 1 && referents[0]?.entity.kind === 'text';
    if (isString)
      referents.push(
        ...cast.withWordLike(key).filter(({ entity, words }) => entity.person && words.includes(key)),
      );
    take(one.from, one.to, fit ? { referents, fit } : { referents, fit: 'exact', stray: one.stray });
  };
  found.filter((one) => !isLate(one)).forEach(takeFound);

  const named = new Set(mentions.flatMap(({ referents }) => referents));
  for (let at = 0; at < tokens.length; at++) {
    const short = taken[at] ? undefined : shortenedAt({ text, tokens, taken, named }, at, cast);
    if (short) take(at, short.to, { referents: short.referents, fit: 'short' });
  }
  found.filter(isLate).forEach(takeFound);
  return mentions.sort((a, b) => a.from - b.from);
}
