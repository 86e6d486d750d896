import { expect, it } from 'vitest';
import { OnnxNetworks } from '../../src/runtime/onnx-networks';
import { differenceFromPyTorch } from '../support/parity';

it('the committed ONNX files compute what PyTorch did', async () => {
  const { largest, count } = await differenceFromPyTorch(await OnnxNetworks.load('models', 'cpu'), 'models');
  expect(count).toBeGreaterThan(1000);
  expect(largest).toBeLessThan(1e-4);
});
