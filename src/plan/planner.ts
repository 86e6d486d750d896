import type { Passage } from '../content/passages';
import { graphOf, type FactGraph } from '../neural/graph';
import { graphTensors, inBatches, paddedBatch, type Networks } from '../neural/networks';
import type { Vocabulary } from '../neural/vocabulary';
import { FLAGS, stepFlags } from './step-flags';

/** Indices of a passage's facts, sentence by sentence. */
export type Plan = number[][];

/** A longer sentence is hard to read, and is where the generator hangs facts on the wrong subject. */
const MOST_FACTS_IN_A_SENTENCE = Number(process.env.MAXF ?? 3);

const BEAM_WIDTH = Number(process.env.PB ?? 4);

/** Scores closer than this are a tie, so that rounding, which differs between batches, decides nothing. */
const TIE = 1e-4;

export interface StepInput {
  graph: FactGraph;
  /** For each fact. */
  flags: number[][];
}

/** For each fact: the log-probability that it is next, and the logit that it would start a sentence. */
export interface StepScores {
  choices: number[];
  breaks: number[];
}

export async function scoreStep(steps: readonly StepInput[], networks: Networks): Promise<StepScores[]> {
  const batch = paddedBatch(steps, networks);
  const { nodes, edges } = graphTensors(
    batch.map(({ graph }) => graph),
    networks,
  );
  const count = nodes.dims[1] ?? 0;
  const [flags, predicates] = [
    new Float32Array(batch.length * count * FLAGS),
    new Float32Array(batch.length * count),
  ];
  batch.forEach((step, row) => {
    flags.set(step.flags.flat(), row * count * FLAGS);
    predicates.fill(1, row * count, row * count + step.flags.length);
  });
  const { choices, breaks } = await networks.run('planner', {
    nodes,
    edges,
    flags: { data: flags, dims: [batch.length, count, FLAGS] },
    predicates: { data: predicates, dims: [batch.length, count] },
  });
  return steps.map((step, row) => ({
    choices: [...choices.data.subarray(row * count, row * count + step.flags.length)],
    breaks: [...breaks.data.subarray(row * count, row * count + step.flags.length)],
  }));
}

interface Draft {
  plan: Plan;
  score: number;
}

/** Each way to add one more fact to a plan. */
function extensions({ plan, score }: Draft, { opens }: Passage, { choices, breaks }: StepScores): Draft[] {
  const open = plan.at(-1);
  return choices.flatMap((choice, fact) => {
    if (plan.flat().includes(fact) || (opens && !open && fact !== 0)) return [];
    const joins =
      open && open.length < MOST_FACTS_IN_A_SENTENCE && (breaks[fact] ?? 0) < Number(process.env.BRK ?? 0);
    return {
      plan: joins ? [...plan.slice(0, -1), [...open, fact]] : [...plan, [fact]],
      score: score + choice,
    };
  });
}

/** Orders each passage's facts, one per step, and places the sentence breaks. */
export function planPassages(
  passages: readonly Passage[],
  networks: Networks,
  vocabulary: Vocabulary,
): Promise<Plan[]> {
  return inBatches(
    passages,
    ({ facts }) => facts.length,
    networks.batchSize,
    async (batch) => {
      const all = batch.map((passage) => ({
        passage,
        graph: graphOf(passage.facts, vocabulary),
        drafts: [{ plan: [], score: 0 }] as Draft[],
      }));
      for (
        let step = 0, open = all;
        open.length > 0;
        open = open.filter(({ passage }) => passage.facts.length > step)
      ) {
        const steps = open.flatMap(({ passage, graph, drafts }) =>
          drafts.map(({ plan }) => ({ graph, flags: stepFlags(plan, passage.facts.length) })),
        );
        const scores = (await scoreStep(steps, networks)).reverse();
        for (const search of open) {
          const longer = search.drafts.flatMap((draft) =>
            extensions(draft, search.passage, scores.pop() as StepScores),
          );
          search.drafts = longer
            .sort((a, b) => (Math.abs(a.score - b.score) < TIE ? 0 : b.score - a.score))
            .slice(0, BEAM_WIDTH);
        }
        step++;
      }
      return all.map(({ drafts }) => drafts[0]?.plan ?? []);
    },
  );
}
