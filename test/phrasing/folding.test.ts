import { describe, expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { expectAccountedFor } from '../support/accounting';
import { folderWith } from '../support/describing';

const PREFIXES = Object.entries({
  '': 'http://ex.org/',
  bf: 'http://id.loc.gov/ontologies/bibframe/',
  crm: 'http://www.cidoc-crm.org/cidoc-crm/',
  dct: 'http://purl.org/dc/terms/',
  fhir: 'http://hl7.org/fhir/',
  geo: 'http://www.opengis.net/ont/geosparql#',
  obo: 'http://purl.obolibrary.org/obo/',
  odrl: 'http://www.w3.org/ns/odrl/2/',
  owl: 'http://www.w3.org/2002/07/owl#',
  prov: 'http://www.w3.org/ns/prov#',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  s: 'https://schema.org/',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  time: 'http://www.w3.org/2006/time#',
  vivo: 'http://vivoweb.org/ontology/core#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
})
  .map(([prefix, iri]) => `@prefix ${prefix}: <${iri}> .\n`)
  .join('');

const prose = createProse({ models: false });
const open = (body: string) => prose.open({ text: PREFIXES + body, file: 'a.ttl' });

/** Each example is some triples, and their sentences followed by the rows of their details. */
function itFolds(examples: [string, string][]): void {
  it.each(examples)('%s', async (body, text) => {
    const result = await open(body).describe();
    const parts = result.descriptions.flatMap(({ sentences, blocks }) => [
      ...sentences.map((sentence) => sentence.text),
      ...blocks
        .flatMap((block) => (block.kind === 'details' ? block.rows : []))
        .map(({ label, cells }) => `[${label}: ${cells.map((cell) => cell.text).join('; ')}]`),
    ]);
    expect(parts.join(' ')).toBe(text);
    expectAccountedFor(result);
  });
}

describe('FHIR', () =>
  itFolds([
    [
      ':Test a fhir:Observation; fhir:nodeRole fhir:treeRoot; fhir:Observation.valueQuantity [ fhir:Quantity.value [ fhir:value 6.3 ]; fhir:Quantity.unit [ fhir:value "mmol/l" ]; fhir:Quantity.code [ fhir:value "mmol/L" ] ] .',
      'Test is an observation with a value of 6.3 mmol/l.',
    ],
    [
      ':Test a fhir:Observation; fhir:code [ fhir:coding ([ fhir:system [ fhir:v "http://loinc.org" ]; fhir:code [ fhir:v "1-8" ]; fhir:display [ fhir:v "Glucose" ] ]) ]; fhir:value [ a fhir:Quantity; fhir:value [ fhir:v 5 ]; fhir:comparator [ fhir:v "<" ]; fhir:unit [ fhir:v "mg" ] ] .',
      'Test is an observation of Glucose. Its value is less than 5 mg. [LOINC code for “Glucose”: 1-8]',
    ],
    [
      ':Test fhir:referenceRange ([ fhir:low [ fhir:value [ fhir:v 3 ]; fhir:unit [ fhir:v "mg" ] ]; fhir:high [ fhir:value [ fhir:v 6 ]; fhir:unit [ fhir:v "mg" ] ] ]) .',
      "Test's reference range is 3 to 6 mg.",
    ],
    [
      ':Test fhir:performer ([ fhir:reference [ fhir:v "Practitioner/5" ]; fhir:display [ fhir:v "Ann Lee" ] ]); fhir:text [ fhir:status [ fhir:v "generated" ]; fhir:div "<div>Ann Lee</div>" ] .',
      "Test's performer is Ann Lee. [Reference to Ann Lee: Practitioner/5]",
    ],
    [
      ':Pat rdfs:label "Pat"; fhir:address ([ fhir:use [ fhir:v "home" ]; fhir:line ([ fhir:v "1 High St" ]); fhir:city [ fhir:v "York" ] ]); fhir:name ([ fhir:use [ fhir:v "maiden" ]; fhir:family [ fhir:v "Lee" ]; fhir:given ([ fhir:v "Pat" ] [ fhir:v "Jo" ]) ]) .',
      'Pat is also called Pat Jo Lee (maiden). Pat has the address 1 High St, York (home).',
    ],
    [
      ':Pat fhir:active [ fhir:v true ]; fhir:identifier ([ fhir:value [ fhir:v "12" ]; fhir:use [ fhir:v "usual" ] ]); fhir:telecom ([ fhir:system [ fhir:v "phone" ]; fhir:value [ fhir:v "555 01" ]; fhir:use [ fhir:v "work" ] ] [ fhir:system [ fhir:v "phone" ]; fhir:value [ fhir:v "555 02" ] ]) .',
      'Pat is active and has the contact points 555 01 (work phone) and 555 02 (phone). [Identifier: 12 (use: usual)]',
    ],
  ]));

describe('a value whose node says what it is', () =>
  itFolds([
    [
      ':Vase crm:P43_has_dimension [ a crm:E54_Dimension; crm:P2_has_type [ rdfs:label "Height" ]; crm:P90_has_value 12; crm:P91_has_unit [ rdfs:label "cm" ] ]; crm:P1_is_identified_by [ a crm:E42_Identifier; rdfs:label "Accession Number"; crm:P190_has_symbolic_content "87.1" ] .',
      "Vase's height is 12 cm. [Accession number: 87.1]",
    ],
    [
      ':Vase crm:P67i_is_referred_to_by :n1 . :n1 a crm:E33_Linguistic_Object; rdfs:label "Credit Line"; crm:P190_has_symbolic_content "Gift of Ann Lee" .',
      "Vase's credit line is Gift of Ann Lee.",
    ],
    [':Saw :hasMetaData [ :hasKey "Speed"; :hasValue 200 ] .', "Saw's speed is 200."],
    [':Pod :env [ :key "LOG_LEVEL"; :value "debug" ] .', "Pod's environment is LOG_LEVEL (set to “debug”)."],
  ]));

describe('events and times', () =>
  itFolds([
    [
      ':Ann crm:P98i_was_born [ a crm:E67_Birth; crm:P7_took_place_at :York; crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "1200"; crm:P82b_end_of_the_end "1250" ] ] .',
      'Ann was born at some time between 1200 and 1250 in York.',
    ],
    [
      ':Vase crm:P108i_was_produced_by [ crm:P14_carried_out_by [ a crm:E21_Person; rdfs:label "Ann Lee" ] ] .',
      'Vase was produced by Ann Lee.',
    ],
    [
      ':Book bf:provisionActivity [ a bf:Publication; bf:agent :Acme; bf:date "1999" ] .',
      'Book was published by Acme and issued in 1999.',
    ],
    [
      ':Census dct:temporal [ time:hasBeginning [ time:inXSDgYear "2008"^^xsd:gYear ]; time:hasEnd [ time:inXSDgYear "2019"^^xsd:gYear ] ] .',
      'The time coverage of Census is 2008 to 2019.',
    ],
    [
      ':Grant vivo:dateTimeInterval :n1 . :n1 a vivo:DateTimeInterval; vivo:start :n2 . :n2 vivo:dateTime "2010-01-01T00:00:00"^^xsd:dateTime; vivo:dateTimePrecision vivo:yearPrecision .',
      "Grant's start date is 2010.",
    ],
    [
      ':Rod :length [ :value 174.7; :marginOfError 0.8; :unit "mm" ] .',
      'The length of Rod is 174.7 ± 0.8 mm.',
    ],
  ]));

describe('nodes that join two things', () =>
  itFolds([
    [
      ':Ann :worksFor [ :company :Acme; :from 2001; :until 2004 ] .',
      'Ann worked for Acme from 2001 to 2004.',
    ],
    [
      ':Book bf:contribution [ a bf:Contribution; bf:agent :Axel; bf:role [ a bf:Role; rdfs:label "Illustrator" ] ] .',
      'Book was illustrated by Axel.',
    ],
    [
      ':Terms odrl:permission [ odrl:action odrl:display ], [ odrl:action odrl:modify; odrl:duty [ odrl:action odrl:attribute ] ] .',
      'Terms permits Display and Modify (with the duty Attribute).',
    ],
    [
      ':Chart s:itemListElement [ a s:ListItem; s:position 2; s:item :Auk ], [ a s:ListItem; s:position 1; s:item :Tern ] .',
      'Chart has the items Tern and Auk.',
    ],
    [
      ':Album :track [ :track :Rain; :trackNo 7; :discNo 1 ], [ :track :Sun; :trackNo 3; :discNo 1 ] .',
      'Album includes the tracks Sun (no. 3) and Rain (no. 7). [Disc no of each item: 1]',
    ],
  ]));

describe('small parts', () =>
  itFolds([
    [
      ':Log :keptFor [ a time:GeneralDurationDescription; time:years 1; time:months 6 ] .',
      'Log is kept for 1 year 6 months.',
    ],
    [
      ':Era time:hasBeginning [ :inMYA 174.7; :marginOfError 0.8 ] . :inMYA rdfs:label "Millions of Years Ago" .',
      'The beginning of Era is 174.7 ± 0.8 million years ago.',
    ],
    [
      ':Vase :size 3; crm:P48_has_preferred_identifier :objnum . :objnum a crm:E42_Identifier; rdfs:label "1988.16" .',
      "Vase's size is 3. [Preferred identifier: 1988.16]",
    ],
    [
      ':Ann obo:ARG_2000028 :card6 . :card6 obo:ARG_2000029 :Ann; :nickname "Annie" .',
      "Ann's nickname is Annie.",
    ],
    [
      ':Patch :changeset [ :item "Fix A", "Fix B", "Fix C", "Fix D" ] .',
      "Patch's changeset items are Fix A, Fix B, Fix C, and Fix D.",
    ],
    [
      ':Form :properties ([ :property :Age; :optional true ] :Height) .',
      "Form's properties include Age (optional) and Height.",
    ],
    [
      ':Desk s:location [ a s:Country; s:name "France"; s:identifier "FR" ] .',
      'Desk is located in France. [Identifier of France: FR]',
    ],
    [
      ':Park :area 5; geo:hasGeometry [ a geo:Geometry; geo:asWKT "POINT(1 2)"^^geo:wktLiteral ] .',
      'The area of Park is 5. [Geometry (coordinates): latitude 2, longitude 1]',
    ],
    [
      ':Book s:author [ a s:Person; s:name "Ann Lee"; s:birthDate "1980" ] .',
      'Book was written by Ann Lee (born in 1980).',
    ],
    [
      ':Ann rdfs:label "Ann Lee"; :age 7; :elementList ([ :elementValue "Ann" ] [ :elementValue "Lee" ]) .',
      "Ann Lee's age is 7.",
    ],
    [':Batch :events () .', 'Batch has no events.'],
    [
      ':Link :uses [ a :TokenCredentials; :realm "north" ] .',
      'Link uses token credentials whose realm is “north”.',
    ],
  ]));

describe('amounts, hours and parties inside a node', () =>
  itFolds([
    [
      ':Lamp s:offers [ a s:Offer; s:price "39.99"; s:priceCurrency "USD" ] .',
      'Lamp has an offer with a price of 39.99 USD.',
    ],
    [
      ':Lamp s:aggregateRating [ s:ratingValue 4.4; s:bestRating 5 ] .',
      "Lamp's overall rating is 4.4 out of 5.",
    ],
    [
      ':Cafe s:openingHoursSpecification [ s:dayOfWeek s:Monday, s:Tuesday, s:Wednesday; s:opens "09:00"; s:closes "17:00" ] .',
      "Cafe's opening hours are 09:00 to 17:00 (Monday to Wednesday).",
    ],
    [
      ':Cake :hasIngredient [ :ingredient :Flour; :quantity 200; :unit "g" ] .',
      'Cake contains the ingredient Flour (200 g).',
    ],
    [':Ann :worksFor [ :company :Acme; :since 2005 ] .', 'Ann has worked for Acme since 2005.'],
    [
      ':Ann :employment [ a :Employment; :employer :Acme; :startDate "2001"; :endDate "2004" ] .',
      'Ann has an employment (from 2001 to 2004) whose employer is Acme.',
    ],
    [
      ':Gig s:location [ s:name "Town Hall"; s:address [ s:streetAddress "1 High St"; s:addressLocality "York" ] ] .',
      'The location of Gig is Town Hall (at 1 High St, York).',
    ],
    [':Pass :validFor [ time:numericDuration 3; time:unitType time:unitDay ] .', 'Pass is valid for 3 days.'],
  ]));

describe('a node with an IRI', () => {
  const body = ':Ann :height :height_1 . :height_1 :value 170; :unit "cm" .';

  itFolds([
    [body, "Ann's height is 170 cm."],
    [
      ':Fair :date :n5 . :Gala :date :n5 . :n5 vivo:dateTime "2010-01-01T00:00:00"^^xsd:dateTime; vivo:dateTimePrecision vivo:yearPrecision .',
      'Fair is dated 2010. Gala is dated 2010.',
    ],
    [
      ':Ann :height :h1 . :h1 rdfs:label "58.0 in"; :hasValue 58; :hasUnit :Inch .',
      "Ann's height is 58.0 in.",
    ],
    [
      ':Order7 :payment :Order7_payment . :Order7_payment a :Payment; :method "card" .',
      'Order 7 has a payment whose method is card.',
    ],
    [
      ':Ann :reading :systolic_1 . :systolic_1 :value 120 .',
      "Ann's reading is Systolic 1. The value of Systolic 1 is 120.",
    ],
  ]);

  it('keeps its anchor when it is folded, and can be asked for', async () => {
    const alone = await open(':height_1 :value 170 . :Ann :age 7 .').describe();
    const [anchor] = /<a id="height[^>]*>/.exec(await render([alone], 'markdown'));
    expect(await render([await open(body).describe()], 'markdown')).toContain(anchor);
    const { descriptions } = await open(body).describe({ subject: ':height_1' });
    expect(descriptions).toMatchObject([{ title: 'Ann', folded: ['<http://ex.org/height_1>'] }]);
  });

  it('is found under the first of the subjects that share it', async () => {
    const shared = open(':Gala :fee :n5 . :Fair :fee :n5 . :n5 :value 5; :currency "EUR" .');
    const { descriptions } = await shared.describe({ subject: ':n5' });
    expect(descriptions).toMatchObject([{ title: 'Fair', folded: ['<http://ex.org/n5>'] }]);
  });

  it('stays an article where its author has stored a plan', async () => {
    const line = (predicate: string, value: string) =>
      `<http://ex.org/height_1> <http://ex.org/${predicate}> ${value}`;
    const entry = {
      subject: '<http://ex.org/height_1>',
      plan: [[[line('unit', '"cm"')]]],
      hidden: [],
      automatic: [],
      orphans: [],
      nodes: {},
    };
    const folder = folderWith({
      'a.ttl': PREFIXES + body,
      'a.ttl.prose.json': JSON.stringify({ version: 2, descriptions: [entry], inserted: [] }),
    });
    const { descriptions } = await prose.openFile(`${folder}/a.ttl`).describe();
    expect(descriptions.map(({ subject }) => subject)).toContain(entry.subject);
  });
});

it.each([
  [':Book bf:provisionActivity [ a bf:Manufacture; bf:agent :Acme; bf:date "1999" ] .', /published by/],
  [':Ann :owns [ :maker :Acme; :since 2005 ] .', /owns Acme/],
  [':Job :parameter [ :type "integer"; :value 5 ] .', /integer is/],
  [':Ann :follows [ :follows :Bo; :age 70 ] .', /Ann follows Bo/],
])('does not fold what would become false: %s', async (body, falsehood) => {
  const { descriptions } = await open(body).describe();
  expect(descriptions[0].sentences.map(({ text }) => text).join(' ')).not.toMatch(falsehood);
});

describe('what would be said twice, or in two halves', () =>
  itFolds([
    [
      ':Guide s:author [ s:name "Al"; s:affiliation :Acme ], [ s:name "Bo"; s:affiliation :Acme ], [ s:name "Cy"; s:affiliation :Acme ], [ s:name "Di"; s:affiliation :Acme ] .',
      'Guide was written by Al, Bo, Cy, and Di (all affiliated with Acme).',
    ],
    [
      ':Guide s:author [ s:name "Al"; s:affiliation :Acme ], [ s:name "Bo"; s:affiliation :Zed ] .',
      'Guide was written by Al (affiliated with Acme) and Bo (affiliated with Zed).',
    ],
    [
      ':Guide dct:creator [ rdfs:label "Ann Lee" ], "Ann Lee"; s:url <http://a.org>, <http://a.org/> .',
      'Guide was created by Ann Lee. [URL: http://a.org/]',
    ],
    [
      ':Guide dct:creator [ rdfs:label "Li"; s:birthDate "1980" ], [ rdfs:label "Li"; s:birthDate "1990" ] .',
      'Guide was created by Li (born in 1980) and Li (born in 1990).',
    ],
    [':Guide dct:creator :Ann; dct:identifier "" .', 'Guide was created by Ann.'],
    [':Size :hasUnit "nm"; :hasValue "14" .', 'The value of Size is 14 nm.'],
    [':Deal s:price 14; s:priceCurrency "EUR" .', 'Deal has a price of 14 EUR.'],
    [
      ':Size :value 14; :maxValue 20; :unit "nm" .',
      'Size has a maximum value of 20, a value of 14, and the unit “nm”.',
    ],
    [
      ':Job <http://purl.org/wf4ever/wfprov#wasEnactedBy> :Engine; prov:wasAssociatedWith :Engine; prov:qualifiedAssociation [ prov:agent :Engine; prov:hadPlan :Recipe ] .',
      'Job was run by Engine using the plan Recipe.',
    ],
    [
      ':Guide bf:contributor [ a bf:Person; rdfs:label "Ann Lee"; bf:role "illustrator" ] .',
      'Guide was illustrated by Ann Lee.',
    ],
    [
      ':Guide dct:hasPart [ a :Binding; bf:note [ a bf:Note, :DescriptiveNote; rdf:value "In cloth." ] ] .',
      'Guide includes a binding whose note is “In cloth.”',
    ],
    [':Probe :observes [ :unit "K"; skos:broader :Heat ] .', 'Probe observes Heat (in K).'],
  ]));

it.each([
  '"<http://www.opengis.net/def/crs/EPSG/0/4326> POINT(1 2)"^^geo:wktLiteral',
  '"POINT(1 2)"^^geo:wktLiteral; :srid 27700',
  '"POINT(400 2)"^^geo:wktLiteral',
  '"POINT(1 2)"',
])('leaves a point whole where its axes are not certain: %s', async (point) => {
  const text = await render([await open(`:Park :area 5; geo:asWKT ${point} .`).describe()], 'markdown');
  expect(text).toContain('POINT(');
  expect(text).not.toContain('latitude');
});

it('sets named parts out as a table where they differ', async () => {
  const parts = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map(
    (name) => `[ s:name "${name}"; s:affiliation :Acme ]`,
  );
  const result = await open(
    `:Guide dct:contributor ${parts.join()}, [ s:name "Hal"; s:email "hal@ex.org" ] .`,
  ).describe();
  expect(await render([result], 'markdown')).toMatch(
    /\| Contributor \| Affiliation \|[^]*\| Gus \| Acme \|[^]*\| Hal \|/,
  );
  expectAccountedFor(result);
});

describe('subjects that owl:sameAs joins', () => {
  const band = ':Abba a :Band; :genre :Pop; owl:sameAs <http://o.org/Abba> . ';
  itFolds([
    [
      `${band}<http://o.org/Abba> a :Band; :numberOfTracks 5; owl:sameAs :Abba . :Song s:byArtist <http://o.org/Abba> .`,
      'Abba is a band with 5 tracks. Its genre is Pop. [Same as: http://o.org/Abba] Song was performed by Abba.',
    ],
  ]);

  it('keep both anchors', async () => {
    const twin = '<http://o.org/Queen> :numberOfTracks 5 .';
    const [anchor] = /<a id="queen[^>]*>/i.exec(await render([await open(twin).describe()], 'markdown'));
    const result = await open(
      `:Band1 rdfs:label "Queen"; owl:sameAs <http://o.org/Queen> . ${twin}`,
    ).describe();
    expect(result.descriptions).toHaveLength(1);
    expect(await render([result], 'markdown')).toContain(anchor);
  });

  it.each([
    ':Abba :genre :Pop; owl:sameAs :Other . :Other :numberOfTracks 5 .',
    `${band}:Abba :numberOfTracks 4 . <http://o.org/Abba> :numberOfTracks 5 .`,
    ':Band a owl:Class; owl:sameAs <http://o.org/Band> . <http://o.org/Band> rdfs:subClassOf :Group .',
  ])('stay apart: %s', async (body) => {
    expect((await open(body).describe()).descriptions).toHaveLength(2);
  });
});
