import { describe, expect, it } from 'vitest';
import { createProse } from '../../src';
import { folderWith } from '../support/describing';
import { itSays, resultFor } from '../support/published';
import { stated } from '../support/rules';

describe('some of a property’s values never pass for all', () =>
  itSays([
    [':Ann :child :Bo, :Cy . :Bo :parent :Ann .', "Ann's children are Bo and Cy."],
    [
      ':Ann :parent :Bo, :Cy; :mother :Bo . :mother rdfs:subPropertyOf :parent .',
      "Ann's mother is Bo. Ann's parents are Bo and Cy.",
    ],
  ]));

describe('a value that is an IRI', () => {
  itSays([
    [':Job s:actionStatus s:PotentialActionStatus .', "Job's status is potential."],
    [':Job :lake :LakeGeneva .', "Job's lake is Lake Geneva."],
  ]);

  it('is no title where a thing is its own identifier', async () => {
    const { descriptions } = await resultFor(':a rdfs:label "Atlas"; :identifier :a; :size 3 .');
    expect(descriptions[0].blocks.at(-1).rows).toMatchObject([{ cells: [{ text: 'http://ex.org/a' }] }]);
  });
});

describe('a membership', () => {
  const PREFIXES = '@prefix org: <http://www.w3.org/ns/org#> . @prefix t: <http://www.w3.org/2006/time#> .';
  const ann = (more: string) => `${PREFIXES} :Ann org:hasMembership [ org:organization :Acme; ${more} ] .`;
  itSays([
    [ann('org:member :Ann; s:endDate "2003"'), 'Ann was a member of Acme until 2003.'],
    [
      ann('org:role :Clerk; org:memberDuring [ t:hasEnd [ t:inXSDDate "2005-01-02"^^xsd:date ] ]'),
      'Ann was a member of Acme until January 2, 2005, in the role “clerk”.',
    ],
    [
      ann('org:memberDuring [ t:hasBeginning [ t:inXSDgYear "2005"^^xsd:gYear ] ]'),
      'Ann has been a member of Acme since 2005.',
    ],
    [ann('s:endDate "last spring"'), 'Ann has a membership with Acme, with the end date “last spring”.'],
  ]);
});

describe('a role', () =>
  itSays([
    [':Ann s:spouse [ a s:Role; s:spouse :Bob; s:endDate "2001" ] .', 'Ann was married to Bob until 2001.'],
    [
      ':Ann s:spouse :r . :r a s:Role; s:spouse :Bob; s:startDate "1990"; s:endDate "2001" .',
      'Ann was married to Bob from 1990 to 2001.',
    ],
    [
      ':Ann s:worksFor [ a s:EmployeeRole; s:worksFor :Acme; s:startDate "1990" ] .',
      'Ann has worked for Acme since 1990.',
    ],
    [
      ':Ann s:memberOf [ a s:OrganizationRole; s:memberOf :Club; s:startDate "2290-01-02" ] .',
      'Ann is to be a member of Club from January 2, 2290.',
    ],
    [
      ':Film s:actor [ a s:PerformanceRole; s:actor [ s:name "Bill" ]; s:characterName "Pete" ] .',
      'Film features Bill (as Pete).',
    ],
  ]));

describe('a name or a key with a value', () =>
  itSays([
    [
      ':Lamp s:additionalProperty [ a s:PropertyValue; s:name "Waterproof"; s:value false ] .',
      'Lamp does not have the property Waterproof.',
    ],
    [
      ':Inn s:amenityFeature [ s:name "Sauna"; s:value "False" ], [ s:name "Pool"; s:value true ] .',
      'Inn has the amenity Pool. Inn does not have the amenity Sauna.',
    ],
    [
      ':Lamp s:additionalProperty [ s:propertyID "IP67"; s:value false ] .',
      'Lamp does not have the property IP67.',
    ],
    [':Inn s:amenityFeature :gym . :gym s:name "Gym"; s:value false .', 'Inn does not have the amenity Gym.'],
    [
      ':Site :customTags ([ :key "is_primary"; :value true ]) .',
      "Site's custom tags include is_primary (set to true).",
    ],
    [
      ':Ann :address [ :fullAddress "1 High St"; :validUntil "2001" ] .',
      'Ann has an address that is valid until 2001, with the full address 1 High St.',
    ],
  ]));

describe('kinds, verbs and pronouns', () =>
  itSays([
    [
      ':Ness a :Lighthouse, :North_Coast . :North_Coast rdfs:subClassOf :Lighthouse .',
      'Ness is a North Coast lighthouse.',
    ],
    [
      ':Hope a :Nimitz_Class . :Nimitz_Class rdfs:subClassOf :AircraftCarrier .',
      'Hope is a Nimitz Class aircraft carrier.',
    ],
    [':Ann a :Chef, :Person . :Chef rdfs:subClassOf :Person .', 'Ann is a chef.'],
    [':Farm :hosts :Host_A .', "Farm's hosts include Host A."],
    [':Pdf :manifests :Text .', 'PDF manifests Text.'],
    [
      ':Coat a s:Product; :gender "female"; s:color "red" .',
      'Coat is a product. Its gender is female, and its color is red.',
    ],
    [':claim rdf:reifies <<( :Cy :likes :Tea )>> .', 'Claim stands for the statement that Cy likes Tea.'],
  ]));

describe('CIDOC’s outer bounds', () =>
  itSays([
    [
      ':B a crm:E67_Birth; crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "1200"; crm:P82b_end_of_the_end "1250" ] .',
      'B is a birth that took place at some time between 1200 and 1250.',
    ],
  ]));

describe('SKOS', () => {
  it.each([
    ':c1 a skos:Concept; xl:prefLabel [ xl:literalForm "sourdough" ]; skos:definition [ rdf:value "A bread." ] .',
    `:c1 a skos:Concept; xl:prefLabel :l1, :l2; skos:definition :d1, :d2 .
     :l1 a xl:Label; xl:literalForm "sourdough"@en . :l2 a xl:Label; xl:literalForm "levain"@fr .
     :d1 rdf:value "A bread."@en . :d2 rdf:value "Un pain."@fr .`,
  ])('reads labels and definitions that are nodes: %s', async (body) => {
    const { descriptions } = await resultFor(body);
    expect(descriptions.map(({ title, sentences }) => [title, ...sentences.map(({ text }) => text)])).toEqual(
      [['sourdough', 'A bread.']],
    );
  });

  it('does not say of a concept what is said of its label', async () => {
    const { descriptions } = await resultFor(
      ':c1 xl:prefLabel :l1; skos:broader :Bread . :l1 xl:literalForm "Rye"; dct:created "2020-01-02" .',
    );
    expect(descriptions.flatMap(({ sentences }) => sentences.map(({ text }) => text))).toEqual([
      'Rye falls under Bread.',
      'The label “Rye” was created on January 2, 2020.',
    ]);
  });
});

describe('an author’s wordings and names', () => {
  async function written(body, project) {
    const folder = folderWith({
      'a.ttl': `@prefix : <http://ex.org/> .\n${body}`,
      'rdf-prose.json': JSON.stringify({ version: 1, ...project }),
    });
    const { descriptions } = await createProse({ models: false }).openFile(`${folder}/a.ttl`).describe();
    return descriptions[0].sentences.map(({ text }) => text).join(' ');
  }

  it('joins the values of a wording that starts with its object', async () => {
    const phrases = { ':architect': '{object} drew the plans for {subject}' };
    expect(await written(':Mill :architect :Ann, :Bo, :Cy .', { phrases })).toBe(
      'Ann, Bo, and Cy drew the plans for Mill.',
    );
  });

  it('gives a name no article and no quotation marks of its own', async () => {
    const project = {
      phrases: { ':owner': '{object} owns {subject}' },
      names: { ':t': 'Trinity House', ':m': 'Old mill on the hill' },
    };
    expect(await written(':m :owner :t .', project)).toBe('Trinity House owns Old mill on the hill.');
  });
});

it.each([':Charter R :Founding .', ':Charter R [ a rico:SingleDate ; rico:date "1901" ] .'])(
  'does not call a thing a date for being associated with one: %s',
  async (body) => {
    const prefix = '@prefix rico: <https://www.ica.org/standards/RiC/ontology#> .';
    const text = await stated(`${prefix} ${body.replace(' R ', ' rico:isDateAssociatedWith ')}`);
    expect(text).toMatch(/^Charter is associated with (Founding|1901)\.$/);
  },
);
