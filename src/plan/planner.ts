import type { Passage } from '../content/passages';
import { graphOf, type FactGraph } from '../neural/graph';
import { graphTensors, inBatches, paddedBatch, type Networks } from '../neural/networks';
import type { Vocabulary } from '../neural/vocabulary';
import { FLAGS, stepFlags } from './step-flags';

/** Indices of a passage's facts, sentence by sentence. */
export type Plan = number[][];

/** A longer sentence is hard to read, and is where the generator hangs facts on the wrong subject. */
const MOST_FACTS_IN_A_SENTENCE = 4;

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

function addNext(plan: Plan, { opens }: Passage, { choices, breaks }: StepScores): void {
  const best = Math.max(...choices);
  const fact = opens && plan.length === 0 ? 0 : choices.findIndex((score) => score > best - TIE);
  const open = plan.at(-1);
  if (open && open.length < MOST_FACTS_IN_A_SENTENCE && (breaks[fact] ?? 0) < 0) open.push(fact);
  else plan.push([fact]);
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
        plan: [] as Plan,
      }));
      for (
        let step = 0, open = all;
        open.length > 0;
        open = open.filter(({ passage }) => passage.facts.length > step)
      ) {
        const steps = open.map(({ passage, graph, plan }) => ({
          graph,
          flags: stepFlags(plan, passage.facts.length),
        }));
        const scores = await scoreStep(steps, networks);
        open.forEach(({ plan, passage }, i) => addNext(plan, passage, scores[i] as StepScores));
        step++;
      }
      return all.map(({ plan }) => plan);
    },
  );
}
