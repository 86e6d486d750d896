import { expect, test } from 'vitest';
import { runCommand } from '../grammar/run-command';

const sings = '{"cat":"clause","process":{"lex":"sing"},"participants":{"agent":"Zoë"}}';

test.each([
  ['UTF-8', `${sings}\n`],
  ['a BOM and CRLF', `\uFEFF${sings}\r\n`],
  ['UTF-16', Buffer.from(`\uFEFF${sings}`, 'utf16le')],
])('reads %s', async (_, input) => {
  expect(await runCommand(['realize', 'FILE'], input)).toEqual({
    stdout: 'Zoë sings.\n',
    stderr: '',
    status: 0,
  });
});

test('a line that fails is empty, and its place and cause are told', async () => {
  const { stdout, stderr, status } = await runCommand(['realize', '-'], `{"cat":"pp"}\n{oops\n\n${sings}\n`);
  expect(stdout).toBe('\n\n\nZoë sings.\n');
  expect(stderr).toMatch(
    /^<stdin>:1: prep: the phrase needs a preposition\n<stdin>:2: expected one JSON description on the line: .*\n$/,
  );
  expect(status).toBe(1);
});

test('a file that cannot be read is a wrong call', async () => {
  expect(await runCommand(['realize', 'FILE.missing'], '')).toMatchObject({
    stderr: expect.stringMatching(/Cannot read FILE.missing: no such file/),
    status: 2,
  });
  expect(await runCommand(['realize', 'FILE'], Buffer.from(sings, 'latin1'))).toEqual({
    stdout: '',
    stderr:
      'rdf-prose: Cannot read FILE: line 1 is not UTF-8 (it may be Latin-1 or Windows-1252). Save the file as UTF-8.\n',
    status: 2,
  });
});
