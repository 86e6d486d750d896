// Puts a sentence, and the clues that bear on it, as a question to the verifier.
import { IS_A, type Entity } from '../../content/fact';
import { groupBy } from '../../content/group-by';
import { MARKS, type MarkedWord, type Question } from '../../neural/verifier';
import type { Stretch } from '../reader/tokens';
import { keysIn, type Clue } from './clues';
import type { Lead } from './evidence';
import { comparedValues, type ComparedValue } from './values';

export interface Inquiry {
  question: Question;
  /** For each word of the premise: the clue that it belongs to, if any. */
  clues: (Clue | undefined)[];
  /** For each word of the sentence: what it stands for in the written sentence. */
  places: Stretch[];
}

/** The premise takes this many words, or more where the sentence has the words of more clues. */
const PREMISE_WORDS = 60;
/** The most values of one fact that are shown though the sentence has none of their words. */
const MOST_UNSAID_VALUES = 3;

const lineOf = ({ owner, label, text }: Clue): string => `${owner.key} ${label || text}`;
const lengthOf = ({ label, text }: Clue): number => `${label} ${text}`.split(/\s+/).length;

/** How many values each line has. */
function countsOf(leads: readonly Lead[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { clue } of leads)
    if (!clue.isProse && !clue.isSpare && clue.label !== IS_A)
      counts.set(lineOf(clue), (counts.get(lineOf(clue)) ?? 0) + 1);
  return counts;
}

/** First the clues that account for the sentence's words, then those that could be mistaken for them, then the nearest. */
function chosen(
  leads: readonly Lead[],
  keys: ReadonlySet<string>,
  room: number,
  wanted: readonly Lead[],
): Clue[] {
  const [taken, open, shown] = [new Set<Lead>(), new Set(keys), new Map<string, number>()];
  const sharedBy = ({ clue }: Lead): string[] =>
    [...new Set([...keysIn(clue.label), ...keysIn(clue.text)])].filter((key) => keys.has(key));
  const take = (lead: Lead | undefined): void => {
    if (!lead || taken.has(lead)) return;
    take(lead.via);
    taken.add(lead);
    shown.set(lineOf(lead.clue), (shown.get(lineOf(lead.clue)) ?? 0) + 1);
    room -= lengthOf(lead.clue);
    for (const key of sharedBy(lead)) open.delete(key);
  };
  const options = leads.flatMap((lead) => {
    const [shared, own] = [sharedBy(lead), keysIn(lead.clue.text)];
    const share = own.filter((key) => keys.has(key)).length / Math.max(1, own.length);
    // One common word does not make a neighbour's long text matter.
    if (!lead.isNear && (shared.length === 0 || (own.length > 3 && share < 0.2 && shared.length < 3)))
      return [];
    return {
      lead,
      shared,
      share,
      factor: (lead.weight * (lead.clue.isSpare ? 0.5 : 1)) / (3 + own.length) ** 0.4,
    };
  });
  type Option = (typeof options)[number];
  const gainOf = ({ shared, factor }: Option): number => {
    const found = shared.filter((key) => open.has(key)).length;
    return found && factor * (found + shared.length / 4);
  };
  wanted.forEach(take);
  for (const limit = -Math.max(room, PREMISE_WORDS / 2); room > limit;) {
    const [best] = options.filter(gainOf).sort((a, b) => gainOf(b) - gainOf(a));
    if (!best) break;
    take(best.lead);
  }
  const rankOf = ({ lead: { weight, clue }, shared, factor }: Option): number =>
    weight ** 2 * (1 + 2 * factor * shared.length + Number(clue.label === IS_A) - lengthOf(clue) / 200);
  for (const { lead, share } of options.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    const { clue, isNear, weight } = lead;
    const isFull = share < 1 && (shown.get(lineOf(clue)) ?? 0) >= MOST_UNSAID_VALUES;
    const isRival =
      share === 1 &&
      weight >= 0.6 &&
      !keysIn(clue.text).every((key) => keysIn(lead.via?.clue.text ?? '').includes(key));
    if (room > 0 && lengthOf(clue) <= room + 15 && !isFull && !clue.isSpare && (isNear || isRival))
      take(lead);
  }
  return leads.flatMap((lead) => (taken.has(lead) ? lead.clue : []));
}

/** "Sula: is a: island; ferry (2): Tern, Gannet. Tern: built: 1990." A pronoun means the thing that comes first. */
function premiseOf(clues: readonly Clue[], focus: Entity, counts: Map<string, number>): [string, Clue?][] {
  const pieces: [string, Clue?][] = [[`${focus.text}:`]];
  for (const record of groupBy(clues, ({ owner }) => owner.key)) {
    const { owner } = record[0] as Clue;
    if (owner.key !== focus.key) pieces.push([`${owner.text}:`]);
    groupBy(record, lineOf).forEach((line, i, lines) =>
      line.forEach((clue, k) => {
        const count = counts.get(lineOf(clue)) ?? 0;
        const label = k === 0 && clue.label ? `${clue.label}${count > 1 ? ` (${count})` : ''}: ` : '';
        const rest = count > line.length ? ', ...' : '';
        const end = k + 1 < line.length ? ',' : rest + (i + 1 < lines.length ? ';' : '.');
        pieces.push([label + clue.text.replace(/[.\s]+$/, '') + end, clue]);
      }),
    );
  }
  return pieces.flatMap(([text, clue]) =>
    (text.match(/\S+/g) ?? []).map((word): [string, Clue?] => [word, clue]),
  );
}

/** The sentence's words, with its names and values as the data writes them, and no space before a mark. */
function wordsOf(
  sentence: string,
  data: readonly string[],
  names: readonly ComparedValue[],
): (Stretch & { word: string; isNew: boolean })[] {
  const gaps = [...sentence.matchAll(/ (?=[.,;:)](\s|$))| ?' s\b/g)].map(({ 0: gap, index }) => ({
    start: index,
    end: index + gap.length,
    inData: gap.replaceAll(' ', ''),
  }));
  const values = [...names, ...comparedValues(sentence, data), ...gaps];
  // Each character, with the stretch of the sentence that it stands for.
  const characters: (Stretch & { character: string; isNew: boolean })[] = [];
  for (let at = 0; at < sentence.length;) {
    const {
      start = at,
      end = at + 1,
      inData = sentence.slice(start, end),
    } = values.find((one) => one.start === at) ?? {};
    const value = values.find((one) => one.start === at);
    const isNew = value !== undefined && value.inData === undefined;
    for (const character of inData.split('')) characters.push({ character, start, end, isNew });
    at = end;
  }
  return [
    ...characters
      .map(({ character }) => character)
      .join('')
      .matchAll(/\S+/g),
  ].map(({ 0: word, index }) => {
    const own = characters.slice(index, index + word.length);
    return {
      word,
      start: own[0]?.start ?? 0,
      end: own.at(-1)?.end ?? 0,
      isNew: own.some(({ isNew }) => isNew),
    };
  });
}

/** Training asks for less `room`, and names the `wanted` clues that a sentence is known to rest on. */
export function inquiryOf(
  sentence: string,
  focus: Entity,
  leads: readonly Lead[],
  {
    names = [],
    room = PREMISE_WORDS,
    wanted = [],
  }: { names?: readonly ComparedValue[]; room?: number; wanted?: readonly Lead[] } = {},
): Inquiry {
  const counts = countsOf(leads);
  const data = [
    ...new Set([focus.text, ...leads.flatMap(({ clue }) => [clue.text, clue.label, clue.owner.text])]),
  ];
  const words = wordsOf(sentence, [...data, [...new Set(counts.values())].join('; ')], names);
  const keys = new Set(words.flatMap(({ word }) => keysIn(word)));
  // The focus heads the premise, so its name asks for no clue.
  const name = new RegExp(focus.text.replace(/[“”]/g, '').replace(/[^\p{L}\p{N}]+/gu, '\\W+'), 'i');
  const sought = new Set(
    keysIn(
      words
        .map(({ word }) => word)
        .join(' ')
        .replace(name, ' '),
    ),
  );
  const premise = premiseOf(chosen(leads, sought, room, wanted), focus, counts);
  const [given, known] = [new Set(premise.flatMap(([word]) => keysIn(word))), new Set(data.flatMap(keysIn))];

  const ofPremise = ([word]: [string, Clue?]): MarkedWord => {
    const own = keysIn(word);
    return [
      word,
      own.length === 0 ? MARKS.plain : own.every((key) => keys.has(key)) ? MARKS.said : MARKS.unsaid,
    ];
  };
  const markOf = (own: readonly string[]): MarkedWord[1] => {
    if (own.every((key) => given.has(key))) return own.length > 0 ? MARKS.given : MARKS.plain;
    if (own.every((key) => given.has(key) || known.has(key))) return MARKS.elsewhere;
    return own.some((key) => given.has(key)) ? MARKS.partlyGiven : MARKS.new;
  };
  return {
    question: {
      premise: premise.map(ofPremise),
      sentence: words.map(({ word, isNew }) => [word, isNew ? MARKS.newValue : markOf(keysIn(word))]),
    },
    clues: premise.map(([, clue]) => clue),
    places: words.map(({ start, end }) => ({ start, end })),
  };
}
