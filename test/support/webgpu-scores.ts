// Runs every call of the fixed inputs on WebGPU and on the CPU, and prints how far their outputs differ.
import { OnnxNetworks } from '../../src/runtime/onnx-networks';
import { differenceFromPyTorch } from './parity';

async function main() {
  const [gpu, cpu] = [await OnnxNetworks.load('models', 'webgpu'), await OnnxNetworks.load('models', 'cpu')];
  const found = { largest: 0, count: 0 };
  const run = async (name, inputs) => {
    const [actual, expected] = [await gpu.run(name, inputs), await cpu.run(name, inputs)];
    for (const [key, { data }] of Object.entries(expected)) {
      data.forEach(
        (value, i) =>
          (found.largest = Math.max(
            found.largest,
            Math.abs(actual[key].data[i] - value) / Math.max(1, Math.abs(value)),
          )),
      );
      found.count += data.length;
    }
    return actual;
  };
  const drift = await differenceFromPyTorch({ padsShapes: true, run }, 'models');
  console.log(JSON.stringify({ ...found, largest: Math.max(found.largest, drift.largest) }));
  await Promise.all([gpu.release(), cpu.release()]);
}

main();
