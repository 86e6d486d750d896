import { describe, expect, it, onTestFinished } from 'vitest';
import { LocalRuntime } from '../../src/runtime/local-runtime';
import { OnnxDevice } from '../../src/runtime/onnx-networks';
import { BULK_SHAPES } from '../../src/runtime/timings';

const PLAN = {
  slots: [{ kind: 'no pronoun' }, { kind: 'name' }],
  facts: [{ subject: 0, value: 1, label: 'birth place', wording: '{subject} was born in {object}' }],
};
const BULK = Array(BULK_SHAPES).fill(PLAN);
const CPU = { one: 10, bulk: 300 };

/** A runtime whose GPU is the CPU under another name. `download` may spoil what comes back from it. */
function withGpu(device, { download = (trace) => trace, timeElsewhere = undefined } = {}) {
  const gpu = { downloads: 0, released: false };
  const load = async (options, provider) => {
    const real = await OnnxDevice.load(options, 'cpu');
    if (provider === 'cpu') return real;
    return {
      provider,
      networks: (signal) => ({
        ...real.networks(signal),
        run: async (name, inputs) => {
          const { trace, ...rest } = await real.networks(signal).run(name, inputs);
          return trace
            ? { ...rest, trace: await download({ data: trace.data, dims: trace.dims }, ++gpu.downloads) }
            : rest;
        },
      }),
      release: () => ((gpu.released = true), real.release()),
    };
  };
  const hooks = { load, timeElsewhere, providers: async () => ['webgpu'] };
  const runtime = new LocalRuntime({ models: 'models', device }, hooks);
  onTestFinished(() => runtime.dispose());
  const usesGpu = async (plans) => {
    const before = gpu.downloads;
    await runtime.write(plans, 'dualenc');
    return gpu.downloads > before;
  };
  return { runtime, gpu, usesGpu };
}

describe('auto', () => {
  it.each([
    [{ one: 40, bulk: 50 }, [false, true], 'takes the large jobs'],
    [{ one: 310, bulk: 320 }, [false, false], 'takes the large jobs'],
    [{ one: 5, bulk: 50 }, [true, true], 'takes all jobs'],
    [{ one: 900, bulk: 9000 }, [false, false], 'is slower here'],
  ])('sends an edit and bulk work each to the faster device: %o', async (times, expected, verdict) => {
    const timeElsewhere = async () => ({ provider: 'webgpu', gpu: times, cpu: CPU });
    const { runtime, usesGpu } = withGpu('auto', { timeElsewhere });
    expect((await runtime.status(true)).reason).toContain(verdict);
    expect([await usesGpu([PLAN]), await usesGpu(BULK)]).toEqual(expected);
  });

  it('times once, at the first large job, which does not wait for that', async () => {
    const asked = [];
    const { usesGpu } = withGpu('auto', {
      timeElsewhere: () => new Promise((resolve) => asked.push(resolve)),
    });
    expect([await usesGpu([PLAN]), asked.length]).toEqual([false, 0]);
    expect([await usesGpu(BULK), asked.length]).toEqual([false, 1]);
    await asked[0]({ provider: 'webgpu', gpu: { one: 40, bulk: 50 }, cpu: CPU });
    await new Promise(setImmediate);
    expect([await usesGpu(BULK), asked.length]).toEqual([true, 1]);
  });

  it('times both jobs on an adapter that is not far slower than the CPU', async () => {
    expect((await withGpu('auto').runtime.status(true)).reason).toMatch(
      /32 shapes took \d+ ms, against \d+ ms on the CPU, and one \d+ ms/,
    );
  });

  it('stays on the CPU where the timing ends its process', async () => {
    const { runtime, usesGpu } = withGpu('auto', {
      timeElsewhere: () => Promise.reject(new Error('It ended.')),
    });
    expect(await runtime.status(true)).toMatchObject({
      device: 'cpu',
      reason: expect.stringContaining('It ended.'),
    });
    expect(await usesGpu(BULK)).toBe(false);
  });
});

describe.each(['auto', 'gpu'])('under %s, in the middle of a job', (device) => {
  it.each([
    ['memory runs out', () => Promise.reject(new Error('Out of memory')), /Out of memory/],
    ['a lost device answers zeros', (trace) => ({ ...trace, data: trace.data.fill(0) }), /cannot be right/],
    ['a lost device answers NaN', (trace) => ({ ...trace, data: trace.data.fill(NaN) }), /cannot be right/],
  ])('%s: the CPU finishes it, and takes the later ones', async (_, fault, reason) => {
    const { runtime, gpu, usesGpu } = withGpu(device, {
      download: (trace, count) => (count < 3 ? trace : fault(trace)),
      timeElsewhere: async () => ({ provider: 'webgpu', gpu: { one: 1, bulk: 1 }, cpu: CPU }),
    });
    expect(await runtime.status(true)).toMatchObject({ device: 'gpu' });
    const [[best]] = await runtime.write([PLAN], 'dualenc');
    expect(best.pattern).toBe('#0 was born in #1');
    expect(await runtime.status()).toMatchObject({ device: 'cpu', reason: expect.stringMatching(reason) });
    expect([gpu.released, await usesGpu([PLAN])]).toEqual([true, false]);
  });
});

it('keeps the GPU when a job is cancelled on it', async () => {
  const controller = new AbortController();
  const { runtime, usesGpu } = withGpu('gpu', { download: (trace) => (controller.abort(), trace) });
  await expect(runtime.write([PLAN], 'dualenc', controller.signal)).rejects.toThrow(/abort/);
  expect(await usesGpu([PLAN])).toBe(true);
});
