// One of the verifier's examples: the question that the checker would ask, with what the answer should be.
import type { Random } from '../../../bench/random';
import type { Clue } from '../../../src/check/verifier/clues';
import type { Lead } from '../../../src/check/verifier/evidence';
import { inquiryOf } from '../../../src/check/verifier/question';
import { IS_A, type Entity } from '../../../src/content/fact';
import type { Pieces } from '../../../src/neural/pieces';
import { inputOf } from '../../../src/neural/verifier';

export interface Sample {
  text: string;
  focus: Entity;
  leads: Lead[];
  holds: boolean;
  /** The clues that the true sentence rests on. They are in the premise whatever its length. */
  wanted: Lead[];
  /** Whether the sentence says a clue rightly, where that is known. */
  says: (clue: Clue) => boolean | undefined;
  /** The true sentence that a false one was made from. */
  original?: string;
}

export interface Example {
  ids: number[];
  marks: number[];
  /** For each piece: 1 or 0 as the answer should be, or -1 where that is not known. */
  targets: number[];
  text: string;
}

const UNKNOWN = -1;

/** Which of a sentence's words are not the original's. Where words were only left out, those on either side count. */
function changedWords(own: readonly string[], original: readonly string[]): Set<number> {
  const bare = (word = ''): string => word.toLowerCase().replace(/[.,;:]+$/, '');
  const longest = Array.from({ length: own.length + 1 }, () =>
    new Array<number>(original.length + 1).fill(0),
  );
  const at = (i: number, k: number): number => longest[i]?.[k] ?? 0;
  for (let i = own.length - 1; i >= 0; i--)
    for (let k = original.length - 1; k >= 0; k--)
      (longest[i] as number[])[k] =
        bare(own[i]) === bare(original[k]) ? 1 + at(i + 1, k + 1) : Math.max(at(i + 1, k), at(i, k + 1));
  const [changed, gaps] = [new Set<number>(), new Set<number>()];
  for (let i = 0, k = 0; i < own.length;) {
    if (k < original.length && bare(own[i]) === bare(original[k])) [i, k] = [i + 1, k + 1];
    else if (k < original.length && at(i, k + 1) >= at(i + 1, k)) [k] = [k + 1, gaps.add(i - 1).add(i)];
    else changed.add(i++);
  }
  return changed.size > 0 ? changed : gaps;
}

export function exampleOf(sample: Sample, room: number, pieces: Pieces): Example {
  const { text, focus, leads, holds, wanted, says, original } = sample;
  const { question, clues } = inquiryOf(text, focus, leads, { room, wanted });
  const words = question.sentence.map(([word]) => word);
  const before =
    original && inquiryOf(original, focus, leads, { room: 0 }).question.sentence.map(([word]) => word);
  const changed = before ? changedWords(words, before) : undefined;
  const ofWords = [
    ...clues.map((clue) => (clue && !clue.isGloss ? says(clue) : undefined)),
    ...words.map((_, i) => holds || (changed && !changed.has(i))),
  ];
  const { ids, marks, words: owners } = inputOf(question, pieces);
  const targets = owners.map((word, i) => {
    const target = i === 0 ? holds : word === owners[i - 1] ? undefined : ofWords[word];
    return target === undefined ? UNKNOWN : Number(target);
  });
  const premise = question.premise.map(([word]) => word).join(' ');
  return { ids, marks, targets, text: `${premise} => ${words.join(' ')}` };
}

const isFlag = ({ text }: Clue): boolean => /^(true|false)$/.test(text);

/**
 * A true sentence beside changed data: a flag is flipped, two values change places, a fact is turned round or gets one
 * of some other `labels`. Nothing in the sentence itself then shows that it is false.
 */
export function withChangedData(
  sample: Sample,
  labels: (clue: Clue) => string | undefined,
  random: Random,
): Sample | undefined {
  const { text, leads } = sample;
  const isNamed = (clue: Clue): boolean => clue.text.length > 2 && text.includes(clue.text);
  const isAlone = (clue: Clue): boolean =>
    leads.every((other) => other.clue === clue || other.clue.text !== clue.text);
  const own = random
    .shuffled(sample.wanted)
    .filter(({ clue }) => clue.label && clue.label !== IS_A && !clue.fact.prose && sample.says(clue));
  const lead =
    own.find(({ clue }) => isFlag(clue)) ??
    own.find(({ clue }) => isNamed(clue) && isAlone(clue) && clue.text !== clue.owner.text);
  if (!lead) return undefined;
  const { clue } = lead;
  const { owner, target, label } = clue;
  const rival = random
    .shuffled(leads)
    .find(
      ({ clue: other }) =>
        other.label &&
        other.label !== label &&
        other.label !== IS_A &&
        !other.isProse &&
        !other.fact.prose &&
        isAlone(other) &&
        other.owner === owner &&
        other.fact.object.kind === clue.fact.object.kind &&
        other.text !== owner.text,
    );
  const changes = new Map<Lead, Partial<Clue>>();
  const draw = random.next();
  const isMutual =
    /same|relat|match|equiv|spouse|marri|sibling|disjoint|differ|inverse|see also|connect|adjacent|partner|twin|border|with$/.test(
      label,
    );
  if (isFlag(clue)) changes.set(lead, { text: clue.text === 'true' ? 'false' : 'true' });
  else if (rival && draw < 0.4) changes.set(lead, { text: rival.clue.text }).set(rival, { text: clue.text });
  else if (target?.kind === 'name' && target.key.startsWith('<') && !isMutual && draw < 0.65)
    changes.set(lead, { owner: target, text: owner.text });
  else changes.set(lead, { label: labels(clue) ?? 'replaced' });
  const changed = new Map(
    [...changes].map(([one, change]) => [one, { ...one, clue: { ...one.clue, ...change } }]),
  );
  const wrong = new Set([...changed.values()].map((one) => one.clue));
  const swap = (one: Lead): Lead => changed.get(one) ?? one;
  return {
    ...sample,
    holds: false,
    leads: leads.flatMap((one) => (one.via && changed.has(one.via) ? [] : swap(one))),
    wanted: [...sample.wanted.filter((one) => !(one.via && changed.has(one.via))), ...changed.keys()].map(
      swap,
    ),
    says: (one) => !wrong.has(one) && sample.says(one),
  };
}
