import { join } from 'node:path';
import type { Passage } from '../content/fact';
import { Constraints } from '../neural/constraints';
import { generate, type Beam } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { ModelFact } from '../neural/passage-input';
import { score, type ScoreJob } from '../neural/score';
import type { Answer, Question } from '../neural/verifier';
import type { Vocabulary } from '../neural/vocabulary';
import { planPassages, UnusableScores, type Plan } from '../plan/planner';
import { Devices, type DeviceHooks } from './devices';
import { loadVocabulary, loadWordings, unusable } from './model-files';
import { OnnxVerifier } from './onnx-verifier';
import type { DeviceStatus, Runtime, RuntimeOptions } from './runtime';

/** The models in this process. Each call to a network blocks the thread. */
export class LocalRuntime implements Runtime {
  readonly devices: Devices;
  private verifier: Promise<OnnxVerifier> | undefined;
  private plannerWords: Vocabulary | undefined;
  private loaded: Constraints | undefined;

  constructor(
    private readonly options: RuntimeOptions,
    hooks?: DeviceHooks,
  ) {
    this.devices = new Devices(options, () => this.constraints(), hooks);
  }

  private constraints(): Constraints {
    const { models } = this.options;
    return (this.loaded ??= new Constraints(loadVocabulary(models), loadWordings(models)));
  }

  async plan(passages: Passage[], signal?: AbortSignal): Promise<Plan[]> {
    const vocabulary = (this.plannerWords ??= loadVocabulary(this.options.models, 'planner-vocabulary.json'));
    return this.devices
      .use(
        passages.length,
        (device) => planPassages(passages, device.networks('dualenc', signal), vocabulary),
        signal,
      )
      .catch((error: unknown) => {
        throw error instanceof UnusableScores
          ? unusable(join(this.options.models, 'planner.onnx'), error)
          : error;
      });
  }

  async write(plans: ModelFact[][][], signal?: AbortSignal, generator?: GeneratorName): Promise<Beam[][]> {
    const constraints = this.constraints();
    return this.devices.use(
      plans.length,
      (device) => generate(plans, device.networks(generator, signal), constraints),
      signal,
    );
  }

  async score(jobs: ScoreJob[], signal?: AbortSignal): Promise<number[][]> {
    const { vocabulary } = this.constraints();
    return this.devices.use(
      jobs.length,
      (device) => score(jobs, device.networks('dualenc', signal), vocabulary),
      signal,
    );
  }

  async verify(questions: Question[], signal?: AbortSignal): Promise<Answer[]> {
    return (await (this.verifier ??= OnnxVerifier.load(this.options.models, this.options.threads))).answer(
      questions,
      signal,
    );
  }

  async status(probe = false): Promise<DeviceStatus> {
    this.constraints();
    return this.devices.status(probe);
  }

  async dispose(): Promise<void> {
    await (await this.verifier?.catch(() => undefined))?.release();
    return this.devices.release();
  }
}
