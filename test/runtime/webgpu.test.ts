import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lacks } from '../support/requirements';

const DRIVER = process.env.RDF_PROSE_VULKAN_DRIVER;

// The Vulkan loader reads its driver from the environment that the process starts with.
function node(args, driver = DRIVER) {
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, VK_DRIVER_FILES: driver },
  });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.skipIf(
  lacks(
    DRIVER && existsSync(DRIVER),
    'A software Vulkan driver (RDF_PROSE_VULKAN_DRIVER)',
    'the WebGPU tests',
  ),
)('on the software adapter', () => {
  it("WebGPU's scores are the CPU's, within a tolerance", () => {
    const { largest, count } = JSON.parse(node(['--import', 'tsx', 'test/support/webgpu-scores.ts']));
    expect(count).toBeGreaterThan(10_000);
    expect(largest).toBeLessThan(1e-3);
  });

  it('--device gpu writes what the CPU does', () => {
    const text = (device) =>
      node(['dist/cli.js', 'describe', 'examples/lighthouse.ttl', '--engine', 'dualenc', '--device', device]);
    expect(text('gpu')).toBe(text('cpu'));
    expect(node(['dist/cli.js', 'doctor', '--device', 'gpu'])).toMatch(/Device +GPU \(WebGPU\)/);
  });

  it('auto times the adapter, and says why it takes the one that it does', () => {
    const [, device, verdict, onGpu, onCpu] =
      /Device +(\w+).*\nWhy +WebGPU (is slower|takes).* took (\d+) ms, against (\d+) ms/.exec(
        node(['dist/cli.js', 'doctor']),
      );
    expect([device, verdict]).toEqual(
      Number(onGpu) < Number(onCpu) ? ['GPU', 'takes'] : ['CPU', 'is slower'],
    );
  });
});
