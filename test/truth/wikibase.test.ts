import { describe, expect, it } from 'vitest';
import { itSays, resultFor } from '../support/published';

const time = (year) => `"${year}-01-01T00:00:00Z"^^xsd:dateTime`;
const [PREFERRED, NORMAL] = ['wb:rank wb:PreferredRank', 'wb:rank wb:NormalRank'];
const [YORK, ANN] = ['wd:Q1 rdfs:label "York"', 'wd:Q1 rdfs:label "Ann"'];

describe('ranks', () =>
  itSays([
    [
      `${YORK}; p:P1082 [ ${PREFERRED}; ps:P1082 20000 ], [ ${NORMAL}; ps:P1082 9000 ] .`,
      'York has a population of 20,000.',
    ],
    [
      `${YORK}; wdt:P1082 20000; p:P1082 wds:a, wds:b . wds:a ps:P1082 20000 . wds:b ps:P1082 9000 .`,
      'York has a population of 20,000.',
    ],
    [
      `${YORK}; p:P1082 [ ${PREFERRED}; ps:P1082 20000 ], [ ${NORMAL}; ps:P1082 9000; pq:P585 ${time(1990)} ] .`,
      'York had a population of 9000 in 1990 and has a population of 20,000.',
    ],
    [
      `${ANN}; wdt:P463 :Acme, :Club; p:P463 [ ${NORMAL}; ps:P463 :Acme ] .`,
      'Ann is a member of Acme and Club.',
    ],
  ]));

describe('what is over is in the past', () =>
  itSays([
    [`${ANN}; p:P463 [ ps:P463 :Acme; pq:P582 [] ] .`, 'Ann was a member of Acme until an unknown date.'],
    [
      `${ANN}; p:P26 [ ps:P26 :Bo; pq:P1534 wd:Q2 ] . wd:Q2 rdfs:label "divorce" .`,
      'Ann was married to Bo (ended by divorce).',
    ],
    [
      `${YORK}; p:P856 [ ps:P856 <http://old.example/>; pq:P582 ${time(2001)} ] .`,
      "York's official website was http://old.example/ until 2001.",
    ],
    [
      `${YORK}; p:P6 [ a wdno:P6; pq:P580 ${time(1990)}; pq:P582 ${time(2001)} ] .`,
      'York had no head of government from 1990 to 2001.',
    ],
    [
      `${ANN}; wdt:P463 :Acme; p:P570 [ ${NORMAL}; ps:P570 [] ] .`,
      "Ann was a member of Acme. Ann's date of death is unknown.",
    ],
    [
      `${ANN}; wdt:P463 :Acme; p:P570 [ wb:rank wb:DeprecatedRank; ps:P570 ${time(1990)} ] .`,
      'Ann is a member of Acme.',
    ],
  ]));

describe('what has a start and no end goes on', () =>
  itSays([
    [
      `${ANN}; p:P39 [ ps:P39 :Mayor; pq:P580 ${time(2019)} ] .`,
      'Ann has held the position of Mayor since 2019.',
    ],
    [`${ANN}; p:P54 [ ps:P54 :Ajax; pq:P580 ${time(2019)} ] .`, 'Ann has competed for Ajax since 2019.'],
    [`${ANN}; p:P69 [ ps:P69 :Yale; pq:P580 ${time(1971)} ] .`, 'Ann was educated at Yale from 1971.'],
    [
      `${ANN}; p:P39 [ ps:P39 :Mayor; pq:P580 ${time(2019)}; pq:P582 ${time(2290)} ] .`,
      'Ann holds the position of Mayor from 2019 to 2290.',
    ],
  ]));

describe('precision', () =>
  itSays(
    [
      ['1801', 7, 'the 19th century'],
      ['2000', 7, 'the 20th century'],
      ['-0500', 7, 'the 5th century BC'],
      ['1001', 6, 'the 2nd millennium'],
      ['1987', 8, 'the 1980s'],
      ['1900', 8, 'the decade 1900–1909'],
      ['-0752', 9, '753 BC'],
      ['-12000', 5, 'about 12,000 BC'],
    ].map(([year, precision, text]) => [
      `${YORK}; p:P571 [ ps:P571 ${time(year)}; psv:P571 [ wb:timePrecision ${precision} ] ] .`,
      `York dates from ${text}.`,
    ]),
  ));

it('knows the plumbing of an extract that has no type triples', async () => {
  const { descriptions } = await resultFor(`
    ${ANN}; p:P463 wds:a . wds:a ps:P463 wd:Q2; prov:wasDerivedFrom <http://www.wikidata.org/reference/f1> .
    wd:Q2 rdfs:label "Acme" . wds:b ps:P50 wd:Q1 .
    <http://www.wikidata.org/reference/f1> pr:P248 wd:Q3 .
    <https://en.wikipedia.org/wiki/Ann> s:about wd:Q1 .`);
  expect(descriptions.map(({ title, sentences }) => [title, ...sentences.map(({ text }) => text)])).toEqual([
    ['Ann', 'Ann is a member of Acme.'],
  ]);
});
