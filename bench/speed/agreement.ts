import { Models } from '../../src/describe/models';
import { sourceOf } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { Writer } from '../../src/describe/writer';
import { Constraints } from '../../src/neural/constraints';
import { generate, type Proposal } from '../../src/neural/generate';
import type { Networks } from '../../src/neural/networks';
import type { ModelFact } from '../../src/neural/passage-input';
import { LocalRuntime } from '../../src/runtime/local-runtime';
import { loadVocabulary, loadWordings } from '../../src/runtime/model-files';
import { OnnxDevice } from '../../src/runtime/onnx-networks';
import { messageOf } from '../../src/runtime/runtime';
import { Random } from '../random';
import { asNTriples } from '../webnlg/as-rdf';
import { bleu } from '../webnlg/bleu';
import type { Entry } from '../webnlg/corpus';

/** Notes what the generator is asked for, and leaves the writing to the grammar and the checking to the rules. */
class Listener extends LocalRuntime {
  plans: ModelFact[][][] = [];

  override write(plans: ModelFact[][][]): Promise<Proposal[][]> {
    this.plans.push(...plans);
    return Promise.resolve(plans.map(() => []));
  }

  override verify(questions: unknown[]): Promise<number[]> {
    return Promise.resolve(questions.map(() => 1));
  }
}

/** The entries that go to the generator as one plan. */
async function planned(
  models: string,
  entries: readonly Entry[],
): Promise<{ entry: Entry; plan: ModelFact[][] }[]> {
  const listener = new Listener({ models, device: 'cpu' });
  const writer = new Writer(new Models(listener, models), 'dualenc');
  const found = [];
  for (const entry of entries) {
    await describeSource(writer, sourceOf({ text: asNTriples(entry.triples), syntax: 'ntriples' }), {
      asOne: true,
    });
    const [plan, other] = listener.plans.splice(0);
    if (plan && !other) found.push({ entry, plan });
  }
  await listener.dispose();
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
    const texts = proposals.map((sentences) => sentences.map(({ text }) => text).join(' '));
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
