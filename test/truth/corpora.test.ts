import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { dataPath } from '../../bench/data-folder';
import { createProse, render } from '../../src';
import { expectAccountedFor } from '../support/accounting';
import { lacksData } from '../support/requirements';

const prose = createProse({ models: false });

function dataFilesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ttl|nt)$/.test(name))
    .map((name) => join(folder, name));
}

/** The errors other than those of a file's own syntax. */
async function errorsIn(file) {
  const result = await prose.open({ text: readFileSync(file, 'utf8'), file }).describe();
  expectAccountedFor(result);
  await render([result], 'markdown');
  return result.findings.filter(({ severity, code }) => severity === 'error' && code !== 'syntax-error');
}

describe.skipIf(lacksData('rdf-syntax', 'describing the W3C suites'))('the W3C suites', () => {
  it.each(['rdf11-turtle', 'rdf11-n-triples', 'rdf12-turtle', 'rdf12-n-triples'])(
    'every file of %s is described',
    async (suite) => {
      const folder = mkdtempSync(join(tmpdir(), 'w3c-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      execFileSync('tar', ['xzf', dataPath(`rdf-syntax/${suite}.tar.gz`), '-C', folder]);
      const files = dataFilesIn(folder);
      expect(files.length).toBeGreaterThan(50);
      for (const file of files) expect(await errorsIn(file)).toEqual([]);
    },
  );
});

describe.skipIf(lacksData('dev-rdf', 'describing more real files'))('real files', () => {
  it('are all described', async () => {
    const files = dataFilesIn(dataPath('dev-rdf'));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) expect(await errorsIn(file)).toEqual([]);
  }, 600_000);
});
