import { LRUCache } from 'lru-cache';
import { contentWordsOf, isFunctionWord, stem, wordsOf } from '../content/words/words';
import type { Wordings } from '../lexicon/wordings';
import { automatonOf, BLOCKED, type Automaton } from './automaton';
import type { Item } from './draft';
import { factRule, SYMBOL, type FactRule } from './fact-rule';
import { inputId, outputId, type PassageInput, type SlotFact } from './passage-input';
import { afterBreak, afterReference, start } from './progress';
import {
  KIND,
  lengthRule,
  neighbourRule,
  PRONOUNS,
  pronounSlot,
  referenceRule,
  RULED_WORDS,
} from './sentence-rules';
import { BREAK_COLUMN, type Column, type Row } from './tables';
import { FIRST_SLOT, PAD, SLOTS, type Vocabulary } from './vocabulary';

/** A sentence that has not named its entities within this many items is cut off, and reported. */
const ITEMS_PER_FACT = 12;

/** For a word that states a relation, each time that it is used more often than there are facts for it. */
const REPEATED = 2;

const CACHED_STATES = 100_000;

interface Candidate extends Column {
  item: Item;
}

export interface ConstrainedRow extends Row {
  columns: Candidate[];
}

/** What a text may say next, so that it follows its plan and keeps to its predicates' words. */
export class Constraints {
  private readonly automata = new LRUCache<string, Automaton>({
    maxSize: CACHED_STATES,
    sizeCalculation: ({ size }) => size,
  });
  private readonly joiningStems: Map<string, string>;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly wordings: Wordings,
  ) {
    this.joiningStems = new Map(vocabulary.functionWords.map((word) => [word, stem(word)]));
  }

  /** One row of the search's tables for each sentence. */
  rowsOf(input: PassageInput): ConstrainedRow[] {
    const predicates = input.sentences.flat().map(({ predicate }) => predicate);
    const hasRepeat = new Set(predicates).size < predicates.length;
    // "Also" needs something of its kind to come before it.
    const joining = this.vocabulary.functionWords.filter((word) => word !== 'also' || hasRepeat);
    let people = 0;
    for (const [slot, { person }] of input.entities) if (person) people |= 1 << slot;

    return input.sentences.map((facts, sentence) => {
      const columns = [
        { ...BREAK_COLUMN, item: {} },
        ...namesOf(facts),
        ...this.wordsOf([...joining, ...this.ownWordsOf(facts)], facts, input),
      ];
      const most = facts.reduce((sum, { predicate }) => sum + ITEMS_PER_FACT + wordsOf(predicate).length, 4);
      const kinds = columns.map((_, column) => Math.min(column, KIND.other));
      const general = [
        this.cached(shapeOf(facts, input), () => automatonOf(referenceRule(input, sentence))),
        this.cached(`people ${people}`, () => automatonOf(neighbourRule(people))),
        this.cached(`length ${most}`, () => automatonOf(lengthRule(most))),
      ];
      const rules = [
        ...general.map((automaton) => ({ automaton, symbols: kinds })),
        ...facts.map((fact) => this.ruleOf(fact, columns)),
      ];
      return { columns, rules, longest: most + 1 };
    });
  }

  private cached<A extends Automaton>(key: string, make: () => A): A {
    let automaton = this.automata.get(key) as A | undefined;
    if (!automaton) this.automata.set(key, (automaton = make()));
    return automaton;
  }

  private ruleOf(fact: SlotFact, columns: readonly Candidate[]): Row['rules'][number] {
    const key = fact.isPhrase ? `phrase ${fact.words.join('\n')}` : `label ${fact.predicate}`;
    const automaton = this.cached<FactRule>(key, () => factRule(fact, this.wordings));
    const symbols = columns.map(({ item: { word, slot } }) => {
      if (word !== undefined) return automaton.symbolOf(word);
      return slot === undefined ? SYMBOL.break : slot === fact.object ? SYMBOL.object : SYMBOL.other;
    });
    return { automaton, symbols };
  }

  private ownWordsOf(facts: readonly SlotFact[]): string[] {
    const labelled = facts.filter(({ isPhrase }) => !isPhrase);
    // "Directed" says "director", but "operated" is no part of saying "operating income".
    const inflected = labelled
      .flatMap(({ predicate }) => contentWordsOf(predicate).slice(-1))
      .flatMap((word) => this.vocabulary.wordsOfStem(stem(word)));
    const mined = labelled.flatMap(({ predicate }) => this.wordings.minedWords(predicate));
    return [...facts.flatMap(({ words }) => words), ...inflected, ...mined];
  }

  /** The ruled words come first, each in the column of its kind, even one that the model cannot write. */
  private wordsOf(words: readonly string[], facts: readonly SlotFact[], input: PassageInput): Candidate[] {
    const groups = new Map<string, number>();
    const candidates: Candidate[] = [];
    for (const word of new Set([...RULED_WORDS, ...words])) {
      const [id, item] = [outputId(word, input, this.vocabulary), { word }];
      if (id === undefined) {
        if (RULED_WORDS.includes(word))
          candidates.push({ id: PAD, read: PAD, group: 0, most: 0, penalty: BLOCKED, item });
        continue;
      }
      const root = this.joiningStems.get(word) ?? stem(word);
      const group = groups.get(root) ?? KIND.firstWord + candidates.length;
      groups.set(root, group);
      const isFree = isFunctionWord(word);
      const cued = isFree ? 0 : facts.filter(({ predicate }) => this.wordings.isCue(word, predicate)).length;
      const read = inputId(id, input, this.vocabulary);
      candidates.push({ id, read, group, most: Math.max(1, cued), penalty: isFree ? 0 : REPEATED, item });
    }
    return candidates;
  }
}

/** No entity is named more often than it has facts. */
function namesOf(facts: readonly SlotFact[]): Candidate[] {
  const names: Candidate[] = [];
  for (let slot = 0; slot < SLOTS; slot++) {
    const id = FIRST_SLOT + slot;
    const most = facts.reduce(
      (sum, { subject, object }) => sum + +(subject === slot) + +(object === slot),
      0,
    );
    names.push({ id, read: id, group: KIND.firstName + slot, most, penalty: BLOCKED, item: { slot } });
  }
  return names;
}

/** All that `referenceRule` depends on. */
function shapeOf(facts: readonly SlotFact[], { entities }: PassageInput): string {
  const parts = facts.map(({ subject, object, words }) => {
    const { person, gender } = entities.get(subject) ?? {};
    return [
      subject,
      object,
      person,
      gender !== undefined,
      ...words.filter((word) => PRONOUNS.includes(word)),
    ];
  });
  return `shape ${parts.join(' ')}`;
}

/** The last of a text's sentences, each given by the columns that it chose, with the slots that its pronouns mean. */
export function itemsOf(
  text: readonly number[][],
  rows: readonly ConstrainedRow[],
  input: PassageInput,
): Item[] {
  let [progress, items] = [start(input), [] as Item[]];
  text.forEach((chosen, sentence) => {
    items = chosen.map((column) => {
      const item = rows[sentence]?.columns[column]?.item ?? {};
      const slot = item.word === undefined ? item.slot : pronounSlot(item.word, progress, input);
      if (slot === undefined) return item;
      progress = afterReference(progress, slot);
      return { ...item, slot };
    });
    progress = afterBreak(progress, input);
  });
  return items;
}
