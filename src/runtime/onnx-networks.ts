import { availableParallelism, release } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type * as Ort from 'onnxruntime-node';
import type { GeneratorName, Networks, Tensor, Tensors } from '../neural/networks';
import { loadAdvice } from './load-advice';
import { readModelFile, unusable } from './model-files';
import { ModelError, type RuntimeOptions } from './runtime';

export const PROVIDER_NAMES = {
  cpu: 'CPU',
  dml: 'DirectML',
  coreml: 'CoreML',
  webgpu: 'WebGPU',
};
export type Provider = keyof typeof PROVIDER_NAMES;

/** The most passages that a GPU takes at once. */
export const FULL_BATCH = 512;

/** Loaded on first use, so that everything else works where the native library does not. */
export async function onnxRuntime(): Promise<typeof Ort> {
  // Without this variable the library sends telemetry, and what another thread sets never reaches native code.
  if (!isMainThread)
    throw new ModelError(
      'The models cannot run in a worker thread. Use the main thread, or allow a child process.',
    );
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    const ort = await import('onnxruntime-node');
    ort.env.logLevel = 'fatal';
    return ort;
  } catch (cause) {
    const system = { platform: process.platform, arch: process.arch, release: release() };
    throw new ModelError(loadAdvice(cause as NodeJS.ErrnoException, system), { cause });
  }
}

/** The GPU providers that this build of ONNX Runtime has, in the order to try them. */
export async function gpuProviders(): Promise<Provider[]> {
  const listed = (await onnxRuntime()).listSupportedBackends().map(({ name }) => name);
  return (['webgpu', 'dml', 'coreml'] as const).filter((provider) => listed.includes(provider));
}

export type SessionOptions = Pick<RuntimeOptions, 'models' | 'threads'>;

export async function openSession(
  { models: folder, threads = Math.min(4, availableParallelism()) }: SessionOptions,
  name: string,
  provider: Provider,
  more?: Ort.InferenceSession.SessionOptions,
): Promise<Ort.InferenceSession> {
  const ort = await onnxRuntime();
  const model = readModelFile(folder, `${name}.onnx`, (bytes) => bytes);
  return ort.InferenceSession.create(model, {
    executionProviders: [provider],
    logSeverityLevel: 4,
    intraOpNumThreads: threads,
    // Idle threads would otherwise spin between steps, against the editor.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    ...more,
  }).catch((cause: unknown) => {
    throw provider === 'cpu' ? unusable(join(folder, `${name}.onnx`), cause) : cause;
  });
}

/** The networks on one device. */
export interface Device {
  readonly provider: Provider;
  /** Work is dropped between two calls to a network. */
  networks(generator?: GeneratorName, signal?: AbortSignal): Networks;
  release(): Promise<void>;
}

export interface DeviceOptions extends SessionOptions {
  /** Whether to run as a GPU does: in full precision, on padded batches, many steps a call. Default: on any but the CPU. */
  likeGpu?: boolean;
}

/** The ONNX sessions on one execution provider. */
export class OnnxDevice implements Device {
  private readonly sessions = new Map<string, Promise<Ort.InferenceSession>>();
  private readonly likeGpu: boolean;
  /** Of the providers, only WebGPU lets Node leave a tensor on the device. */
  private readonly keepsState: boolean;

  private constructor(
    readonly provider: Provider,
    private readonly ort: typeof Ort,
    private readonly options: DeviceOptions,
  ) {
    this.likeGpu = options.likeGpu ?? provider !== 'cpu';
    this.keepsState = provider === 'webgpu';
  }

  /** The other sessions are opened when they are first run. */
  static async load(options: DeviceOptions, provider: Provider): Promise<OnnxDevice> {
    const device = new OnnxDevice(provider, await onnxRuntime(), options);
    for (const file of provider === 'cpu' ? ['planner', 'encoder', 'decoder'] : ['planner'])
      await device.session(file);
    return device;
  }

  networks(generator: GeneratorName = 'dualenc', signal?: AbortSignal): Networks {
    const prefix = generator === 'planenc' ? 'planenc-' : '';
    const files = {
      planner: 'planner',
      encoder: `${prefix}encoder`,
      decoder: `${prefix}decoder${this.likeGpu ? '-gpu' : ''}`,
    };
    return {
      // A call to a GPU costs much the same whatever it holds. On a CPU, a larger batch falls out of the cache.
      batchSize: this.likeGpu ? FULL_BATCH : 16,
      padsShapes: this.likeGpu,
      run: (name, inputs) => {
        signal?.throwIfAborted();
        return this.run(files[name], inputs);
      },
      upload: async (tables) => (this.keepsState ? this.run('upload', tables) : this.wrapped(tables)),
      download: async (trace) =>
        this.keepsState ? ((await this.run('download', { trace })).trace as Tensor) : trace,
      free: (all) => {
        for (const tensor of all.flatMap((tensors) => Object.values<unknown>(tensors)))
          if (tensor instanceof this.ort.Tensor && tensor.location === 'gpu-buffer') tensor.dispose();
      },
    };
  }

  async release(): Promise<void> {
    for (const opening of this.sessions.values()) await (await opening.catch(() => undefined))?.release();
  }

  private wrapped(tensors: Tensors): Tensors {
    const wrapped: Record<string, unknown> = {};
    for (const [name, tensor] of Object.entries(tensors))
      wrapped[name] = 'location' in tensor ? tensor : new this.ort.Tensor(tensor.data, tensor.dims);
    return wrapped as Tensors;
  }

  /** A graph cannot give an output the name of an input, so "next." stands before it. */
  private async run(file: string, inputs: Tensors): Promise<Tensors> {
    const session = await this.session(file);
    const outputs = await session.run(this.wrapped(inputs) as unknown as Ort.InferenceSession.FeedsType);
    const renamed = Object.entries(outputs).map(([name, tensor]) => [name.replace('next.', ''), tensor]);
    return Object.fromEntries(renamed) as Tensors;
  }

  private session(file: string): Promise<Ort.InferenceSession> {
    const stays = this.keepsState && file !== 'planner' && file !== 'download';
    const session =
      this.sessions.get(file) ??
      openSession(this.options, file, this.provider, {
        ...(stays && { preferredOutputLocation: 'gpu-buffer' }),
        // The decoders are written as they should run, and fusing is what makes a long graph slow to load.
        ...(file.includes('decoder') && { graphOptimizationLevel: 'basic' }),
      });
    this.sessions.set(file, session);
    return session;
  }
}
