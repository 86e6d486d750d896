import type { Wordings } from '../lexicon/wordings';
import { Constraints } from './constraints';
import { Decoder, type BeamInput, type BeamOutput } from './decoder';
import type { Draft, Item } from './draft';
import type { Networks } from './networks';
import { inputId, type PassageInput } from './passage-input';
import { start } from './progress';
import { BREAK, type Vocabulary } from './vocabulary';

const BEAM_WIDTH = 5;

interface Beam extends BeamInput {
  draft: Draft;
  score: number;
  /** The score at the start of the open sentence. */
  before: number;
}

/** For each sentence of a plan, the wordings that the search finished: the best text's first, then the others by likelihood. */
export type Found = Item[][][];

/** The search for one passage's text. */
class Search {
  beams: Beam[];
  private best: Beam | undefined;
  private readonly closed: { items: Item[]; score: number }[][];
  private readonly constraints: Constraints;

  constructor(
    private readonly input: PassageInput,
    private readonly vocabulary: Vocabulary,
    wordings: Wordings,
  ) {
    this.constraints = new Constraints(input, vocabulary, wordings);
    this.closed = input.sentences.map(() => []);
    const progress = start(input);
    this.beams = [
      {
        ...progress,
        parent: 0,
        previous: BREAK,
        draft: { finished: [], items: [], progress },
        score: 0,
        before: 0,
      },
    ];
  }

  get found(): Found {
    return this.closed.map((all, i) => {
      const others = all.toSorted((a, b) => b.score - a.score).map(({ items }) => items);
      const distinct = new Map(
        [this.best?.draft.finished[i] ?? [], ...others].map((items) => [JSON.stringify(items), items]),
      );
      return [...distinct.values()].slice(0, BEAM_WIDTH);
    });
  }

  advance(outputs: readonly BeamOutput[]): void {
    const options = this.beams.flatMap((beam, parent) => this.optionsOf(beam, parent, outputs[parent]));
    options.sort((a, b) => b.score - a.score);
    const next: Beam[] = [];
    for (const { beam, parent, id, score } of options) {
      // Penalties only lower a score, so nothing further down can enter a full beam.
      if (score <= (next[BEAM_WIDTH - 1]?.score ?? -Infinity)) break;
      const extended = this.constraints.extend(beam.draft, id);
      if (!extended) continue;
      const { draft, penalty } = extended;
      const previous = inputId(id, this.input, this.vocabulary);
      const candidate = {
        ...draft.progress,
        parent,
        previous,
        draft,
        score: score - penalty,
        before: beam.before,
      };
      if (id === BREAK) {
        this.closed[beam.sentence]?.push({ items: beam.draft.items, score: candidate.score - beam.before });
        candidate.before = candidate.score;
      }
      if (!this.constraints.isComplete(draft))
        next.splice(next.findLastIndex((one) => one.score >= candidate.score) + 1, 0, candidate);
      else if (candidate.score > (this.best?.score ?? -Infinity)) this.best = candidate;
    }
    // Scores only fall, so a beam that is behind a complete text cannot catch up.
    const floor = this.best?.score ?? -Infinity;
    this.beams = next.slice(0, BEAM_WIDTH).filter((beam) => beam.score > floor);
  }

  private optionsOf(
    beam: Beam,
    parent: number,
    output?: BeamOutput,
  ): { beam: Beam; parent: number; id: number; score: number }[] {
    const copied = new Map<number, number>();
    this.input.copies.forEach((id, at) => copied.set(id, (copied.get(id) ?? 0) + (output?.copied[at] ?? 0)));
    return this.constraints.candidatesFor(beam.draft).map((id) => {
      const probability = (output?.words[id] ?? 0) + (copied.get(id) ?? 0);
      return { beam, parent, id, score: beam.score + Math.log(probability + 1e-12) };
    });
  }
}

/** Searches each passage of a batch. */
export async function search(
  inputs: readonly PassageInput[],
  networks: Networks,
  vocabulary: Vocabulary,
  wordings: Wordings,
): Promise<Found[]> {
  const searches = inputs.map((input) => new Search(input, vocabulary, wordings));
  const decoder = await Decoder.encode(inputs, networks);
  while (searches.some(({ beams }) => beams.length > 0)) {
    const outputs = await decoder.step(
      searches.map(({ beams }) => beams),
      BEAM_WIDTH,
    );
    searches.forEach((one, row) => one.advance(outputs[row] ?? []));
  }
  return searches.map(({ found }) => found);
}
