import { remembered } from '../remembered';
import { POSSESSIVE } from './reader/anaphors';
import type { Item, Page } from './reader/page';
import { isParticiple, rootsOf } from './reader/roots';
import type { Statement } from './reader/statements';
import { tokensOf } from './reader/tokens';
import {
  AUXILIARIES,
  DOUBTS,
  IDLE,
  isContentWord,
  LIMITS,
  NEGATIONS,
  PREPOSITIONS,
  SHIFTS,
} from './reader/word-lists';

/** A way to word a relation, reduced to what tells it from others. */
export interface Pattern {
  roots: string[];
  /** The subject has the object: "its capital is", "has a height of". */
  possessive: boolean;
  /** With "be", or with no verb of its own, as in "born in". Undefined for "dated", which may be either. */
  stative: boolean | undefined;
  preposition: string | undefined;
}

/** A statement's words as a pattern. */
export interface Said extends Pattern {
  /** Roots that it may do without, because they name another fact's object. */
  spare: string[];
  /** Words that deny it, doubt it or limit it. */
  operators: string[];
}

function patternOf(before: readonly string[], roots: string[]): Pattern {
  const have = before.findIndex(
    (word) =>
      /^(has|have|had|having)$/.test(word) ||
      (word === 'with' && !before.slice(0, before.indexOf(word)).some(isContentWord)),
  );
  const isPerfect =
    have >= 0 && before[have] !== 'with' && (before[have + 1] === 'been' || isParticiple(before[have + 1]));
  const verb = before.find((word) => AUXILIARIES.has(word) || isContentWord(word));
  const last = before.findLast((word) => PREPOSITIONS.has(word));
  const isOwned = POSSESSIVE.test(before[0] ?? '');
  const be = before.findLastIndex((word) => /^(is|are|was|were|be|been)$/.test(word));
  // "Is of type T" and "is in the state of S" say what the subject has.
  return {
    roots,
    possessive:
      isOwned ||
      (have >= 0 && !isPerfect) ||
      / of (the )?(sub)?types?$|\b(in|under) the .* of( the)?$/.test(before.join(' ')),
    stative: be >= 0 || verb === undefined || (isParticiple(verb) && (last !== undefined || undefined)),
    preposition: isOwned && before.lastIndexOf(last ?? '') < be ? undefined : last,
  };
}

/** From a lexicon's wording, such as "{subject} was born in {object}". Its first slot is taken for the subject. */
export const patternOfWording = remembered((wording: string): Pattern => {
  const [opening = '', between = '', tail = ''] = wording.split(/\{\w+\}/);
  const words = tokensOf(`x${between.replace(/[“”]/g, '')}`)
    .slice(1)
    .map(({ word }) => word);
  return patternOf(
    / of $/.test(opening) ? ["'s", ...words] : words,
    rootsOf([opening, ...words.filter(isContentWord), tail].join(' ')),
  );
});

/** Before a number or a date, these say that it is not the value. */
const BOUND = /^(over|under|above|below|than|before|after)$/;

export function saidBy({ words: written, object, tail }: Statement, page: Page): Said {
  const isNumber = object?.mention?.stray === 'number' || object?.mention?.referents[0]?.amount;
  const words =
    isNumber && /^(about|around|approximately|roughly)$/.test(written.at(-1)?.word ?? '')
      ? written.slice(0, -1)
      : written;
  const rootsIn = (items: readonly Item[]): string[] =>
    rootsOf(items.map((item) => (item.mention ? page.quote(item) : item.word.replace("'s", ''))).join(' '));
  const isValue = isNumber ?? object?.mention?.referents[0]?.entity.kind === 'date';
  const bound =
    isValue && BOUND.test(words.at(-1)?.word ?? '') ? words.slice(-1).map(({ word }) => word) : [];
  // The "to" of "plans to" and the "longer" of "no longer" go with their operators.
  const plain = words.filter(
    ({ word }, at) =>
      !(word === 'to'
        ? SHIFTS.has(words[at - 1]?.word ?? '')
        : word === 'longer' && words[at - 1]?.word === 'no'),
  );
  const all = [...plain, ...tail];
  // "Is Ann's parent" is "is the parent of Ann".
  const of = tail[0]?.word === "'s" && /^(is|was|not)$/.test(words.at(-1)?.word ?? '') ? ['of'] : [];
  return {
    ...patternOf([...plain.map(({ word }) => word), ...of], rootsIn(all)),
    spare: rootsIn(all.filter(({ common }) => common)),
    operators: words
      .map(({ word }) => word)
      .filter((word, at) => word !== 'used' || words[at + 1]?.word === 'to')
      .filter((word) => [NEGATIONS, DOUBTS, LIMITS, SHIFTS].some((list) => list.has(word)))
      .concat(bound),
  };
}

function samePreposition(a = '', b = ''): boolean {
  return a === b || [a, b].every((one) => /^(in|on|at)$/.test(one));
}

const IDLE_ROOTS = new Set([...IDLE].flatMap(rootsOf));

/**
 * Whether words say a pattern's relation and nothing else: `forward` of their subject, or `backward` of their object.
 * `vocabulary` holds the other roots that go with the relation.
 */
export function directionOf(
  said: Said,
  pattern: Pattern,
  vocabulary: ReadonlySet<string>,
): 'forward' | 'backward' | undefined {
  const needed = pattern.roots.filter(
    (root) => !IDLE_ROOTS.has(root) || (pattern.roots.length === 1 && pattern.preposition !== 'in'),
  );
  if (!needed.every((root) => said.roots.includes(root))) return undefined;
  const spare = [...said.spare, ...said.operators.flatMap(rootsOf)];
  const others = said.roots.filter(
    (root) => !pattern.roots.includes(root) && !spare.includes(root) && !IDLE_ROOTS.has(root),
  );
  if (others.some((root) => needed.length === 0 || !vocabulary.has(root))) return undefined;

  if (said.possessive && pattern.possessive) return 'forward';
  const isRole = (one: Pattern): boolean =>
    !one.possessive && one.stative === true && one.preposition === 'of';
  const isActive = (one: Pattern): boolean =>
    !one.possessive && !one.stative && one.preposition === undefined;
  const isPassive = (one: Pattern): boolean =>
    !one.possessive && one.stative === true && one.preposition === 'by';
  if (!said.possessive && !pattern.possessive && samePreposition(said.preposition, pattern.preposition))
    return (said.stative ?? pattern.stative) === pattern.stative ||
      (pattern.stative === undefined && !said.stative) ||
      pattern.preposition !== undefined
      ? 'forward'
      : undefined;
  const turns = (a: Pattern, b: Pattern): boolean =>
    (a.possessive && isRole(b)) || (isActive(a) && isPassive(b));
  return needed.length > 0 && (turns(said, pattern) || turns(pattern, said)) ? 'backward' : undefined;
}
