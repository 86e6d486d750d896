import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type * as Ort from 'onnxruntime-node';
import type { GeneratorName, Inputs, NetworkName, Networks, Outputs, Tensor } from '../neural/networks';
import { readModelFile, unusable } from './model-files';
import { messageOf, ModelError } from './runtime';

export const PROVIDER_NAMES = {
  cpu: 'CPU',
  cuda: 'CUDA',
  dml: 'DirectML',
  coreml: 'CoreML',
  webgpu: 'WebGPU',
};
export type Provider = keyof typeof PROVIDER_NAMES;

const NETWORKS: readonly NetworkName[] = ['planner', 'encoder', 'decoder'];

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
    const isAbsent = (cause as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND';
    const problem = isAbsent ? 'this build of RDF Prose comes without it' : messageOf(cause).split('\n')[0];
    throw new ModelError(
      `ONNX Runtime does not load on ${process.platform}-${process.arch}: ${problem}. Install the build for this platform, if there is one.`,
      { cause },
    );
  }
}

/** The GPU providers that this build of ONNX Runtime has, in the order to try them. */
export async function gpuProviders(): Promise<Provider[]> {
  const listed = (await onnxRuntime()).listSupportedBackends().map(({ name }) => name);
  return (['cuda', 'dml', 'webgpu', 'coreml'] as const).filter((provider) => listed.includes(provider));
}

export async function openSession(
  folder: string,
  name: string,
  provider: Provider,
): Promise<Ort.InferenceSession> {
  const ort = await onnxRuntime();
  const model = readModelFile(folder, `${name}.onnx`, (bytes) => bytes);
  return ort.InferenceSession.create(model, {
    executionProviders: [provider],
    logSeverityLevel: 4,
    intraOpNumThreads: Math.min(4, availableParallelism()),
    // Idle threads would otherwise spin between steps, against the editor.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  }).catch((cause: unknown) => {
    throw provider === 'cpu' ? unusable(join(folder, `${name}.onnx`), cause) : cause;
  });
}

/** The ONNX sessions on one execution provider. PlanEnc's are opened when they are first run. */
export class OnnxNetworks implements Networks {
  readonly batchSize: number;
  readonly padsShapes: boolean;
  private readonly sessions = new Map<string, Promise<Ort.InferenceSession>>();

  private constructor(
    readonly provider: Provider,
    private readonly ort: typeof Ort,
    private readonly folder: string,
  ) {
    this.padsShapes = provider !== 'cpu';
    // A call to a GPU costs much the same whatever it holds; on a CPU, a small batch wastes less on finished texts.
    this.batchSize = provider === 'cpu' ? 8 : 128;
  }

  static async load(folder: string, provider: Provider): Promise<OnnxNetworks> {
    const networks = new OnnxNetworks(provider, await onnxRuntime(), folder);
    for (const name of NETWORKS) await networks.session(name);
    return networks;
  }

  async run<N extends NetworkName>(
    name: N,
    inputs: Inputs<N>,
    generator?: GeneratorName,
  ): Promise<Outputs<N>> {
    const session = await this.session(generator === 'planenc' ? `planenc-${name}` : name);
    const feeds = Object.entries<Tensor>(inputs).map(([key, { data, dims }]) => [
      key,
      data instanceof Int32Array
        ? new this.ort.Tensor('int32', data, dims)
        : new this.ort.Tensor('float32', data, dims),
    ]);
    return (await session.run(
      Object.fromEntries(feeds) as Record<string, Ort.Tensor>,
    )) as unknown as Outputs<N>;
  }

  async release(): Promise<void> {
    for (const opening of this.sessions.values()) await (await opening.catch(() => undefined))?.release();
  }

  private session(file: string): Promise<Ort.InferenceSession> {
    const session = this.sessions.get(file) ?? openSession(this.folder, file, this.provider);
    this.sessions.set(file, session);
    return session;
  }
}
