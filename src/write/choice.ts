// The trained choice between a model's pattern and the grammar's sentence. It looks at no name or value, so like
// subjects read alike. `models/training/choice` fits its weights.
import { slotIn, tokensIn, type Pattern, type Shape, type Slot } from '../content/shape';
import { contentWordsOf, stem, wordsOf } from '../content/words/words';
import type { Proposal } from '../neural/generate';
import { changesIn } from './rewordings';

export type Features = Record<string, number>;

const nounOf = (slot?: Slot): string => (slot?.kind === 'class' && slot.noun) || '';

/** `best` is the score of the shape's likeliest pattern. */
export function featuresOf({ pattern, score }: Proposal, best: number, shape: Shape): Features {
  const { facts, slots } = shape;
  const [tokens, changes] = [tokensIn(pattern), changesIn(pattern, shape)];
  const stems = contentWordsOf(
    pattern.replace(/#(\d+)/g, (_, slot: string) => nounOf(slots[Number(slot)])),
  ).map(stem);
  const count = <T>(items: readonly T[], holds: (item: T) => unknown): number => items.filter(holds).length;
  const mentions = count(tokens, (token) => token === '#0');
  return {
    bias: 1,
    likelihood: Math.max(score, -8) / 4,
    lag: best - score,
    facts: (facts.length - 1) / 2,
    isAlone: Number(facts.length === 1),
    hasClass: Number(slots.some(({ kind }) => kind === 'class')),
    hasOtherSubject: Number(facts.some(({ subject }) => subject > 0)),
    hasNoPronoun: Number(slots[0]?.kind === 'no pronoun'),
    lists: count(slots, ({ several }) => several),
    flags: count(slots, ({ kind }) => kind === 'flag'),
    guesses: count(facts, ({ guessed }) => guessed) / 2,
    possessivesSaved:
      count(facts, ({ wording }) => wording.startsWith("{subject}'")) -
      count(tokens, (token) => token === "'s"),
    possessives: count(tokens, (token) => token === "'s" || token === 'whose'),
    rewordedGuesses: count(changes, ({ fact, added }) => fact.guessed && added.length > 0),
    rewordedEntries: count(changes, ({ fact, added }) => !fact.guessed && added.length > 0),
    shortenedGuesses: count(
      changes,
      ({ fact, added, dropped }) => fact.guessed && added.length === 0 && dropped.length > 0,
    ),
    shortenedEntries: count(
      changes,
      ({ fact, added, dropped }) => !fact.guessed && added.length === 0 && dropped.length > 0,
    ),
    newPrepositions: count(changes, ({ preposition }) => preposition && preposition !== 'of'),
    repeatedWords: stems.length - new Set(stems).size,
    repeatedSubject: mentions - 1,
    ands: count(tokens, (token) => token === 'and'),
    chains: Number(/ and [^,]* and /.test(pattern)),
    // In "a film by #2 that won #3", it may be #2 that won.
    strayClauses: count(
      [...pattern.matchAll(/#(\d+)(,| that| who| whose) (?!#0|and|with|which|whose|the)/g)],
      ([, slot]) => /^(name|person|phrase)$/.test(slots[Number(slot)]?.kind ?? ''),
    ),
    withs: count(tokens, (token) => token === 'with'),
    opensWithPhrase: Number(slotIn(tokens[0]) === undefined),
  };
}

/** How a pattern differs from the grammar's text for the same facts, as `rivalFor` gives that. */
export function contrastOf(pattern: Pattern, rival: string): Features {
  const [own, theirs] = [wordsOf(pattern.replace(/#\d+/g, 'V')), wordsOf(rival)];
  const count = (text: string, what: RegExp): number => text.match(what)?.length ?? 0;
  const [ownStems, theirStems] = [pattern.replace(/#\d+/g, ''), rival.replace(/\b[SPV]\b/g, '')].map((text) =>
    contentWordsOf(text).map(stem),
  ) as [string[], string[]];
  const shared = ownStems.filter((one) => theirStems.includes(one));
  const readOuts = (text: string): number =>
    count(text, /('s|\bwhose|\bP|\b[Tt]he) (?!is |was )[^,.#V]+? (is|are|was|were|includes?) /g);
  const surplus = (sign: string, some: readonly string[], others: readonly string[]): [string, number][] =>
    some.flatMap((word) =>
      word.length > 1 &&
      some.filter((one) => one === word).length > others.filter((one) => one === word).length
        ? [[sign + word, 1]]
        : [],
    );
  return {
    // Readers like some words better than others.
    ...Object.fromEntries([...surplus('+', own, theirs), ...surplus('-', theirs, own)]),
    shorter: Math.max(0, Math.min(theirs.length - own.length, 4)) / 2,
    longer: Math.max(0, Math.min(own.length - theirs.length, 4)) / 2,
    sentencesSaved: count(rival, /\. /g),
    namesSaved: count(rival, /\bS\b/g) - count(pattern, /#0\b/g),
    readOutsSaved: readOuts(rival) - readOuts(pattern),
    repeatsSaved: theirStems.length - new Set(theirStems).size - (ownStems.length - new Set(ownStems).size),
    relativesSaved: count(rival, /\b(that|who) (is|was)\b/g) - count(pattern, /\b(that|who) (is|was)\b/g),
    havingSaved: count(rival, /\b(has|with) the\b/g) - count(pattern, /\b(has|with) the\b/g),
    isReordered: Number(
      [...new Set(shared)].join() !== [...new Set(theirStems.filter((one) => shared.includes(one)))].join(),
    ),
    rivalHasAdjective: Number(/ is an? (?!V\b|S\b)\w+ V|V V/.test(rival)),
  };
}

/** The log-odds that a reader finds a model's sentence better than the grammar's. */
export function advantageOf(features: Features, weights: Features): number {
  return Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);
}
