import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { differenceFromPyTorch } from '../support/parity';

const GENERATORS = existsSync('models/planenc-encoder.onnx') ? ['dualenc', 'planenc'] : ['dualenc'];

describe.each(GENERATORS)('the committed ONNX files of %s', (generator) => {
  it('compute what PyTorch did', async () => {
    const { largest, count } = await differenceFromPyTorch(
      { models: 'models', likeGpu: true },
      'cpu',
      generator,
    );
    expect(count).toBeGreaterThan(80);
    expect(largest).toBeLessThan(1e-3);
  });

  it('stay near that in 8 bits', async () => {
    expect((await differenceFromPyTorch({ models: 'models' }, 'cpu', generator)).largest).toBeLessThan(0.2);
  });
});
