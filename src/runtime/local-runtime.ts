import { join } from 'node:path';
import type { Shape } from '../content/shape';
import { generate, type Proposal } from '../neural/generate';
import { GeneratorVocabulary } from '../neural/generator-vocabulary';
import type { GeneratorName } from '../neural/networks';
import { PlannerVocabulary } from '../neural/planner-vocabulary';
import type { Answer, Question } from '../neural/verifier';
import { planPassages, UnusableScores, type Plan, type PlanJob } from '../plan/planner';
import { Devices, type DeviceHooks } from './devices';
import { readModelJson, unusable } from './model-files';
import { OnnxVerifier } from './onnx-verifier';
import type { DeviceStatus, Runtime, RuntimeOptions } from './runtime';

/** The models in this process. Each call to a network blocks the thread. */
export class LocalRuntime implements Runtime {
  readonly devices: Devices;
  private verifier: Promise<OnnxVerifier> | undefined;
  private plannerWords: PlannerVocabulary | undefined;
  private generatorPieces: GeneratorVocabulary | undefined;

  constructor(
    private readonly options: RuntimeOptions,
    hooks?: DeviceHooks,
  ) {
    this.devices = new Devices(options, () => this.pieces(), hooks);
  }

  private pieces(): GeneratorVocabulary {
    return (this.generatorPieces ??= new GeneratorVocabulary(
      readModelJson(this.options.models, 'generator-vocabulary.json'),
    ));
  }

  load(): Promise<void> {
    return this.devices.use(1, (device) => device.loadGenerator());
  }

  async plan(passages: PlanJob[], signal?: AbortSignal): Promise<Plan[]> {
    const vocabulary = (this.plannerWords ??= new PlannerVocabulary(
      readModelJson(this.options.models, 'planner-vocabulary.json'),
    ));
    return this.devices
      .use(passages.length, (device) => planPassages(passages, device.networks(signal), vocabulary), signal)
      .catch((error: unknown) => {
        throw error instanceof UnusableScores
          ? unusable(join(this.options.models, 'planner.onnx'), error)
          : error;
      });
  }

  async write(shapes: Shape[], generator: GeneratorName, signal?: AbortSignal): Promise<Proposal[][]> {
    const vocabulary = this.pieces();
    return this.devices.use(
      shapes.length,
      (device) => generate(shapes, generator, device.networks(signal), vocabulary),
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
    this.pieces();
    return this.devices.status(probe);
  }

  async dispose(): Promise<void> {
    await (await this.verifier?.catch(() => undefined))?.release();
    return this.devices.release();
  }
}
