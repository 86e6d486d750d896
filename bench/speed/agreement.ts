import { sourceOf } from '../../src/describe/open';
import { planForModel } from '../../src/describe/planning';
import { Constraints } from '../../src/neural/constraints';
import { generate } from '../../src/neural/generate';
import { writeOut } from '../../src/neural/write-out';
import type { Networks } from '../../src/neural/networks';
import type { ModelFact } from '../../src/neural/passage-input';
import { LocalRuntime } from '../../src/runtime/local-runtime';
import { loadVocabulary, loadWordings } from '../../src/runtime/model-files';
import { OnnxDevice } from '../../src/runtime/onnx-networks';
import { messageOf } from '../../src/runtime/runtime';
import { forModel, isForModel } from '../../src/write/model-facts';
import { Models } from '../../src/write/models';
import { isPhrasedAnyway } from '../../src/write/proposals';
import { Random } from '../random';
import { asNTriples } from '../webnlg/as-rdf';
import { bleu } from '../webnlg/bleu';
import type { Entry } from '../webnlg/corpus';

/** The entries that go to the generator as one plan. */
async function planned(
  folder: string,
  entries: readonly Entry[],
): Promise<{ entry: Entry; plan: ModelFact[][] }[]> {
  const models = new Models(new LocalRuntime({ models: folder, device: 'cpu' }), folder);
  const found = [];
  for (const entry of entries) {
    const source = sourceOf({ text: asNTriples(entry.triples), syntax: 'ntriples' });
    const { facts } = source.selectTogether(source.graph.triples);
    if (!isForModel(facts)) continue;
    const [plan = []] = await planForModel([{ facts, opens: false }], source, models);
    const phrased = isPhrasedAnyway(plan, models);
    found.push({ entry, plan: plan.map((sentence) => forModel(sentence, source, () => phrased)) });
  }
  await models.runtime.dispose();
  return found;
}

/** Prints how far the CPU's 8 bits and WebGPU, on any adapter, are from full precision on the CPU. */
export async function agreement(models: string, entries: readonly Entry[], count: number): Promise<void> {
  const items = await planned(models, new Random(0).shuffled(entries).slice(0, count));
  const plans = items.map(({ plan }) => plan);
  const constraints = new Constraints(loadVocabulary(models), loadWordings(models));
  const rows: Record<string, object> = {};
  let reference: string[] | undefined;

  const write = async (name: string, device: OnnxDevice, changes?: Partial<Networks>): Promise<void> => {
    const [own, transfer] = [device.networks(), Number(device.provider === 'webgpu')];
    let calls = 0;
    const counted: Networks = {
      ...own,
      ...changes,
      run: (...args) => (calls++, own.run(...args)),
      upload: (tables) => ((calls += transfer), own.upload(tables)),
      download: (trace) => ((calls += transfer), own.download(trace)),
    };
    const proposals = await generate(plans, counted, constraints).finally(() => device.release());
    const texts = proposals.map((beams, i) =>
      beams
        .map(
          ([best = []], k) =>
            writeOut(best, plans[i]?.[k] ?? [], constraints.vocabulary, constraints.wordings).text,
        )
        .join(' '),
    );
    reference ??= texts;
    const scored = items.map(({ entry }, i) => ({
      text: texts[i] ?? '',
      references: entry.references.map(({ text }) => text),
    }));
    rows[name] = {
      [`same text, of ${plans.length}`]: texts.filter((text, i) => text === reference?.[i]).length,
      BLEU: Number(bleu(scored).toFixed(2)),
      'calls a passage': Number((calls / plans.length).toFixed(3)),
    };
  };

  const precise = await OnnxDevice.load({ models, likeGpu: true }, 'cpu');
  await write('CPU, full precision', precise, { batchSize: 16, padsShapes: false });
  await write('CPU, 8 bits', await OnnxDevice.load({ models }, 'cpu'));
  const gpu = await OnnxDevice.load({ models }, 'webgpu').catch((error: unknown) =>
    console.log(`WebGPU is left out: ${messageOf(error)}`),
  );
  if (gpu) await write('WebGPU', gpu);
  console.table(rows);
}
