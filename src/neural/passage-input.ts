import { createHash } from 'node:crypto';
import type { Entity, BareFact } from '../content/fact';
import { tokenise } from '../content/words/words';
import {
  entitiesOf,
  graphOf,
  mentionIds,
  NOTHING_HIDDEN,
  predicateWordId,
  predicateWords,
  type FactGraph,
  type Hidden,
} from './graph';
import { BREAK, FIRST_SLOT, PAD, SLOTS, type Vocabulary } from './vocabulary';

export interface ModelEntity extends Entity {
  /** Whether its name takes "the". Undefined leaves that to the model. */
  definite?: boolean;
  /** Whether a comma follows its name in mid-sentence, as one does "Wichita, Kansas". */
  setOff?: boolean;
}

/** A fact as the generator is given it. */
export interface ModelFact extends BareFact {
  subject: ModelEntity;
  object: ModelEntity;
  /** The lexicon's words for the predicate, which the text has to use. "{object}" marks the object's place, if not the end. */
  phrase?: string[];
}

export const OBJECT_PLACE = '{object}';

/** A fact with its entities as slot numbers. */
export interface SlotFact {
  subject: number;
  /** Its label, or its phrase. */
  predicate: string;
  /** What can be copied from that, in lower case. */
  words: string[];
  isPhrase: boolean;
  object: number;
}

/** A word that is not in the output vocabulary and can only be copied. Its id follows the vocabulary's. */
export interface CopiedWord {
  word: string;
  spelling: string;
  /** What the decoder reads after writing it. */
  inputId: number;
}

/** One planned passage, as the generator reads it. */
export interface PassageInput {
  /** By slot. */
  entities: Map<number, ModelEntity>;
  sentences: SlotFact[][];
  graph: FactGraph;
  /** `<S> <E0> mention <P> predicate words <O> <E1> mention`, with `<br>` between sentences. */
  tokens: number[];
  /** For each token: the output id that copying it gives, or PAD. */
  copies: number[];
  /** For each token: its sentence. */
  sentenceOf: number[];
  /** For each token: the slot whose writing uses it up. A predicate goes with its object. */
  slotOf: number[];
  copiedWords: CopiedWord[];
}

/** How training varies an input. */
export interface Variation {
  hidden: Hidden;
  /** Whether the text must use the predicate's own words, which `<Pnew>` asks for. */
  isNew: (fact: BareFact) => boolean;
  firstSlot: number;
}

function wordsOf({ phrase, predicate }: ModelFact): string[] {
  return (
    phrase?.filter((word) => word !== OBJECT_PLACE).map((word) => word.toLowerCase()) ??
    predicateWords(predicate)
  );
}

/** `slot` numbers the fact's entities. */
export function slotFactOf(fact: ModelFact, slot: (entity: Entity) => number): SlotFact {
  return {
    subject: slot(fact.subject),
    predicate: fact.phrase?.filter((word) => word !== OBJECT_PLACE).join(' ') ?? fact.predicate,
    words: wordsOf(fact),
    isPhrase: fact.phrase !== undefined,
    object: slot(fact.object),
  };
}

/** An order that has nothing to do with the plan's. */
function scrambled<T extends { fact: BareFact }>(facts: readonly T[]): T[] {
  const hash = ({ fact: { subject, predicate, object } }: T): string =>
    createHash('sha1').update(`${subject.key} ${predicate} ${object.key} ${facts.length}`).digest('hex');
  return facts.toSorted((a, b) => (hash(a) < hash(b) ? -1 : 1));
}

export function passageInput(
  given: readonly ModelFact[][],
  vocabulary: Vocabulary,
  variation?: Variation,
): PassageInput {
  const plan = vocabulary.lacks('phrases')
    ? given.map((facts) => facts.map((fact) => ({ ...fact, phrase: undefined })))
    : given;
  const { hidden = NOTHING_HIDDEN, firstSlot = 0 } = variation ?? {};
  const isNew = variation?.isNew ?? ((fact: BareFact) => !vocabulary.knowsPredicate(fact.predicate));
  const planned = plan.flatMap((sentence, index) => sentence.map((fact) => ({ fact, index })));
  const ordered = vocabulary.lacks('plan') ? scrambled(planned) : planned;
  const facts = ordered.map(({ fact }) => fact);
  const entities = entitiesOf(facts);
  const slot = ({ key }: Entity): number =>
    (firstSlot + entities.findIndex((other) => other.key === key)) % SLOTS;

  const graph = graphOf(facts, vocabulary, hidden);
  entities.forEach((entity, i) => graph.nodes[facts.length + i]?.unshift(FIRST_SLOT + slot(entity)));

  const input: PassageInput = {
    entities: new Map(entities.map((entity) => [slot(entity), entity])),
    sentences: plan.map((sentence) => sentence.map((fact) => slotFactOf(fact, slot))),
    graph,
    tokens: [],
    copies: [],
    sentenceOf: [],
    slotOf: [],
    copiedWords: [],
  };

  const copyId = (word: string, inputId: number, label: readonly string[]): number => {
    if (vocabulary.token(inputId) === word && inputId < vocabulary.outputSize) return inputId;
    if (!input.copiedWords.some((copied) => copied.word === word)) {
      const spelling = label.find((token) => token.toLowerCase() === word) ?? word;
      input.copiedWords.push({ word, spelling, inputId });
    }
    return vocabulary.outputSize + input.copiedWords.findIndex((copied) => copied.word === word);
  };

  const mentioned = new Set<string>();
  for (const { fact, index } of ordered) {
    const add = (token: number, owner: Entity, copy = PAD): void => {
      input.tokens.push(token);
      input.copies.push(copy);
      input.sentenceOf.push(index);
      input.slotOf.push(slot(owner));
    };
    const delimit = (marker: string, owner: Entity): void => {
      if (!vocabulary.lacks('delimiters')) add(vocabulary.id(marker), owner);
    };
    const addEntity = (marker: string, entity: Entity): void => {
      delimit(marker, entity);
      add(FIRST_SLOT + slot(entity), entity, FIRST_SLOT + slot(entity));
      if (!mentioned.has(`${index} ${entity.key}`) && !vocabulary.lacks('mentions'))
        for (const id of mentionIds(entity, vocabulary, hidden)) add(id, entity);
      mentioned.add(`${index} ${entity.key}`);
    };
    const addWord = (word: string): void => {
      const id = predicateWordId(word, vocabulary, hidden);
      add(id, fact.object, copyId(word, id, fact.phrase ?? tokenise(fact.predicate)));
    };
    if (index > 0 && !input.sentenceOf.includes(index)) add(BREAK, fact.subject);
    addEntity('<S>', fact.subject);
    delimit(fact.phrase || isNew(fact) ? '<Pnew>' : '<P>', fact.object);
    const [words, place] = [wordsOf(fact), fact.phrase?.indexOf(OBJECT_PLACE) ?? -1];
    const tail = place < 0 ? [] : words.splice(place);
    words.forEach(addWord);
    addEntity('<O>', fact.object);
    tail.forEach(addWord);
  }
  return input;
}

/** The output id of a word, which is a copy's where the word has one. */
export function outputId(word: string, input: PassageInput, vocabulary: Vocabulary): number | undefined {
  const copied = input.copiedWords.findIndex((other) => other.word === word);
  if (copied >= 0) return vocabulary.outputSize + copied;
  return vocabulary.has(word) && vocabulary.id(word) < vocabulary.outputSize
    ? vocabulary.id(word)
    : undefined;
}

/** What the decoder reads after writing an output id. */
export function inputId(output: number, input: PassageInput, vocabulary: Vocabulary): number {
  return input.copiedWords[output - vocabulary.outputSize]?.inputId ?? output;
}
