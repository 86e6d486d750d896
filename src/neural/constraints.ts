import { contentWordsOf, isFunctionWord, stem, wordsOf } from '../content/words';
import type { Wordings } from '../lexicon/wordings';
import type { Draft, Item } from './draft';
import { outputId, type PassageInput, type SlotFact } from './passage-input';
import { afterBreak, afterReference, referent } from './progress';
import { BREAK, FIRST_SLOT, SLOTS, type Vocabulary } from './vocabulary';

const GENDERED = ['he', 'his', 'him'];
const NEUTER = ['it', 'its'];
const ARTICLES = ['the', 'a', 'an'];

/** What a phrase may lose when it is joined to another. */
const MAY_GO = /^(is|are|was|were|has|have|an?|the|'s)$/;

/** A sentence that has not named its entities within this many items is cut off, and reported. */
const ITEMS_PER_FACT = 12;

/** Taken from a text's log-probability for each fact that its sentence has no words for, or does not name. */
const PENALTY = {
  unworded: 4,
  unnamed: 20,
  repeated: 2,
};

/** What one passage's text may say next, so that it follows its plan and keeps to its predicates' words. */
export class Constraints {
  /** For each sentence, the output ids that it may hold. */
  private readonly candidates: number[][];

  constructor(
    private readonly input: PassageInput,
    private readonly vocabulary: Vocabulary,
    private readonly wordings: Wordings,
  ) {
    const predicates = input.sentences.flat().map(({ predicate }) => predicate);
    const hasRepeat = new Set(predicates).size < predicates.length;
    this.candidates = input.sentences.map((facts) => {
      const own = facts.flatMap(({ words }) => words);
      const labelled = facts.filter(({ isPhrase }) => !isPhrase);
      // "Directed" says "director", but "operated" is no part of saying "operating income".
      const inflected = labelled
        .flatMap(({ predicate }) => contentWordsOf(predicate).slice(-1))
        .flatMap((word) => vocabulary.wordsOfStem(stem(word)));
      const mined = labelled.flatMap(({ predicate }) => wordings.minedWords(predicate));
      // "Also" needs something of its kind to come before it.
      const joining = vocabulary.functionWords.filter((word) => word !== 'also' || hasRepeat);
      const words = [...joining, ...own, ...inflected, ...mined];
      const slots = facts.flatMap(({ subject, object }) => [FIRST_SLOT + subject, FIRST_SLOT + object]);
      return [
        ...new Set([BREAK, ...slots, ...words.flatMap((word) => outputId(word, input, vocabulary) ?? [])]),
      ];
    });
  }

  candidatesFor(draft: Draft): readonly number[] {
    return this.candidates[draft.progress.sentence] ?? [];
  }

  isComplete(draft: Draft): boolean {
    return draft.progress.sentence === this.input.sentences.length;
  }

  /** Whether the open sentence has run so long that it has to end. */
  isOverlong(draft: Draft): boolean {
    const facts = this.factsOf(draft);
    return (
      draft.items.length >=
      facts.reduce((sum, { predicate }) => sum + ITEMS_PER_FACT + wordsOf(predicate).length, 4)
    );
  }

  /** The draft with one more output, and what that costs; undefined where it is not allowed. */
  extend(draft: Draft, id: number): { draft: Draft; penalty: number } | undefined {
    if (id === BREAK) return this.close(draft);
    const item = this.isOverlong(draft) ? undefined : this.itemFor(draft, id);
    if (!item || this.repeats(draft.items, item)) return undefined;
    const progress = item.slot === undefined ? draft.progress : afterReference(draft.progress, item.slot);
    return {
      draft: { ...draft, items: [...draft.items, item], progress },
      penalty: this.isSurplus(draft, item) ? PENALTY.repeated : 0,
    };
  }

  private factsOf(draft: Draft): SlotFact[] {
    return this.input.sentences[draft.progress.sentence] ?? [];
  }

  private close(draft: Draft): { draft: Draft; penalty: number } | undefined {
    const { items, progress } = draft;
    if (progress.pending !== 0 && !this.isOverlong(draft)) return undefined;
    const words = items.flatMap(({ word }) => word ?? []);
    const unworded = this.factsOf(draft).filter(({ predicate, object, isPhrase, words: own }) => {
      if (isPhrase) return own.some((word) => !MAY_GO.test(word) && !words.includes(word));
      const before = items.slice(
        0,
        Math.max(
          0,
          items.findIndex(({ slot }) => slot === object),
        ),
      );
      return !this.wordings.states(predicate, words, before.map(({ word = '' }) => word).reverse());
    });
    return {
      draft: { finished: [...draft.finished, items], items: [], progress: afterBreak(progress, this.input) },
      penalty: unworded.length * PENALTY.unworded + (progress.pending === 0 ? 0 : PENALTY.unnamed),
    };
  }

  private itemFor(draft: Draft, id: number): Item | undefined {
    if (id < FIRST_SLOT + SLOTS)
      return this.mayName(draft, id - FIRST_SLOT) ? { slot: id - FIRST_SLOT } : undefined;
    const word = this.input.copiedWords[id - this.vocabulary.outputSize]?.word ?? this.vocabulary.token(id);
    const last = draft.items.at(-1);
    if (word === 'which' && this.entity(draft.items.findLast((item) => item.word !== ',')?.slot)?.person)
      return undefined;
    if (word === "'s" && (last?.slot === undefined || last.word !== undefined)) return undefined;
    if (!GENDERED.includes(word) && !NEUTER.includes(word)) return { word };

    const slot = referent(draft.progress, this.input);
    const entity = this.entity(slot);
    const next = this.factsOf(draft).find(({ object }) => draft.progress.pending & (1 << object));
    const fits = GENDERED.includes(word) ? entity?.gender : entity && !entity.person && !entity.gender;
    // A pronoun for the topic, where the next fact is about something else, would hang that fact on the topic.
    if (fits && (!next || next.subject === slot || draft.progress.pending & (1 << (slot ?? 0))))
      return { word, slot };
    return this.factsOf(draft).some(({ words }) => words.includes(word)) ? { word } : undefined;
  }

  private entity(slot: number | undefined): ReturnType<PassageInput['entities']['get']> {
    return slot === undefined ? undefined : this.input.entities.get(slot);
  }

  /** Values are first named in the plan's order, and no entity more often than it has facts. */
  private mayName(draft: Draft, slot: number): boolean {
    const facts = this.factsOf(draft);
    const uses = facts
      .flatMap(({ subject, object }) => [subject, object])
      .filter((one) => one === slot).length;
    if (draft.items.filter((item) => item.slot === slot && !item.word).length >= uses) return false;
    const isValue = (one: number): boolean => !facts.some(({ subject }) => subject === one);
    const isPending = (one: number): boolean => (draft.progress.pending & (1 << one)) !== 0;
    if (!isValue(slot) || !isPending(slot)) return true;
    return facts.find(({ object }) => isValue(object) && isPending(object))?.object === slot;
  }

  /** A doubled word, two articles, or two names with nothing between them. */
  private repeats(items: readonly Item[], item: Item): boolean {
    const last = items.at(-1);
    if (!last) return item.word === ',';
    if (last.word === undefined && item.word === undefined) return true;
    if (last.word === item.word && last.slot === item.slot) return true;
    return ARTICLES.includes(last.word ?? '') && ARTICLES.includes(item.word ?? '');
  }

  /** A word that states a relation, used more often than there are facts for it. */
  private isSurplus(draft: Draft, { word }: Item): boolean {
    if (word === undefined || isFunctionWord(word)) return false;
    const used = draft.items.filter(
      (item) => item.word !== undefined && stem(item.word) === stem(word),
    ).length;
    return (
      used >=
      Math.max(1, this.factsOf(draft).filter(({ predicate }) => this.wordings.isCue(word, predicate)).length)
    );
  }
}
