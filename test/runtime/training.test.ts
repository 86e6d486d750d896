import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProse } from '../../src';
import { folderWith } from '../support/describing';
import { differenceFromPyTorch } from '../support/parity';
import { lacks } from '../support/requirements';

const PYTHON = process.env.RDF_PROSE_PYTHON;

it.skipIf(lacks(PYTHON, 'A Python with PyTorch (RDF_PROSE_PYTHON)', 'the training test'))(
  'a short training run gives models that load, match PyTorch and resume',
  async () => {
    const folder = folderWith({});
    const models = join(folder, 'models');
    const train = () =>
      execFileSync(PYTHON, ['models/training/train.py', '--smoke', '--work', folder, '--out', models], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
    const [first, second] = [...train().matchAll(/dualenc-generator \d\/2, on dev: surprise (\S+)/g)].map(
      (match) => Number(match[1]),
    );
    expect(second).toBeLessThan(first);
    expect(train().match(/^\S+(?=: 2 of 2 epochs are done$)/gm)).toEqual([
      'planner',
      'dualenc-generator',
      'dualenc-phrasing',
      'planenc-generator',
      'planenc-phrasing',
    ]);

    for (const generator of ['dualenc', 'planenc'])
      expect((await differenceFromPyTorch({ models, likeGpu: true }, 'cpu', generator)).largest).toBeLessThan(
        1e-3,
      );
    const result = await createProse({ models })
      .open({ text: '<a:Ada> <a:birthPlace> <a:York> .' })
      .describe({ engine: 'dualenc' });
    expect(result.descriptions[0].sentences).toHaveLength(1);
  },
);
