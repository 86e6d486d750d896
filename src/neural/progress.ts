import type { PassageInput } from './passage-input';

/** How far a text has come through its plan. Sets of slots are bit masks. */
export interface Progress {
  sentence: number;
  /** The slots that this sentence has still to name or refer to. */
  pending: number;
  /** The slot that this sentence referred to first. */
  topic: number | undefined;
  previousTopic: number | undefined;
}

export function slotsOfSentence(input: PassageInput, sentence: number): number {
  return (input.sentences[sentence] ?? []).reduce(
    (slots, fact) => slots | (1 << fact.subject) | (1 << fact.object),
    0,
  );
}

export function start(input: PassageInput): Progress {
  return { sentence: 0, pending: slotsOfSentence(input, 0), topic: undefined, previousTopic: undefined };
}

export function afterReference(progress: Progress, slot: number): Progress {
  return { ...progress, pending: progress.pending & ~(1 << slot), topic: progress.topic ?? slot };
}

export function afterBreak(progress: Progress, input: PassageInput): Progress {
  const sentence = progress.sentence + 1;
  return {
    sentence,
    pending: slotsOfSentence(input, sentence),
    topic: undefined,
    previousTopic: progress.topic,
  };
}

/**
 * The slot that a reader would take a pronoun here to mean: this sentence's topic, else the last one's.
 * Undefined where that is the subject of no fact of this sentence.
 */
export function referent(progress: Progress, input: PassageInput): number | undefined {
  const facts = input.sentences[progress.sentence] ?? [];
  return [progress.topic, progress.previousTopic].find((slot) => facts.some((fact) => fact.subject === slot));
}
