import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Models } from '../../src/write/models';
import { sourceOfFile } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { Writer } from '../../src/describe/writer';
import { LocalRuntime } from '../../src/runtime/local-runtime';
import { OnnxDevice } from '../../src/runtime/onnx-networks';
import { folderWith, textOf } from '../support/describing';
import { PREFIXES } from '../support/examples';
import { lacks } from '../support/requirements';

const DRIVER = process.env.RDF_PROSE_VULKAN_DRIVER;

// The Vulkan loader reads its driver from the environment that the process starts with.
function node(args, stream = 'stdout') {
  const result = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, VK_DRIVER_FILES: DRIVER, RDF_PROSE_CACHE: '' },
    maxBuffer: Infinity,
  });
  expect(result.status, result.stderr).toBe(0);
  return result[stream];
}

describe.skipIf(
  lacks(
    DRIVER && existsSync(DRIVER),
    'A software Vulkan driver (RDF_PROSE_VULKAN_DRIVER)',
    'the WebGPU tests',
  ),
)('on the software adapter', () => {
  it("WebGPU's scores are PyTorch's, within a tolerance", () => {
    const { planner, generator } = JSON.parse(node(['--import', 'tsx', 'test/support/webgpu-scores.ts']));
    expect(generator).toHaveLength(8);
    expect(planner).toBeLessThan(1e-3);
    expect(Math.max(...generator)).toBeLessThan(0.25);
  });

  it.each(['encoder-gpu', 'decoder-gpu'])('no node of %s runs on the CPU', (graph) => {
    const log = node(['--import', 'tsx', 'test/support/webgpu-scores.ts', '--placement', graph], 'stderr');
    expect(log.match(/(All nodes|Node\(s\)) placed on \[\w+\]/g)).toEqual([
      'All nodes placed on [WebGpuExecutionProvider]',
    ]);
  });

  it('--device gpu writes what the CPU does with the same graphs', async () => {
    const file = join(
      folderWith({ 'a.ttl': `${PREFIXES}:Skerry :location :Oban ; :architect :Ines_Moura .` }),
      'a.ttl',
    );
    const load = (options, provider) => OnnxDevice.load({ ...options, likeGpu: true }, provider);
    const runtime = new LocalRuntime({ models: 'models', device: 'cpu' }, { load });
    const onCpu = await describeSource(
      new Writer(new Models(runtime, 'models'), 'dualenc'),
      sourceOfFile(file),
    );
    const onGpu = node([
      'dist/cli.js',
      'describe',
      file,
      '--engine',
      'dualenc',
      '--device',
      'gpu',
      '--format',
      'json',
    ]);
    expect(textOf(JSON.parse(onGpu))).toBe(textOf(onCpu));
    expect(node(['dist/cli.js', 'doctor', '--device', 'gpu'])).toMatch(/Device +GPU \(WebGPU\)/);
  });

  it('auto times the adapter, and says why it takes the one that it does', () => {
    const [, device, verdict, onGpu, onCpu] =
      /Device +(\w+).*\nWhy +WebGPU (is slower|takes).*? took (\d+) ms, against (\d+) ms/.exec(
        node(['dist/cli.js', 'doctor']),
      );
    expect([device, verdict]).toEqual(
      Number(onGpu) < Number(onCpu) ? ['GPU', 'takes'] : ['CPU', 'is slower'],
    );
  });
});
