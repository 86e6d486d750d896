import { expect, test } from 'vitest';
import { runCommand } from '../grammar/run-command';

const trees = `( (S (NP-SBJ (NNP Ada)) (VP (VBZ sings)) (. .)) )
( (S (NP-SBJ (NNP Bo)) (VP (VBZ sings) )
( (S (NP-SBJ (NNS Dogs)) (VP (VBZ barks)) (. .)) )
`;

test('prints a line for each tree, empty where it fails', async () => {
  expect(await runCommand(['regenerate', 'FILE'], trees)).toEqual({
    stdout: 'Ada sings.\n\nDogs bark.\n',
    stderr: 'FILE:2: 2 "(" left unclosed\n',
    status: 1,
  });
});

test('--descriptions piped to realize gives the same sentences', async () => {
  const { stdout } = await runCommand(['regenerate', '-', '--descriptions'], trees);
  expect((await runCommand(['realize', '-'], stdout)).stdout).toBe('Ada sings.\n\nDogs bark.\n');
});

test('--report lists the suspect trees only', async () => {
  const { stdout, stderr } = await runCommand(['regenerate', 'FILE', '--report'], trees);
  expect(stdout).toBe(`FILE:2: malformed-tree: 2 "(" left unclosed
FILE:3: agreement: "barks" does not agree with its subject
  tree:    Dogs barks .
  grammar: Dogs bark.
`);
  expect(stderr).toBe('Suspect trees: 2 of 3\n');
});

test('the two options exclude each other', async () => {
  expect(await runCommand(['regenerate', 'FILE', '--report', '--descriptions'], trees)).toMatchObject({
    stdout: '',
    status: 2,
  });
});
