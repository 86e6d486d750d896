import type { Random } from '../../../bench/random';
import type { Entity, BareFact } from '../../../src/content/fact';
import { contentWordsOf, isFunctionWord, stem } from '../../../src/content/words/words';
import { entitiesOf, type FactGraph } from '../../../src/neural/graph';
import {
  inputId,
  outputId,
  passageInput,
  type ModelFact,
  type PassageInput,
} from '../../../src/neural/passage-input';
import { afterBreak, afterReference, referent, start } from '../../../src/neural/progress';
import { BREAK, FIRST_SLOT, shapeOf, SLOTS, type Vocabulary } from '../../../src/neural/vocabulary';
import type { AlignedSample, Piece } from './alignment';
import { genderedKeys, withAnaphors, type Part } from './references';

/** The chances with which one pass over the corpus varies a sample. */
const CHANCE = {
  /** A predicate's label becomes the text's own phrase for it, such as "is a" or "was built by". */
  relabel: 0.2,
  /** A predicate whose words the text uses is marked as new. */
  markNew: { webnlg: 0.35, rel2text: 0.85 },
  hideNewWord: 0.5,
  hidePhraseWord: 0.2,
  hideKnownWord: 0.05,
  hideMention: 0.3,
  knownGender: 0.3,
  /** Slots are numbered from elsewhere, so that the last ones are learned too. */
  rotateSlots: 0.08,
};

/** What `data.py` reads. The last four lists have one item per decoder step. */
export interface GeneratorExample
  extends FactGraph, Pick<PassageInput, 'tokens' | 'copies' | 'sentenceOf' | 'slotOf'> {
  previous: number[];
  sentence: number[];
  pending: number[];
  target: number[];
}

function textWords(pieces: readonly Piece[]): string[] {
  return pieces.flatMap((piece) => (typeof piece === 'string' ? [piece.toLowerCase()] : []));
}

/** The words between a fact's subject and its object, where they are one short verb phrase. */
function phraseFor(fact: BareFact, pieces: readonly Piece[]): string | undefined {
  const at = (entity: Entity): number =>
    pieces.findIndex((piece) => typeof piece !== 'string' && piece.key === entity.key);
  const between = pieces.slice(at(fact.subject) + 1, at(fact.object));
  if (at(fact.subject) < 0 || at(fact.object) < 0 || textWords(between).length < between.length)
    return undefined;
  const phrase = textWords(between)
    .join(' ')
    .replace(/^(, )?(which|who) | the$/g, '')
    .replace(/^is an$/, 'is a');
  const isVerbal =
    /^(is|was|has|\p{L}+(ed|s))( \p{L}+){0,4}$/u.test(phrase) &&
    !/\b(and|which|who|where|that)\b/.test(phrase);
  return isVerbal && (phrase === 'is a' || contentWordsOf(phrase).length > 0) ? phrase : undefined;
}

function usesOwnWords(fact: BareFact, pieces: readonly Piece[]): boolean {
  const stems = textWords(pieces).map(stem);
  return contentWordsOf(fact.predicate).every((word) => stems.includes(stem(word)));
}

function variedInput(sample: AlignedSample, vocabulary: Vocabulary, random: Random): PassageInput {
  const gendered = random.chance(CHANCE.knownGender) ? genderedKeys(sample) : new Set<string>();
  // The model only learns that a gender is known; "he" becomes "she" when the text is written out.
  const entity = (one: Entity): Entity => (gendered.has(one.key) ? { ...one, gender: 'male' } : one);
  const newFacts = new Set<BareFact>();
  const hiddenWords = new Set<string>();
  const plan = sample.plan.map((facts, index) => {
    const pieces = sample.sentences[index] ?? [];
    return facts.map((original: ModelFact) => {
      if (original.phrase) {
        for (const word of original.phrase.map((one) => one.toLowerCase()))
          if (!isFunctionWord(word) && random.chance(CHANCE.hidePhraseWord)) hiddenWords.add(word);
        return { ...original, subject: entity(original.subject), object: entity(original.object) };
      }
      const phrase = phraseFor(original, pieces);
      const relabel = phrase && random.chance(phrase === 'is a' ? 0.7 : CHANCE.relabel);
      const predicate = relabel ? phrase : original.predicate;
      const fact = { subject: entity(original.subject), predicate, object: entity(original.object) };
      if (relabel || (usesOwnWords(fact, pieces) && random.chance(CHANCE.markNew[sample.corpus])))
        newFacts.add(fact);
      for (const word of contentWordsOf(predicate)) {
        // A hidden word can be copied but not inflected.
        const inflected = textWords(pieces).some((other) => other !== word && stem(other) === stem(word));
        const chance = newFacts.has(fact) ? CHANCE.hideNewWord : CHANCE.hideKnownWord;
        if (!inflected && random.chance(chance)) hiddenWords.add(word);
      }
      return fact;
    });
  });
  const hiddenEntities = entitiesOf(plan.flat()).filter(() => random.chance(CHANCE.hideMention));
  return passageInput(plan, vocabulary, {
    hidden: { predicateWords: hiddenWords, entities: new Set(hiddenEntities.map(({ key }) => key)) },
    isNew: (fact) => newFacts.has(fact),
    firstSlot: random.chance(CHANCE.rotateSlots) ? Math.floor(random.next() * SLOTS) : 0,
  });
}

const PRONOUNS = {
  gendered: { subject: 'he', object: 'him', possessive: 'his' },
  thing: { subject: 'it', object: undefined, possessive: 'its' },
};

/** One randomly varied training example. */
export function generatorExample(
  sample: AlignedSample,
  vocabulary: Vocabulary,
  random: Random,
): GeneratorExample {
  const input = variedInput(sample, vocabulary, random);
  const { graph, tokens, copies, sentenceOf, slotOf } = input;
  const steps = {
    previous: [BREAK],
    sentence: [] as number[],
    pending: [] as number[],
    target: [] as number[],
  };
  const slotFor = (entity: Entity): number =>
    [...input.entities].find(([, { key }]) => key === entity.key)?.[0] ?? 0;
  const people = genderedKeys(sample);
  let progress = start(input);

  const emit = (id: number, read = inputId(id, input, vocabulary)): void => {
    steps.sentence.push(progress.sentence);
    steps.pending.push(progress.pending);
    steps.target.push(id);
    steps.previous.push(read);
  };
  const word = (text: string, refersTo?: number): void => {
    const id = outputId(text, input, vocabulary);
    if (id === undefined) emit(vocabulary.id('<unk>'), vocabulary.id(shapeOf(text)));
    else emit(id);
    if (refersTo !== undefined) progress = afterReference(progress, refersTo);
  };
  const name = (slot: number): void => {
    emit(FIRST_SLOT + slot);
    progress = afterReference(progress, slot);
  };
  const write = (part: Part, before: Part | undefined): void => {
    if (typeof part === 'string') {
      const lower = part.toLowerCase();
      return word(lower, /^(its?|they|their)$/.test(lower) ? referent(progress, input) : undefined);
    }
    if ('key' in part) return name(slotFor(part));
    const slot = slotFor(part.entity);
    const isPerson = part.entity.person === true || people.has(part.entity.key);
    const pronouns = input.entities.get(slot)?.gender
      ? PRONOUNS.gendered
      : isPerson
        ? undefined
        : PRONOUNS.thing;
    const pronoun = referent(progress, input) === slot ? pronouns?.[part.form] : undefined;
    if (pronoun) return word(pronoun, slot);
    // "… and he died in" needs no subject at all.
    if (part.form === 'subject' && progress.topic === slot && (before === 'and' || before === 'but')) return;
    name(slot);
    if (part.form === 'possessive') word("'s");
  };

  for (const parts of withAnaphors(sample)) {
    const first = steps.target.length;
    parts.forEach((part, i) => write(part, parts[i - 1]));
    emit(BREAK);
    // A slot counts as pending only where this sentence does come to it, so that the model can trust the signal.
    for (let step = first; step < steps.pending.length; step++)
      steps.pending[step] = (steps.pending[step] ?? 0) & ~progress.pending;
    progress = afterBreak(progress, input);
  }
  steps.previous.pop();
  return { ...graph, tokens, copies, sentenceOf, slotOf, ...steps };
}
