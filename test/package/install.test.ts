import { execFile } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { modelDigests } from '../../src/runtime/model-digests';
import { folderWith } from '../support/describing';

const ADA = '@prefix : <http://ex.org/> .\n:Ada :birthPlace :York .\n';

// npm runs scripts through this. A dependency's script is how a download from outside the registry would come about.
const SHELL = `#!/bin/sh
[ "$npm_lifecycle_event" = npx ] && exec sh "$@"
echo "$npm_package_name" >> "$(dirname "$0")/scripts-run"
[ "$npm_package_name" = rdf-prose ] && exec sh "$@"
`;

/** A user's project, where none of this checkout's settings for npm hold. */
function project() {
  const folder = folderWith({ 'package.json': '{}', 'data.ttl': ADA, shell: SHELL, 'scripts-run': '' });
  chmodSync(join(folder, 'shell'), 0o755);
  const own = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(ignore_scripts|local_prefix|loglevel|omit))/.test(name),
  );
  const env = {
    ...Object.fromEntries(own),
    npm_config_script_shell: join(folder, 'shell'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  const run = async (program, ...args) => {
    const done = promisify(execFile)(program, args, { cwd: folder, env });
    return (await done.catch((error) => expect.fail(`${error.message}\n${error.stdout}`))).stdout;
  };
  return { folder, run };
}

async function expectInstalled({ folder, run }) {
  const installed = join(folder, 'node_modules/rdf-prose');
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'rdf-prose',
  ]);
  expect(readFileSync(join(folder, 'scripts-run'), 'utf8').replace(/^rdf-prose\n/gm, '')).toBe('');
  expect(modelDigests(join(installed, 'models'))).toEqual(modelDigests('models'));
  expect(existsSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'))).toBe(true);
  const json = await run(
    'node_modules/.bin/rdf-prose',
    ...'describe data.ttl --engine dualenc --format json'.split(' '),
  );
  expect(JSON.parse(json).descriptions).toMatchObject([
    { plannedBy: 'planner', sentences: [{ engine: 'dualenc', text: expect.stringContaining('York') }] },
  ]);
}

const codeIn = (page, language) =>
  new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync(page, 'utf8'))[1];

describe.skipIf(process.platform === 'win32')('outside the checkout', { timeout: 900_000 }, () => {
  it('installs from npm pack, and the manual’s examples compile against its types and run', async () => {
    const { folder, run } = project();
    const [{ filename }] = JSON.parse(await run('npm', 'pack', '--json', '--ignore-scripts', resolve('.')));
    await run('npm', 'install', '--offline', `./${filename}`);
    await expectInstalled({ folder, run });

    const misuse =
      "// @ts-expect-error\nexport const misuse = () => document.describe({ engine: 'poet' });\n";
    writeFileSync(join(folder, 'use.mts'), codeIn('docs/library.md', 'ts') + misuse);
    writeFileSync(
      join(folder, 'use.cts'),
      "import { realize } from 'rdf-prose';\nconsole.log(typeof realize);\n",
    );
    // Without skipLibCheck and without any other package's types.
    await run(
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      ...'--strict --module nodenext --target es2022 use.mts use.cts'.split(' '),
    );
    expect(await run(process.execPath, 'use.mjs')).toMatch(/title: 'Ada'[^]*# Ada[^]*York[^]*wrong-fact/);
    expect(await run(process.execPath, 'use.cjs')).toBe('function\n');

    const recipe = () => run('sh', '-ec', codeIn('docs/integration.md', 'sh'));
    await run('node_modules/.bin/rdf-prose', 'export', 'data.ttl', '--into', 'guide.md');
    writeFileSync(join(folder, 'summary.md'), 'Ada was born in York.');
    await recipe();
    writeFileSync(join(folder, 'data.ttl'), ADA.replace('York', 'Bath'));
    await expect(recipe()).rejects.toThrow('guide.md is stale');
  });

  it('installs from a git URL', async () => {
    const [{ folder, run }, repository] = [project(), folderWith({})];
    const files = await run(
      'git',
      '-C',
      resolve('.'),
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    );
    for (const file of files.split('\0').filter((one) => existsSync(one) && one !== 'node_modules'))
      cpSync(file, join(repository, file));
    const settings = [
      'core.compression=0',
      'user.name=Test',
      'user.email=test@example.org',
      'commit.gpgsign=false',
    ];
    for (const command of ['init -q', 'add -A', 'commit -qm Test'])
      await run('git', '-C', repository, ...settings.flatMap((one) => ['-c', one]), ...command.split(' '));
    // Without an address, a locked package comes from the registry.
    expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
    await run('npm', 'install', `git+${pathToFileURL(repository)}`);
    await expectInstalled({ folder, run });
  });
});
