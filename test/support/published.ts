import { expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { expectAccountedFor } from './accounting';
import { MORE_PREFIXES, PREFIXES } from './examples';

const prose = createProse({ models: false });

const OTHER_PREFIXES = Object.entries({
  crm: 'http://www.cidoc-crm.org/cidoc-crm/',
  dbr: 'http://dbpedia.org/resource/',
  dcat: 'http://www.w3.org/ns/dcat#',
  dct: 'http://purl.org/dc/terms/',
  pr: 'http://www.wikidata.org/prop/reference/',
  qudt: 'http://qudt.org/schema/qudt/',
  unit: 'http://qudt.org/vocab/unit/',
  wds: 'http://www.wikidata.org/entity/statement/',
  xl: 'http://www.w3.org/2008/05/skos-xl#',
})
  .map(([prefix, iri]) => `@prefix ${prefix}: <${iri}> .\n`)
  .join('');

/** Some Turtle, described through the library's public calls. */
export async function resultFor(body, options?) {
  const text = PREFIXES + MORE_PREFIXES + OTHER_PREFIXES + body;
  const result = await prose.open({ text, file: 'a.ttl' }).describe(options);
  expect(
    result.findings.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  ).toEqual([]);
  expectAccountedFor(result);
  return result;
}

export async function exported(body, format = 'markdown', options?) {
  return render([await resultFor(body)], format, { contents: false, ...options });
}

/** Each example is some Turtle and the text of its first description, which must raise no warning. */
export function itSays(examples) {
  it.each(examples)('%s', async (body, text) => {
    const { descriptions, findings } = await resultFor(body);
    expect(descriptions[0].sentences.map((sentence) => sentence.text).join(' ')).toBe(text);
    expect(findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
}
