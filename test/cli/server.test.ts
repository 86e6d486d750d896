import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { openOverStdio } from '../support/stdio-server';

const COMMAND = [process.execPath, resolve('dist/cli.js'), 'server', '--stdio'];
const TEXT =
  '<a:Ada> <a:birthDate> "1815-12-10"^^<http://www.w3.org/2001/XMLSchema#date> .\nno:x <a:b> 1 .\n';
const open = (settings) => openOverStdio(COMMAND, join(folderWith({}), 'a.ttl'), TEXT, { settings });

it('serves hovers and diagnostics with the settings of its start, and ends when it is told to', async () => {
  const server = await open({ locale: 'en-GB' });
  expect(await server.hover({ line: 0, character: 3 })).toContain('10 December 1815');
  expect((await server.diagnostics)[0]).toMatchObject({
    code: 'syntax-error',
    range: { start: { line: 1 } },
  });
  expect(await server.quit()).toBe(0);
});

it('needs no settings, and ends with its editor', async () => {
  const server = await open();
  expect(await server.hover({ line: 0, character: 3 })).toContain('December 10, 1815');
  server.child.stdin.end();
  expect(await server.exited).toBe(1);
});

it('asks for its transport', () => {
  expect(cli('.', 'server')).toMatchObject({ status: 2, stderr: expect.stringContaining('--stdio') });
});
