// Each Turtle file here stands beside its document. `vitest run test/documents -u` rewrites those: read the diff.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { expectAccountedFor } from '../support/accounting';

const prose = createProse({ models: false });
const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.ttl'));

it.each(files)('%s gives the document beside it', async (name) => {
  const result = await prose.openFile(join(import.meta.dirname, name)).describe();
  expectAccountedFor(result);
  expect(result.findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  const title = basename(name, '.ttl');
  await expect(await render([result], 'markdown', { title })).toMatchFileSnapshot(`${title}.md`);
});

it.each(files)('%s has a document that passes the checker', async (name) => {
  const path = join(import.meta.dirname, name);
  const { findings } = await prose.openFile(path).check(readFileSync(path.replace(/ttl$/, 'md'), 'utf8'));
  expect(findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
});
