import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The platforms for which ONNX Runtime has a build, as vsce names them. */
export const PLATFORMS = ['linux-x64', 'linux-arm64', 'win32-x64', 'win32-arm64', 'darwin-arm64'];

export const THIS_PLATFORM = `${process.platform}-${process.arch}`;

/** The binding loads `libonnxruntime.1.dylib`. The same bytes lie beside it under their full version. */
const DUPLICATE = /(\.\d+){3}\.dylib$/;

/** Copies one platform's ONNX Runtime into a folder. */
export function copyNative(platform: string, folder: string): void {
  const source = join('node_modules/onnxruntime-node/bin/napi-v6', ...platform.split('-'));
  if (!existsSync(source)) throw new Error(`onnxruntime-node has no ${source}. Run npm ci.`);
  for (const name of readdirSync(source).filter((one) => !DUPLICATE.test(one)))
    cpSync(join(source, name), join(folder, name));
}
