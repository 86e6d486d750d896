import { describe, expect, it } from 'vitest';
import { described } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';
import { itWrites } from '../support/examples-table';

describe('nodes are told inside their owner', () =>
  itWrites([
    [
      ':Ada s:address [ a s:PostalAddress ; s:addressLocality "York" ; s:streetAddress "1 High St" ] .',
      "Ada's address is 1 High St, York.",
    ],
    [':Ada s:height [ s:value 170 ; s:unitCode "CMT" ] .', 'Ada has a height of 170 cm.'],
    [':Ada :likes (:Tea :Jam) .', 'Ada likes Tea and Jam.'],
    [':Buoy :gpsZone "North" .', "Buoy's GPS zone is North."],
    [':Ada :shop [ :town :York ] .', 'Ada has a shop whose town is York.'],
    [':Job prov:qualifiedAssociation [ a prov:Association ; prov:agent :Bot ] .', 'Job involved Bot.'],
    [
      ':Plot :shape "POLYGON((0 0, 1 0, 1 1, 0 1, 0.5 0.5, 0.25 0.25, 0.1 0.1, 0 0))" .',
      "Plot's shape is POLYGON((0 0, 1 0, 1 1, 0 1, 0.5 0.5, 0.25 0.25, 0.1 0.1, 0 0)).",
    ],
  ]));

describe('a statement about a statement does not assert it', () =>
  itWrites([
    ['<< :Ada :knows :Bob >> :source :Diary .', 'The source of the statement that Ada knows Bob is Diary.'],
    [
      ':s a rdf:Statement ; rdf:subject :Ada ; rdf:predicate :knows ; rdf:object :Bob ; :source :Diary .',
      'The source of the statement that Ada knows Bob is Diary.',
    ],
    [
      ':Cy :believes <<( :Ada :doubts <<( :Bob :knows :Di )>> )>> .',
      "Cy believes the statement that Ada's doubts include the statement that Bob knows Di.",
    ],
  ]));

describe('what is said once', () =>
  itWrites([
    [':Ada a s:Person, s:Patient, owl:Thing .', 'Ada is a patient.'],
    [
      ':Floor :hasPart :Den, :Lab . :Den :isPartOf :Floor . :Lab :isPartOf :Floor .',
      'Den is part of Floor. Lab is part of Floor.',
    ],
    [':Ada s:birthPlace :York ; <https://schema.org/birthPlace> :York .', 'Ada was born in York.'],
    [
      ':Ada dbo:birthYear "1815"^^xsd:gYear ; dbo:birthDate "1815-12-10"^^xsd:date .',
      'Ada was born on December 10, 1815.',
    ],
    [':A rdfs:subClassOf :B . :B rdfs:subClassOf :A .', 'A is a subclass of B. B is a subclass of A.'],
  ]));

describe('a long run of values', () => {
  const club = `:Club :member ${Array.from({ length: 52 }, (_, i) => `:Member_${i + 1}`).join(', ')} .`;

  it('is a list whose items know their triples', async () => {
    const {
      descriptions: [{ blocks, sentences }],
      triples,
    } = await described(club);
    const items = sentences[0].spans.filter(({ triple }) => triple !== undefined);
    expect(blocks).toMatchObject([{ kind: 'list' }]);
    expect(items.map(({ triple }) => triples[triple].object)).toEqual(
      items.map(
        ({ start, end }) => `<http://ex.org/${sentences[0].text.slice(start, end).replace(' ', '_')}>`,
      ),
    );
    expect(items).toHaveLength(52);
  });
});

describe('Wikidata', () => {
  const ann = (claim, statement) =>
    `wd:Q1 a wb:Item ; rdfs:label "Ann"@en ; ${claim} :s . :s wb:rank wb:NormalRank ; ${statement} . wd:Q2 a wb:Item ; rdfs:label "Acme"@en .`;
  const day = (date) => `"${date}T00:00:00Z"^^xsd:dateTime`;
  itWrites([
    [
      ann('p:P569', `ps:P569 ${day('1979-01-01')} ; psv:P569 :v . :v a wb:TimeValue ; wb:timePrecision 9`),
      'Ann was born in 1979.',
    ],
    [
      ann('p:P569', `ps:P569 ${day('1979-01-01')} ; psv:P569 :v . :v a wb:TimeValue ; wb:timePrecision 11`),
      'Ann was born on January 1, 1979.',
    ],
    [`wd:Q1 rdfs:label "Ann" ; wdt:P569 ${day('1979-01-01')} .`, 'Ann was born in 1979.'],
    [
      ann('wdt:P463 wd:Q2 ; p:P463', `ps:P463 wd:Q2 ; pq:P582 ${day('2001-05-06')} ; prov:wasDerivedFrom :r`),
      'Ann was a member of Acme until May 6, 2001.',
    ],
    [
      ann(
        'p:P2048',
        'ps:P2048 "+1.7"^^xsd:decimal ; psv:P2048 :v . :v a wb:QuantityValue ; wb:quantityAmount 1.7 ; wb:quantityUnit wd:Q11573',
      ),
      'Ann has a height of 1.7 meters.',
    ],
    [ann('p:P22', 'ps:P22 []'), "Ann's father is unknown."],
    [ann('p:P40', 'a wdno:P40'), 'Ann has no children.'],
  ]);

  it('does not assert a deprecated statement, and describes only the main item', async () => {
    const { descriptions, triples } = await described(
      `${MORE_PREFIXES}wd:Q2 a wb:Item . ${ann('wdt:P463 wd:Q2 ; p:P19', 'ps:P19 wd:Q2').replace('Normal', 'Deprecated')}`,
    );
    expect(descriptions).toMatchObject([{ title: 'Ann', sentences: [{ text: 'Ann is a member of Acme.' }] }]);
    expect(triples.filter(({ reason }) => reason === 'deprecated')).toHaveLength(3);
  });
});
