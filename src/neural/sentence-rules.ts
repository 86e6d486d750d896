// The constraints on a sentence as a whole. Their symbols are the kinds of candidate.
import { BLOCKED, type Rule } from './automaton';
import type { PassageInput } from './passage-input';
import { afterReference, referent, slotsOfSentence, type Progress } from './progress';
import { SLOTS } from './vocabulary';

const GENDERED = ['he', 'his', 'him'];
const NEUTER = ['it', 'its'];
export const PRONOUNS = [...GENDERED, ...NEUTER];
export const ARTICLES = ['the', 'a', 'an'];

/** The kinds are the break, each slot's name, each of these words, and any other word. */
export const RULED_WORDS = [...PRONOUNS, ...ARTICLES, ',', "'s", 'which'];
export const KIND = { break: 0, firstName: 1, firstWord: 1 + SLOTS, other: 1 + SLOTS + RULED_WORDS.length };
export const KINDS = KIND.other + 1;

/** For each entity that a sentence has not named. It is only ever paid where the sentence has to be cut off. */
export const UNNAMED = 200;

function slotOf(kind: number): number | undefined {
  return kind >= KIND.firstName && kind < KIND.firstWord ? kind - KIND.firstName : undefined;
}

function wordOf(kind: number): string {
  return RULED_WORDS[kind - KIND.firstWord] ?? '';
}

/** The slot that a pronoun here would refer to, where it may stand for one. */
export function pronounSlot(word: string, progress: Progress, input: PassageInput): number | undefined {
  const slot = PRONOUNS.includes(word) ? referent(progress, input) : undefined;
  const entity = input.entities.get(slot ?? -1);
  if (slot === undefined || !entity) return undefined;
  const fits = GENDERED.includes(word) ? entity.gender : entity.person === false && !entity.gender;
  const next = input.sentences[progress.sentence]?.find(({ object }) => progress.pending & (1 << object));
  // A pronoun for the topic, where the next fact is about something else, would hang that fact on the topic.
  return fits && (!next || next.subject === slot || progress.pending & (1 << slot)) ? slot : undefined;
}

/** A sentence refers to all its entities, names its values in the plan's order, and has only pronouns that fit. */
export function referenceRule(input: PassageInput, sentence: number): Rule<Progress> {
  const facts = input.sentences[sentence] ?? [];
  const slots = slotsOfSentence(input, sentence);
  const isSubject = (slot?: number): boolean => facts.some(({ subject }) => subject === slot);
  const values = facts.map(({ object }) => object).filter((slot) => !isSubject(slot));
  const next = (progress: Progress, kind: number): Progress | number | undefined => {
    const [slot, word] = [slotOf(kind), wordOf(kind)];
    if (kind === KIND.break) return (progress.topic ?? -1) + 1;
    if (slot !== undefined) {
      const waiting = values.filter((value) => progress.pending & (1 << value));
      const mayName = slots & (1 << slot) && (!waiting.includes(slot) || waiting[0] === slot);
      return mayName ? afterReference(progress, slot) : undefined;
    }
    const meant = pronounSlot(word, progress, input);
    if (meant !== undefined) return afterReference(progress, meant);
    return !PRONOUNS.includes(word) || facts.some(({ words }) => words.includes(word)) ? progress : undefined;
  };
  return {
    // One for each topic that the sentence before may have had.
    starts: [undefined, ...Array(SLOTS).keys()].map((previousTopic) => ({
      sentence,
      pending: slots,
      topic: undefined,
      previousTopic,
    })),
    symbols: KINDS,
    kinds: KINDS,
    key: (progress) => `${progress.pending} ${progress.topic} ${referent(progress, input)}`,
    next,
    cost: (progress, kind) => {
      if (kind === KIND.break) return UNNAMED * progress.pending.toString(2).replaceAll('0', '').length;
      return next(progress, kind) === undefined ? BLOCKED : 0;
    },
    pending: ({ pending }) => pending,
  };
}

interface Last {
  is: 'nothing' | 'name' | 'article' | 'word';
  /** Whether the last item, commas aside, is a person. */
  person: boolean;
}

/** No two names or two articles in a row, no "which" for a person, and "'s" only after a name. `people` is a bit mask. */
export function neighbourRule(people: number): Rule<Last> {
  const isBlocked = ({ is, person }: Last, kind: number): boolean => {
    const word = wordOf(kind);
    if (slotOf(kind) !== undefined) return is === 'name';
    if (kind === KIND.break || word === ',') return is === 'nothing';
    if (word === "'s") return is !== 'name';
    return word === 'which' ? person : is === 'article' && ARTICLES.includes(word);
  };
  return {
    starts: [{ is: 'nothing', person: false }],
    symbols: KINDS,
    kinds: KINDS,
    key: ({ is, person }) => `${is} ${person}`,
    next: ({ person }, kind) => {
      const [slot, word] = [slotOf(kind), wordOf(kind)];
      if (kind === KIND.break) return 0;
      if (slot !== undefined) return { is: 'name', person: (people & (1 << slot)) !== 0 };
      const is = ARTICLES.includes(word) ? 'article' : 'word';
      return { is, person: word === ',' ? person : GENDERED.includes(word) };
    },
    cost: (last, kind) => (isBlocked(last, kind) ? BLOCKED : 0),
  };
}

/** A sentence ends after so many items at the latest. */
export function lengthRule(most: number): Rule<{ items: number }> {
  return {
    starts: [{ items: 0 }],
    symbols: KINDS,
    kinds: KINDS,
    key: ({ items }) => items,
    next: ({ items }, kind) => (kind === KIND.break || items === most ? 0 : { items: items + 1 }),
    cost: ({ items }, kind) => (items === most && kind !== KIND.break ? BLOCKED : 0),
  };
}
