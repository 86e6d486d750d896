import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from './cli';
import { folderWith } from './describing';

/** A folder with data and `guide.md`, and ways to change them and to export into it. */
export function project(files, data = 'a.ttl') {
  const folder = folderWith({ 'guide.md': '# Guide\n', ...files });
  const read = (name = 'guide.md') => readFileSync(join(folder, name), 'utf8');
  const write = (name, text) => writeFileSync(join(folder, name), text);
  return {
    folder,
    read,
    write,
    edit(name, from, to) {
      expect(read(name).replace(from, to)).not.toBe(read(name));
      write(name, read(name).replace(from, to));
    },
    run: (options = '', file = data) => cli(folder, `export ${file} --into guide.md ${options}`.trim()),
    headers: () => [...read().matchAll(/rdf-prose:begin (.*?) -->/g)].map(([, json]) => JSON.parse(json)),
  };
}

/** A copy of the document that was exported in a format, with its data. */
export function fixture(version) {
  const from = `test/fixtures/regions-${version}`;
  const files = readdirSync(from).map((name) => [name, readFileSync(join(from, name))]);
  return project(Object.fromEntries(files), 'town.ttl');
}
