import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { modelDigests } from '../../src/describe/model-digests';
import { checkText } from '../../src/describe/check-text';
import { describeSource } from '../../src/describe/prose';
import { folderWith, source, textOf } from '../support/describing';

const NAMES = Object.keys(modelDigests('models'));

/** The models, with some files' bytes changed, or with none for them. */
function damaged(changes, folder = folderWith({})) {
  mkdirSync(folder, { recursive: true });
  for (const name of NAMES) {
    const bytes = changes[name]?.(readFileSync(join('models', name)));
    if (bytes) writeFileSync(join(folder, name), bytes);
    else if (!changes[name]) symlinkSync(resolve('models', name), join(folder, name));
  }
  return folder;
}

const missing = () => undefined;
const cut = (bytes) => bytes.subarray(0, 100);

it.each([
  ['missing', missing],
  ['cut short', cut],
])(
  'with any one file %s, the text is written and checked, and the problem names that file',
  async (_, damage) => {
    const ada = ':Ada :birthPlace :York .';
    const problems = [];
    for (const name of NAMES) {
      const writer = createWriter({ device: 'cpu', models: damaged({ [name]: damage }) });
      expect(textOf(await describeSource(writer, source(ada))), name).toMatch(/Ada.*York/);
      expect((await checkText(writer, source(ada), 'Ada first saw the light in York.')).facts).toHaveLength(
        1,
      );
      await writer.models.runtime.dispose();
      // A file that this text did not need is no problem yet.
      if (writer.modelProblem) problems.push([name, writer.modelProblem]);
    }
    expect(problems.length).toBeGreaterThan(NAMES.length / 2);
    for (const [name, problem] of problems)
      expect(problem).toMatch(new RegExp(`${name} [^]*Install RDF Prose again`));
  },
);

it('doctor finds a missing file, and one wrong byte in a network that would still load', () => {
  const copy = folderWith({ 'package.json': '{}' });
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  const [lost, spoilt] = ['.json', '.onnx'].map((ending) => NAMES.findLast((name) => name.endsWith(ending)));
  const flip = (bytes) =>
    bytes.fill(bytes[bytes.length >> 1] ^ 1, bytes.length >> 1, (bytes.length >> 1) + 1);
  damaged({ [lost]: missing, [spoilt]: flip }, join(copy, 'models'));
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(copy, 'dist/cli.js'), 'doctor', '--device', 'cpu'],
    {
      encoding: 'utf8',
    },
  );
  expect(status).toBe(1);
  expect(stdout).toContain(`Problem  ${lost} is missing. Install`);
  expect(stdout).toContain(`Problem  ${spoilt} is not the file that this build came with. Install`);
});
