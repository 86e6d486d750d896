import type { Passage } from '../content/passages';
import type { Wordings } from '../lexicon/wordings';
import { generate, type Proposal } from '../neural/generate';
import type { GeneratorName, Networks } from '../neural/networks';
import type { ModelFact } from '../neural/passage-input';
import { score, type ScoreJob } from '../neural/score';
import type { Question } from '../neural/verifier';
import type { Vocabulary } from '../neural/vocabulary';
import { planPassages, type Plan } from '../plan/planner';
import { Devices } from './devices';
import { loadVocabulary, loadWordings } from './model-files';
import { OnnxVerifier } from './onnx-verifier';
import type { DeviceStatus, Runtime, RuntimeOptions } from './runtime';

/** Work is dropped between two calls to a network. */
function cancellable(
  networks: Networks,
  signal: AbortSignal | undefined,
  generator?: GeneratorName,
): Networks {
  return {
    batchSize: networks.batchSize,
    padsShapes: networks.padsShapes,
    run: (name, inputs) => {
      signal?.throwIfAborted();
      return networks.run(name, inputs, generator);
    },
  };
}

/** The models in this process. Each call to a network blocks the thread. */
export class LocalRuntime implements Runtime {
  private readonly devices: Devices;
  private verifier: Promise<OnnxVerifier> | undefined;
  private plannerWords: Vocabulary | undefined;
  private words: { vocabulary: Vocabulary; wordings: Wordings } | undefined;

  constructor(private readonly options: RuntimeOptions) {
    this.devices = new Devices(options);
  }

  private loadWords(): { vocabulary: Vocabulary; wordings: Wordings } {
    const { models } = this.options;
    return (this.words ??= { vocabulary: loadVocabulary(models), wordings: loadWordings(models) });
  }

  async plan(passages: Passage[], signal?: AbortSignal): Promise<Plan[]> {
    const vocabulary = (this.plannerWords ??= loadVocabulary(this.options.models, 'planner-vocabulary.json'));
    return this.devices.use(
      passages.length,
      (networks) => planPassages(passages, cancellable(networks, signal), vocabulary),
      signal,
    );
  }

  async write(
    plans: ModelFact[][][],
    signal?: AbortSignal,
    generator?: GeneratorName,
  ): Promise<Proposal[][]> {
    const { vocabulary, wordings } = this.loadWords();
    return this.devices.use(
      plans.length,
      (networks) => generate(plans, cancellable(networks, signal, generator), vocabulary, wordings),
      signal,
    );
  }

  async score(jobs: ScoreJob[], signal?: AbortSignal): Promise<number[][]> {
    const { vocabulary } = this.loadWords();
    return this.devices.use(
      jobs.length,
      (networks) => score(jobs, cancellable(networks, signal), vocabulary),
      signal,
    );
  }

  async verify(questions: Question[], signal?: AbortSignal): Promise<number[]> {
    return (await (this.verifier ??= OnnxVerifier.load(this.options.models))).answer(questions, signal);
  }

  async status(probe = false): Promise<DeviceStatus> {
    this.loadWords();
    return this.devices.status(probe);
  }

  async dispose(): Promise<void> {
    await (await this.verifier?.catch(() => undefined))?.release();
    return this.devices.release();
  }
}
