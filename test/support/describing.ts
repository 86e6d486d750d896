import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { sourceOf } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { PREFIXES } from './examples';

/** The real models, shared by a file's tests. */
export const writer = createWriter({ device: 'cpu' });

export function source(body, options, stored) {
  return sourceOf({ text: PREFIXES + body, file: '/data/a.ttl' }, options, {
    sidecar: stored && { load: () => ({ stored }) },
  });
}

export function described(body, options) {
  return describeSource(writer, source(body, options), options);
}

/** The grammar's text in the rule-based order, which no retraining changes. */
export async function written(body, options) {
  return textOf(await describeSource(createWriter({ models: false }), source(body, options), options));
}

export function textOf(result) {
  return result.descriptions.flatMap(({ sentences }) => sentences.map(({ text }) => text)).join(' ');
}

/** A folder with some files, which is removed after the test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'rdf-prose-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
