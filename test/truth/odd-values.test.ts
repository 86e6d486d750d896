import { expect, it } from 'vitest';
import { render } from '../../src';
import { resultFor } from '../support/published';

const TEXTS = ['', ' ', '\\r', '\\u200B', '\\u0000', '.', ',', '\\"', '{object}', '<br>', '0', 'the ', "'s"];
const TYPES = [
  '',
  '@en',
  '^^rdf:XMLLiteral',
  '^^rdf:HTML',
  '^^xsd:hexBinary',
  '^^xsd:date',
  '^^<http://ex.org/>',
];
const VALUES = [
  ...TEXTS.flatMap((text) => TYPES.map((type) => `"${text}"${type}`)),
  ...[
    '<mailto:>',
    '<tel:>',
    '<http://ex.org/_>',
    '<http://ex.org/%20>',
    '<a:>',
    '<>',
    '[]',
    '()',
    'unit:UNITLESS',
  ],
];

it.each(
  [
    (value) => `:value ${value}`,
    (value) => `a ${value}`,
    (value) => `rdfs:label ${value}; :knows :Bo`,
    (value) => `rdfs:comment ${value}`,
    (value) => `s:birthDate ${value}`,
    (value) => `:items (${value} 1)`,
    (value) => `:size [ s:value 1; s:unitText ${value} ]`,
    (value) => `:tag [ :key ${value}; :value ${value} ]`,
    (value) => `:owns [ a [ rdfs:label ${value} ]; :code ${value} ]`,
    (value) => `p:P26 [ ps:P26 ${value}; pq:P580 ${value} ]`,
  ].map((pairs) => [pairs('X'), pairs]),
)('words any odd value in %s', async (_, pairs) => {
  const result = await resultFor(VALUES.map((value, i) => `:Thing${i} ${pairs(value)} .`).join('\n'));
  expect(await render([result], 'markdown')).toContain('Thing');
});
