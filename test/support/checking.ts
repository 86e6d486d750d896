import { expect, it } from 'vitest';
import { checkText } from '../../src/describe/check-text';
import { createWriter } from '../../src/describe/installation';
import { source, writer } from './describing';
import { MORE_PREFIXES } from './examples';

export const rulesOnly = createWriter({ models: false });

export function checked(body, text, by = writer) {
  return checkText(by, source(MORE_PREFIXES + body, { all: true }), text);
}

/** A result's findings as codes, with the fault of a wrong fact: "wrong-fact/subject". */
export function codesOf({ findings }) {
  return findings
    .map(({ code, fault }) => (fault ? `${code}/${fault}` : code))
    .sort()
    .join(' ');
}

/** Each row is a text and the findings that it should raise against the data. */
export function itFinds(body, rows, by = rulesOnly) {
  it.each(rows)('%s', async (text, codes) => {
    expect(codesOf(await checked(body, text, by))).toBe(codes);
  });
}
