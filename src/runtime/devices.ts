import { Decoder, type EncodedInput } from '../neural/decoder';
import type { Networks } from '../neural/networks';
import { BREAK } from '../neural/vocabulary';
import { gpuProviders, OnnxNetworks, PROVIDER_NAMES } from './onnx-networks';
import { messageOf, ModelError, type DeviceStatus, type RuntimeOptions } from './runtime';

/** `auto` considers the GPU from this many passages at once. For fewer, starting it costs more than it saves. */
export const BULK_PASSAGES = 128;

const PROBE_BEAMS = 5;

/** Milliseconds for one decoder step of a bulk job, after a step that compiles the shaders. */
async function timeStep(networks: Networks): Promise<number> {
  const tokens = Array.from({ length: 32 }, () => BREAK);
  const zeros = tokens.map(() => 0);
  const passage: EncodedInput = {
    graph: { nodes: tokens.slice(0, 8).map((id) => [id]), edges: [] },
    tokens,
    copies: tokens,
    sentenceOf: zeros,
    slotOf: zeros,
  };
  const batch = Array.from({ length: networks.batchSize }, () => passage);
  const decoder = await Decoder.encode(batch, networks);
  const beams = batch.map(() => [{ parent: 0, previous: BREAK, sentence: 0, pending: 1 }]);
  await decoder.step(beams, PROBE_BEAMS);
  const started = performance.now();
  await decoder.step(beams, PROBE_BEAMS);
  return ((performance.now() - started) * BULK_PASSAGES) / networks.batchSize;
}

/** Chooses where the models run, and knows why. */
export class Devices {
  private cpu: Promise<OnnxNetworks> | undefined;
  private gpu: Promise<OnnxNetworks | undefined> | undefined;
  private reason: string;
  private gpuWon = false;

  constructor(private readonly options: RuntimeOptions) {
    this.reason =
      options.device === 'auto'
        ? `Small jobs are quickest on the CPU. The GPU is timed at the first job of ${BULK_PASSAGES} passages or more.`
        : `The device is set to ${options.device}.`;
  }

  /** Runs a job of so many passages. Under `auto`, a job that fails on the GPU runs again on the CPU. */
  async use<T>(passages: number, job: (networks: Networks) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const networks = await this.networksFor(passages);
    try {
      return await job(networks);
    } catch (error) {
      if (signal?.aborted || networks.provider === 'cpu' || this.options.device !== 'auto') throw error;
      this.gpuWon = false;
      this.gpu = Promise.resolve(undefined);
      this.reason = `${PROVIDER_NAMES[networks.provider]} failed during a job: ${messageOf(error)}`;
      return job(await this.onCpu());
    }
  }

  async status(probe: boolean): Promise<DeviceStatus> {
    const { provider } = await this.networksFor(probe || this.gpuWon ? BULK_PASSAGES : 1);
    return {
      device: provider === 'cpu' ? 'cpu' : 'gpu',
      provider: PROVIDER_NAMES[provider],
      reason: this.reason,
    };
  }

  async release(): Promise<void> {
    for (const loading of [this.cpu, this.gpu]) await (await loading?.catch(() => undefined))?.release();
  }

  private onCpu(): Promise<OnnxNetworks> {
    return (this.cpu ??= OnnxNetworks.load(this.options.models, 'cpu'));
  }

  private async networksFor(passages: number): Promise<OnnxNetworks> {
    const { device } = this.options;
    // The CPU loads first in any case, so that a broken model file is never blamed on the GPU.
    const cpu = await this.onCpu();
    if (device === 'cpu' || (device === 'auto' && passages < BULK_PASSAGES)) return cpu;
    const gpu = await (this.gpu ??= device === 'gpu' ? this.loadGpu() : this.loadFasterGpu(cpu));
    if (!gpu && device === 'gpu') throw new ModelError(`${this.reason} Set the device to auto or cpu.`);
    return gpu ?? cpu;
  }

  private async loadGpu(): Promise<OnnxNetworks | undefined> {
    const failures: string[] = [];
    for (const provider of await gpuProviders()) {
      try {
        return await OnnxNetworks.load(this.options.models, provider);
      } catch (error) {
        failures.push(`${PROVIDER_NAMES[provider]}: ${briefly(error)}`);
      }
    }
    this.reason = `No GPU can be used (${failures.join('; ') || 'ONNX Runtime has no GPU provider for this platform'}).`;
    return undefined;
  }

  /** A software adapter loads like any GPU, so only a timing tells them apart. */
  private async loadFasterGpu(cpu: OnnxNetworks): Promise<OnnxNetworks | undefined> {
    const gpu = await this.loadGpu();
    if (!gpu) return undefined;
    const name = PROVIDER_NAMES[gpu.provider];
    try {
      const [onGpu, onCpu] = [await timeStep(gpu), await timeStep(cpu)];
      this.gpuWon = onGpu < onCpu;
      const timings = `a step over ${BULK_PASSAGES} passages took ${onGpu.toFixed(0)} ms, against ${onCpu.toFixed(0)} ms on the CPU`;
      this.reason = this.gpuWon
        ? `${name} takes the large jobs: ${timings}.`
        : `${name} is slower here: ${timings}.`;
    } catch (error) {
      this.reason = `${name} loads but does not run: ${briefly(error)}.`;
    }
    if (this.gpuWon) return gpu;
    await gpu.release();
    return undefined;
  }
}

/** ONNX Runtime's messages open with C++ source paths and signatures. */
function briefly(error: unknown): string {
  const message = messageOf(error);
  if (/adapter/i.test(message)) return 'no adapter was found';
  if (/load (shared )?library|cannot open shared object/i.test(message))
    return 'its libraries are not installed';
  return message.trim().split('\n')[0]?.slice(-160) ?? '';
}
