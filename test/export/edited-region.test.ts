import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { sourceOfFile } from '../../src/describe/open';
import { RegionExport } from '../../src/export/export-into';
import { HEAD } from '../support/authoring';
import { folderWith } from '../support/describing';

const DATA = `${HEAD}
:Ada :birthPlace :London ; :parent :Byron ; :employer :Acme ; :knows :Bo, :Cy .
:Leeds a :Town ; :population 812000 ; :area "551"^^<http://qudt.org/vocab/unit/KiloM2> ;
  rdfs:comment "It recieves many visitors. It is safe at night." .
:Pill :dose "5 mg" ; :containsNuts true ; :query "SELECT ?a\\nWHERE { ?a ?b 4 }" .
:S sh:targetClass :Parcel ; sh:property [ sh:path :carrier ; sh:minCount 1 ] .
`;

/** The state of a region after a change to its text. `marker` changes its opening marker. */
async function stateAfter(from, to, marker = (line) => line) {
  const folder = folderWith({ 'a.ttl': DATA });
  const data = join(folder, 'a.ttl');
  const open = (text) =>
    new RegionExport({
      data,
      document: { path: join(folder, 'guide.md'), text },
      options: { contents: false },
      open: (options) => sourceOfFile(data, options),
    });
  const { splice } = await open('').refresh(createWriter({ models: false }));
  const [opening] = splice.text.split('\n');
  const text = splice.text.slice(opening.length);
  expect(text.replace(from, to)).not.toBe(text);
  return (await open(marker(opening) + text.replace(from, to)).review()).state;
}

describe.each([
  ['records its sentences', undefined],
  ['does not record them', (line) => line.replace(/"sentences":"[^"]*",/, '')],
])('an edited region that %s', (_, marker) => {
  it.each([
    ['born in', 'buried in'],
    ['London', 'New London'],
    ['town', 'city'],
    ['is a town', 'was a town'],
    ['works for', 'worked for'],
    ['parent', 'child'],
    [/London|Byron/g, (name) => (name === 'London' ? 'Byron' : 'London')],
    ['contains nuts', 'contains no nuts'],
    ['must', 'must not'],
    ['is safe', 'is not safe'],
    ['5 mg', '5 mcg'],
    ['km²', 'mi²'],
    [' and Cy', ''],
    [/^A parcel.*/m, ''],
    ['?b 4', '?b 5'],
  ])('is untrue where %s became %s', async (from, to) => {
    expect(await stateAfter(from, to, marker)).toBe('untrue');
  });

  it.each([
    ['London', 'lovely **London**'],
    ['recieves', 'receives'],
    ['works for', 'is employed by'],
    ['must have', 'has to have'],
    ['Bo and Cy', 'both Cy and Bo'],
    ['# Leeds', '# About Leeds'],
    [/^A parcel.*/m, '$& (See the appendix for more on Ada.)'],
    [/^A parcel.*/m, '$&\n\nThese figures were not checked again in 2024.'],
  ])('is fresh where %s became %s', async (from, to) => {
    expect(await stateAfter(from, to, marker)).toBe('fresh');
  });
});
