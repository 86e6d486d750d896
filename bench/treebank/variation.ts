import lemmatize from 'wink-lemmatizer';
import {
  type Clause,
  type FunctionalDescription,
  type Process,
  realize,
  realizeWithSpans,
  type Role,
} from '../../src/grammar';
import type { Item } from './corpus';

/** A copy of a main clause, free to be changed. */
interface Sample {
  readonly clause: Clause;
  readonly process: Process;
  readonly first?: FunctionalDescription;
  readonly second?: FunctionalDescription;
  readonly sentence: string;
}

/** Makes one change and judges the new sentence. Undefined where the change does not apply. */
type Change = (sample: Sample) => boolean | undefined;

export interface Variation {
  readonly change: string;
  readonly tried: number;
  readonly wrong: readonly string[];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function minus(words: readonly string[], others: readonly string[]): string[] {
  const left = [...words];
  for (const word of others) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}

/** The words that the change took out and put in. */
function difference({ clause, sentence }: Sample): { gone: string[]; added: string[] } {
  const [before, after] = [wordsOf(sentence), wordsOf(realize(clause))];
  return { gone: minus(before, after), added: minus(after, before) };
}

/** By WordNet and plain suffixes, so that the grammar's own morphology is not the judge. */
function isSameVerb(one = '', other = ''): boolean {
  const stem = (word: string): string => lemmatize.verb(word).replace(/(?:ed|es|e|s)$/, '');
  return stem(one) === stem(other) || lemmatize.verb(one) === other || lemmatize.verb(other) === one;
}

const tense: Change = (sample) => {
  const { process } = sample;
  if (process.tense !== 'present' || process.modal) return undefined;
  process.tense = 'past';
  const { gone, added } = difference(sample);
  if (!gone.length && !added.length)
    return /(?:[cp]ut|set|let|hit|cost|read|quit|spread)$/.test(process.lex ?? '');
  const expected = { is: 'was', am: 'was', are: 'were', has: 'had', does: 'did' }[gone[0] ?? ''];
  const past = expected ? added[0] === expected : isSameVerb(gone[0], added[0]) && !added[0]?.endsWith('s');
  return gone.length === 1 && added.length === 1 && past;
};

const number: Change = (sample) => {
  const { process, first, second } = sample;
  const subject = process.voice === 'passive' ? second : first;
  if (subject?.cat !== 'common' || subject.number !== 'plural' || !subject.lex) return undefined;
  if (process.tense !== 'present' || process.modal || sample.clause.participants?.beneficiary)
    return undefined;
  subject.number = 'singular';
  const { gone, added } = difference(sample);
  return added.some((word) => word.endsWith('s') && gone.some((old) => isSameVerb(old, word)));
};

const polarity: Change = (sample) => {
  const { process } = sample;
  if (process.polarity) return undefined;
  process.polarity = 'negative';
  const { gone, added } = difference(sample);
  const hasAuxiliary =
    process.modal ?? process.perfect ?? process.progressive ?? process.voice ?? process.emphatic;
  if (hasAuxiliary || process.tense === 'future' || process.lex === 'be') {
    return (added.join() === 'not' && !gone.length) || (added.join() === 'cannot' && gone.join() === 'can');
  }
  const support = process.tense === 'past' ? 'did' : gone.length ? 'does' : 'do';
  const rest = minus(added, [support, 'not']);
  return rest.length === added.length - 2 && rest.length === gone.length && isSameVerb(gone[0], rest[0]);
};

const voice: Change = ({ clause, process, first, second }) => {
  if (
    !first ||
    !second ||
    second.topical ||
    clause.participants?.beneficiary ||
    clause.participants?.addressee
  )
    return undefined;
  if (first.cat === 'implicit' || process.type === 'possessive') return undefined;
  const passive = process.voice !== 'passive';
  process.voice = passive ? 'passive' : 'active';
  [first.id, second.id, process.id] = ['first', 'second', 'verb'];
  const { text, spans } = realizeWithSpans(clause);
  const [left, verb, right] = spans;
  if (spans.map(({ id }) => id).join() !== (passive ? 'second,verb,first' : 'first,verb,second'))
    return false;
  const hasBe = wordsOf(text.slice(left?.end, verb?.start)).some((word) => lemmatize.verb(word) === 'be');
  const hasBy = wordsOf(text.slice(verb?.end, right?.start)).at(-1) === 'by';
  return passive ? hasBe && hasBy : !hasBy && hasBe === Boolean(process.progressive);
};

function sampleOf({ description, sentence }: Item): Sample | undefined {
  if (description?.cat !== 'clause' || !sentence) return undefined;
  const clause = structuredClone(description);
  const { process, participants = {} } = clause;
  const unusual =
    clause.mood ??
    clause.form ??
    clause.inversion ??
    clause.extraposed ??
    process?.elided ??
    process?.contraction;
  if (!process?.lex || unusual) return undefined;
  const pick = (...roles: Role[]): FunctionalDescription | undefined =>
    roles.map((role) => participants[role]).find((participant) => typeof participant === 'object');
  const first = pick('agent', 'processor', 'sayer', 'carrier', 'possessor', 'existent');
  return { clause, process, first, second: pick('affected', 'phenomenon', 'message', 'possessed'), sentence };
}

/** Changes one feature of each plain declarative main clause, and checks what happens to its words. */
export function measureVariation(items: readonly Item[]): Variation[] {
  return Object.entries({ tense, number, polarity, voice }).map(([change, apply]) => {
    const wrong: string[] = [];
    let tried = 0;
    for (const item of items) {
      const sample = sampleOf(item);
      const right = sample && apply(sample);
      if (right !== undefined) tried++;
      if (sample && right === false) wrong.push(realize(sample.clause));
    }
    return { change, tried, wrong };
  });
}
