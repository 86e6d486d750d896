import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { packageFolder } from '../package-folder';
import { ChildRuntime } from '../runtime/child-runtime';
import { LocalRuntime } from '../runtime/local-runtime';
import type { DeviceChoice } from '../runtime/runtime';
import { Models } from '../write/models';
import { Writer } from './writer';

export interface ProseOptions {
  /** Default: `auto`. */
  device?: DeviceChoice;
  /** A child process keeps the models from blocking this one. Default: `this-process`; a worker thread always gets a child. */
  runIn?: 'this-process' | 'child-process';
  /** The folder of the models, by default the package's own; `false` loads none, and so nothing that derives from WebNLG. */
  models?: string | false;
}

export function modelsFolder(): string {
  return join(packageFolder(), 'models');
}

/** The models load on first use. */
export function createWriter({
  device = 'auto',
  runIn = 'this-process',
  models = modelsFolder(),
}: ProseOptions = {}): Writer {
  if (models === false) return new Writer(undefined);
  const options = { device, models };
  const worker = join(packageFolder(), 'dist', 'worker.js');
  return new Writer(
    new Models(
      runIn === 'child-process' || !isMainThread
        ? new ChildRuntime(worker, options)
        : new LocalRuntime(options),
      models,
    ),
  );
}
