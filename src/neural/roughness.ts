// A small decoder forgets how a sentence began. These faults of joining show in its items, before any name is written.
import { tagsOf } from '../content/words/word-classes';
import { isFunctionWord } from '../content/words/words';
import type { Item } from './draft';
import type { SlotFact } from './passage-input';

/** A stretch between commas and "and"s. In its text, "#" stands for a name. */
interface Segment {
  joint: '' | ',' | 'and';
  text: string;
  slots: number[];
}

type Kind = 'relative' | 'clause' | 'verb' | 'value' | 'participle' | 'noun';

const AUXILIARY = /^(is|are|was|were|has|have|had|can|include)$/;
const RELATIVE_CLAUSE = /\b(which|who|whose|where|that)\b.*/;
const POSSESSIVE = /^(its|his|(the )?# 's|the [^#]+ of (the )?#) /;
const SMALL_WORD = /^(in|on|at|by|of|for|from|to|with|as|under|the)$/;

function segmentsOf(items: readonly Item[]): Segment[] {
  const segments: Segment[] = [{ joint: '', text: '', slots: [] }];
  for (const { word, slot } of items) {
    const last = segments.at(-1) as Segment;
    if (word !== ',' && word !== 'and') {
      last.text = `${last.text} ${word ?? '#'}`.trim();
      if (slot !== undefined) last.slots.push(slot);
    } else if (last.text === '') last.joint = word;
    else segments.push({ joint: word, text: '', slots: [] });
  }
  return segments;
}

function isVerb(word: string, facts: readonly SlotFact[]): boolean {
  const opensPhrase = facts.some(({ isPhrase, words }) => isPhrase && words[0] === word && word !== "'s");
  return AUXILIARY.test(word) || opensPhrase || tagsOf(word)[0] === 'VBZ';
}

function kindOf(text: string, facts: readonly SlotFact[]): Kind {
  const [first = '', ...rest] = text.replace(/^also /, '').split(' ');
  if (RELATIVE_CLAUSE.test(first)) return 'relative';
  if (isVerb(first, facts)) return 'verb';
  const main = rest.join(' ').replace(RELATIVE_CLAUSE, '');
  if (/^(its?|he|his)$/.test(first) || main.split(' ').some((word) => isVerb(word, facts))) return 'clause';
  if (/^(in )?(the |an? )?#$/.test(text)) return 'value';
  return first.endsWith('ed') ? 'participle' : 'noun';
}

function jointFaults(segments: readonly Segment[], facts: readonly SlotFact[]): number {
  const parts = segments
    .map((one) => ({ ...one, kind: kindOf(one.text, facts) }))
    .filter(({ kind }, i) => i === 0 || kind !== 'value');
  const isMain = ({ kind }: { kind: Kind }): boolean => kind === 'verb' || kind === 'clause';
  const faults = parts.filter(({ joint, kind }, i) => {
    const [before, after] = [parts.slice(0, i), parts.slice(i + 1)];
    if (!before.some(isMain)) return false;
    // "Its owner is Ann, and has 12 floors"
    const governing = before.findLast((one) => one.kind === 'clause' || one.kind === 'relative');
    if (kind === 'verb' && POSSESSIVE.test(governing?.text ?? '')) return true;
    // "is in York and has 12 floors and was built in 1901"
    if (joint === 'and') return isMain({ kind }) && before.some((one) => one.joint === 'and' && isMain(one));
    // "is in York, has 12 floors" and "has 12 floors, a lift, and has a roof"
    const closing = after.find((one) => one.joint === 'and');
    return kind === 'clause' || (/^(verb|noun)$/.test(kind) && closing?.kind !== kind);
  });
  return faults.length;
}

/** "operates the energy industry" has lost its "in", and "is a firm and a revenue of 9" its "has". */
function lostWords(segments: readonly Segment[], facts: readonly SlotFact[]): number {
  return facts.filter(({ isPhrase, words, object }) => {
    const at = segments.findIndex(({ slots }) => slots.includes(object));
    const text = segments[at]?.text ?? '';
    if (!isPhrase || kindOf(text, facts) === 'value') return false;
    const verb = segments
      .slice(0, at + 1)
      .flatMap((one) => one.text.split(' '))
      .findLast((word) => isVerb(word, facts) || word === 'with');
    const lacksHas = words[0] === 'has' && /^(is|was)$/.test(verb ?? '') && kindOf(text, facts) === 'noun';
    return lacksHas || words.some((word) => SMALL_WORD.test(word) && !text.split(' ').includes(word));
  }).length;
}

/** What is only a value owns nothing. */
function falseOwners(items: readonly Item[], facts: readonly SlotFact[]): number {
  return items.filter(
    ({ slot }, i) => items[i + 1]?.word === "'s" && facts.every(({ subject }) => subject !== slot),
  ).length;
}

function repeats(items: readonly Item[]): number {
  const said = items.flatMap(({ word, slot }) =>
    word === undefined ? String(slot) : isFunctionWord(word) ? [] : word,
  );
  return said.length - new Set(said).size;
}

/** How many faults of joining a sentence has. It only orders the wordings of one beam. */
export function roughnessOf(items: readonly Item[], facts: readonly SlotFact[]): number {
  const segments = segmentsOf(items);
  return (
    jointFaults(segments, facts) +
    lostWords(segments, facts) +
    2 * falseOwners(items, facts) +
    repeats(items) / 2
  );
}
