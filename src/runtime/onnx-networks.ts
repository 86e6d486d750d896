import { availableParallelism, release } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import type * as Ort from 'onnxruntime-node';
import type { NetworkName, Networks, Tensors } from '../neural/networks';
import { loadAdvice } from './load-advice';
import { checkedModelFile, unusable } from './model-files';
import { ModelError, type RuntimeOptions } from './runtime';

export const PROVIDER_NAMES = {
  cpu: 'CPU',
  dml: 'DirectML',
  coreml: 'CoreML',
  webgpu: 'WebGPU',
};
export type Provider = keyof typeof PROVIDER_NAMES;

/** The most shapes that a GPU takes at once. */
export const FULL_BATCH = 256;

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
  // ONNX Runtime needs the path, to find the weights beside it.
  const path = await checkedModelFile(folder, `${name}.onnx`);
  return ort.InferenceSession.create(path, {
    executionProviders: [provider],
    logSeverityLevel: 4,
    intraOpNumThreads: threads,
    // Idle threads would otherwise spin between steps, against the editor.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    ...more,
  }).catch((cause: unknown) => {
    throw provider === 'cpu' ? unusable(path, cause) : cause;
  });
}

/** The networks on one device. */
export interface Device {
  readonly provider: Provider;
  /** Work is dropped between two calls to a network. */
  networks(signal?: AbortSignal): Networks;
  loadGenerator(): Promise<void>;
  release(): Promise<void>;
}

export interface DeviceOptions extends SessionOptions {
  /** Whether to run as a GPU does: with unrounded states, on padded batches, many steps a call. Default: on any but the CPU. */
  likeGpu?: boolean;
}

/** The ONNX sessions on one execution provider. */
export class OnnxDevice implements Device {
  private readonly sessions = new Map<NetworkName, Promise<Ort.InferenceSession>>();
  private readonly likeGpu: boolean;

  private constructor(
    readonly provider: Provider,
    private readonly ort: typeof Ort,
    private readonly options: DeviceOptions,
  ) {
    this.likeGpu = options.likeGpu ?? provider !== 'cpu';
  }

  /** The generator's sessions are opened when they are first run. */
  static async load(options: DeviceOptions, provider: Provider): Promise<OnnxDevice> {
    const device = new OnnxDevice(provider, await onnxRuntime(), options);
    await device.session('planner');
    return device;
  }

  networks(signal?: AbortSignal): Networks {
    return {
      // A call to a GPU costs much the same whatever it holds. On a CPU, a larger batch falls out of the cache.
      batchSize: this.likeGpu ? FULL_BATCH : 16,
      padsShapes: this.likeGpu,
      run: (name, inputs) => {
        signal?.throwIfAborted();
        return this.run(name, inputs);
      },
      free: (all) => {
        for (const tensor of all.flatMap((tensors) => Object.values<unknown>(tensors)))
          if (tensor instanceof this.ort.Tensor && tensor.location === 'gpu-buffer') tensor.dispose();
      },
    };
  }

  async loadGenerator(): Promise<void> {
    await this.session('encoder');
    await this.session('decoder');
  }

  async release(): Promise<void> {
    for (const opening of this.sessions.values()) await (await opening.catch(() => undefined))?.release();
  }

  /** A graph cannot give an output the name of an input, so "next." stands before it. */
  private async run(name: NetworkName, inputs: Tensors): Promise<Tensors> {
    const feeds = Object.entries(inputs).map(([key, one]) => [
      key,
      'location' in one ? one : new this.ort.Tensor(one.data, one.dims),
    ]);
    const outputs = await (
      await this.session(name)
    ).run(Object.fromEntries(feeds) as Ort.InferenceSession.FeedsType);
    return Object.fromEntries(
      Object.entries(outputs).map(([key, tensor]) => [key.replace('next.', ''), tensor]),
    ) as Tensors;
  }

  private session(name: NetworkName): Promise<Ort.InferenceSession> {
    const session = this.sessions.get(name) ?? this.open(name);
    this.sessions.set(name, session);
    return session;
  }

  private async open(name: NetworkName): Promise<Ort.InferenceSession> {
    if (name === 'planner') return openSession(this.options, name, this.provider);
    if (name === 'encoder') await checkedModelFile(this.options.models, 'generator.weights');
    // Of the providers, only WebGPU lets Node leave a tensor on the device.
    const kept = name === 'encoder' ? 'gpu-buffer' : await this.decoderStates();
    return openSession(this.options, this.likeGpu ? `${name}-gpu` : name, this.provider, {
      ...(this.provider === 'webgpu' && { preferredOutputLocation: kept }),
      // The graphs are written as they should run, and fusing is what makes a long one slow to load.
      graphOptimizationLevel: 'basic',
    });
  }

  /** The decoder's caches, of which it has two for each layer that the encoder feeds. */
  private async decoderStates(): Promise<Record<string, 'gpu-buffer'>> {
    const { outputNames } = await this.session('encoder');
    const caches = outputNames.flatMap(
      (name) => /^memory((Keys|Values)\d+)$/.exec(name)?.[1]?.toLowerCase() ?? [],
    );
    return Object.fromEntries(caches.map((name) => [`next.${name}`, 'gpu-buffer']));
  }
}
