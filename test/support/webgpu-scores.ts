// Prints how far WebGPU is from PyTorch on the first fixed inputs. With `--placement FILE`, ONNX Runtime logs where that
// graph's nodes run.
import { openSession } from '../../src/runtime/onnx-networks';
import { differenceFromPyTorch } from './parity';

async function main([flag, file]) {
  if (flag !== '--placement')
    return console.log(JSON.stringify(await differenceFromPyTorch({ models: 'models' }, 'webgpu', 8)));
  const options = { logSeverityLevel: 0, graphOptimizationLevel: 'basic' };
  await (await openSession({ models: 'models' }, file, 'webgpu', options)).release();
}

main(process.argv.slice(2));
