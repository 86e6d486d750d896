import type { GeneratorVocabulary } from '../neural/generator-vocabulary';
import {
  FULL_BATCH,
  gpuProviders,
  OnnxDevice,
  PROVIDER_NAMES,
  type Device,
  type Provider,
} from './onnx-networks';
import { messageOf, ModelError, type DeviceStatus, type RuntimeOptions } from './runtime';
import { BULK_SHAPES, isGpuFaster, timeOn, type Timings } from './timings';

/** A runtime that is still asked after this many milliseconds serves an editor, whose edits are worth a timing. */
const LONG_LIVED = 10_000;

/** Where one shape takes so many times as long as the CPU's large job, timing the adapter's would take minutes. */
const HOPELESS = 3;

export interface DeviceHooks {
  /** Takes the timings in another process, so that no job waits for them and no driver fault ends this one. */
  timeElsewhere?: () => Promise<Timings>;
  providers?: () => Promise<Provider[]>;
  load?: (options: RuntimeOptions, provider: Provider) => Promise<Device>;
}

/** Chooses where the models run, and knows why. */
export class Devices {
  private readonly started = performance.now();
  private cpu: Promise<Device> | undefined;
  private gpu: Promise<Device> | undefined;
  private timing: Promise<void> | undefined;
  private timings: Timings | undefined;
  /** Why the GPU was given up. */
  private failure: string | undefined;
  private jobsOnGpu = 0;

  constructor(
    private readonly options: RuntimeOptions,
    private readonly vocabulary: () => GeneratorVocabulary,
    private readonly hooks: DeviceHooks = {},
  ) {}

  /** Runs a job of so many shapes. One that fails on the GPU runs again on the CPU, and so do all later ones. */
  async use<T>(shapes: number, job: (device: Device) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const device = await this.deviceFor(shapes);
    if (device.provider === 'cpu') return job(device);
    this.jobsOnGpu++;
    try {
      return await job(device);
    } catch (error) {
      if (signal?.aborted) throw error;
      const failure = `${PROVIDER_NAMES[device.provider]} failed during a job (${briefly(error)}), so the CPU took over.`;
      // A job that fails here too is not the GPU's fault.
      const result = await job(await this.onCpu());
      this.failure ??= failure;
      return result;
    } finally {
      if (--this.jobsOnGpu === 0 && this.failure) await this.releaseGpu();
    }
  }

  async status(probe: boolean): Promise<DeviceStatus> {
    await this.onCpu();
    if (probe && this.options.device === 'auto') await this.startTiming();
    const provider =
      this.options.device === 'auto' ? this.fasterFor(FULL_BATCH) : (await this.deviceFor(1)).provider;
    return {
      device: provider === 'cpu' ? 'cpu' : 'gpu',
      provider: PROVIDER_NAMES[provider],
      reason: this.reason(),
    };
  }

  /** A software adapter loads like any GPU, so only a timing tells them apart. */
  async time(): Promise<Timings> {
    const cpu = await this.onCpu();
    try {
      const gpu = await this.onGpu();
      const [vocabulary, name] = [this.vocabulary(), PROVIDER_NAMES[gpu.provider]];
      const onGpu = (count: number): Promise<number> =>
        timeOn(gpu, vocabulary, count).catch((error: unknown) => {
          throw new Error(`${name} loads but does not run: ${briefly(error)}.`);
        });
      const one = await onGpu(1);
      const onCpu = {
        one: await timeOn(cpu, vocabulary, 1),
        bulk: await timeOn(cpu, vocabulary, BULK_SHAPES),
      };
      if (one > HOPELESS * onCpu.bulk)
        return {
          problem: `${name} is slower here: one shape took ${one.toFixed(0)} ms, against ${onCpu.one.toFixed(0)} ms on the CPU.`,
        };
      return { provider: gpu.provider, gpu: { one, bulk: await onGpu(BULK_SHAPES) }, cpu: onCpu };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async release(): Promise<void> {
    await this.releaseGpu();
    await (await this.cpu?.catch(() => undefined))?.release();
  }

  private async deviceFor(shapes: number): Promise<Device> {
    // The CPU loads first in any case, so that a broken model file is never blamed on the GPU.
    const cpu = await this.onCpu();
    if (this.options.device === 'cpu' || this.failure) return cpu;
    if (this.options.device === 'gpu')
      return this.onGpu().catch((cause: unknown) => {
        throw new ModelError(`${messageOf(cause)} Set the device to auto or cpu.`, { cause });
      });
    const isBulk = shapes >= BULK_SHAPES;
    if (!this.hooks.timeElsewhere && isBulk) await this.startTiming();
    else if (this.hooks.timeElsewhere && (isBulk || performance.now() - this.started > LONG_LIVED))
      void this.startTiming();
    if (this.fasterFor(shapes) === 'cpu') return cpu;
    return this.onGpu().catch((error: unknown) => {
      this.failure = messageOf(error);
      return cpu;
    });
  }

  private startTiming(): Promise<void> {
    return (this.timing ??= (this.hooks.timeElsewhere?.() ?? this.time())
      .catch((error: unknown) => ({ problem: `The GPU could not be timed. ${messageOf(error)}` }))
      .then(async (timings) => {
        this.timings = timings;
        if (this.fasterFor(1) === 'cpu' && this.fasterFor(FULL_BATCH) === 'cpu') await this.releaseGpu();
      }));
  }

  private fasterFor(shapes: number): Provider {
    const { timings, failure } = this;
    return !failure && timings && 'provider' in timings && isGpuFaster(timings, shapes)
      ? timings.provider
      : 'cpu';
  }

  private reason(): string {
    const { options, timings, failure } = this;
    if (failure) return failure;
    if (options.device !== 'auto') return `The device is set to ${options.device}.`;
    if (!timings) return 'The GPU has not been timed yet, so the CPU takes all jobs.';
    if ('problem' in timings) return timings.problem;
    const { provider, gpu, cpu } = timings;
    const verdict = !isGpuFaster(timings, FULL_BATCH)
      ? 'is slower here'
      : `takes ${isGpuFaster(timings, 1) ? 'all' : 'the large'} jobs`;
    const both = (size: 'one' | 'bulk'): string =>
      `${gpu[size].toFixed(0)} ms, against ${cpu[size].toFixed(0)} ms`;
    return `${PROVIDER_NAMES[provider]} ${verdict}: ${BULK_SHAPES} shapes took ${both('bulk')} on the CPU, and one ${both('one')}.`;
  }

  private load(provider: Provider): Promise<Device> {
    return this.hooks.load?.(this.options, provider) ?? OnnxDevice.load(this.options, provider);
  }

  private onCpu(): Promise<Device> {
    return (this.cpu ??= this.load('cpu'));
  }

  private onGpu(): Promise<Device> {
    return (this.gpu ??= this.firstGpu());
  }

  private async firstGpu(): Promise<Device> {
    const failures: string[] = [];
    for (const provider of await (this.hooks.providers ?? gpuProviders)()) {
      try {
        return await this.load(provider);
      } catch (error) {
        failures.push(`${PROVIDER_NAMES[provider]}: ${briefly(error)}`);
      }
    }
    const why = failures.join('; ') || 'ONNX Runtime has no GPU provider for this platform';
    throw new Error(`No GPU can be used (${why}).`);
  }

  /** A device that is lost may refuse even this. */
  private async releaseGpu(): Promise<void> {
    const { gpu } = this;
    this.gpu = undefined;
    await gpu?.then((device) => device.release()).catch(() => undefined);
  }
}

/** ONNX Runtime's messages open with C++ source paths and signatures. */
function briefly(error: unknown): string {
  const message = messageOf(error);
  if (/adapter/i.test(message)) return 'no adapter was found';
  if (/load (shared )?library|cannot open shared object/i.test(message))
    return 'its libraries are not installed';
  return message.trim().split('\n')[0]?.slice(-160).replace(/\.$/, '') ?? '';
}
