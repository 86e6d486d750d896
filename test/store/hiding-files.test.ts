// What is hidden stays hidden however its stored file is reached, and whatever state that file is in.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describedWith, HEAD, prose, published, storedFor } from '../support/authoring';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';

const ANN = ':Ann a s:Person ; :salary 51234 ; :birthPlace :York .';

describe('on the command line', () => {
  const files = {
    'data/a.ttl': HEAD + ANN,
    'data/a.ttl.prose.json': storedFor(ANN, { hide: /salary/, write: [[/York/, 'Ann hails from York.']] }),
    'z.ttl': `${HEAD}:Zed :age 9 ; :pin 4711 . :Ann :salary 51234 .`,
    'z.ttl.prose.json': storedFor(':Zed :age 9 ; :pin 4711 .', { hide: /pin/ }),
  };

  it.each([
    'z.ttl data/a.ttl --merge',
    'data/a.ttl z.ttl --merge --as-one',
    'data/a.ttl --as-one',
    'link.ttl',
    'data --sources',
  ])('describe %s uses the sentences and hides the facts', (args) => {
    const folder = folderWith(files);
    symlinkSync('data/a.ttl', join(folder, 'link.ttl'));
    const { stdout } = cli(folder, `describe ${args} --no-models --format markdown`);
    expect(stdout).toContain('Ann hails from York.');
    expect(stdout).not.toMatch(/51,?234|4,?711/);
  });

  it('takes no name from what a --with file hides', () => {
    const people = ':p1 rdfs:label "X" ; s:givenName "Ann" ; s:familyName "Weir" .';
    const folder = folderWith({
      'a.ttl': `${HEAD}:Bo :knows :p1 .`,
      'people.ttl': HEAD + people.replace('rdfs:label "X" ;', ''),
      'people.ttl.prose.json': storedFor(people, { hide: /family/ }),
    });
    const { stdout } = cli(folder, 'describe a.ttl --with people.ttl --no-models');
    expect(stdout).toContain('Bo knows');
    expect(stdout).not.toContain('Weir');
  });

  it.each(['z.ttl data/a.ttl --merge', 'z.ttl --with data/a.ttl'])(
    'describe %s says nothing while a stored file is cut short',
    (args) => {
      const folder = folderWith({
        ...files,
        'data/a.ttl.prose.json': files['data/a.ttl.prose.json'].slice(0, 90),
      });
      const { stdout, stderr, status } = cli(folder, `describe ${args} --no-models`);
      expect([stdout.trim(), status]).toEqual(['', 1]);
      expect(stderr).toContain('a.ttl.prose.json cannot be used');
    },
  );
});

it.each(['', '{"version":9}', '<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n'])(
  'gives no text with the stored file %j',
  async (stored) => {
    for (const options of [{}, { asOne: true }, { subject: ':Ann' }]) {
      const { descriptions, facts, findings } = await describedWith(HEAD + ANN, stored, options);
      expect([descriptions, facts, findings.map(({ code }) => code)]).toEqual([[], [], ['unreadable-file']]);
    }
  },
);

it.each([
  ['merged with a conflict', (stored) => `<<<<<<< HEAD\n${stored}`, ANN, false],
  ['cut short', (stored) => stored.slice(0, stored.indexOf('automatic') + 20), ANN, false],
  ['emptied', () => '', ANN, false],
  ['about other data', (stored) => `<<<<<<< HEAD\n${stored}`, ':Zed :age 9 .', true],
])("heeds a stored file under the data's old name that is %s", async (_, damage, body, isDescribed) => {
  const folder = folderWith({
    'new.ttl': HEAD + body,
    'old.ttl.prose.json': damage(storedFor(ANN, { hide: /salary/ })),
  });
  const { descriptions, findings } = await prose.openFile(join(folder, 'new.ttl')).describe();
  expect(descriptions.length > 0).toBe(isDescribed);
  expect(findings.some(({ message }) => message.includes('old.ttl.prose.json'))).toBe(!isDescribed);
});

it('hides what either of two entries for one subject hides', async () => {
  const descriptions = [/salary/, /York/].flatMap(
    (hide) => JSON.parse(storedFor(ANN, { hide })).descriptions,
  );
  const result = await describedWith(HEAD + ANN, JSON.stringify({ version: 1, inserted: [], descriptions }));
  expect(published(result)).toBe('# Ann\nAnn is a person.');
});
