import { describe, expect, it } from 'vitest';
import { written } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';
import { itWrites } from '../support/examples-table';

describe('a name made for machines stands as it is', () =>
  itWrites([
    [':RES_LAB_probe_12 a :Sensor .', 'RES_LAB_probe_12 is a sensor.'],
    [':room_12 a :Room ; :partOf :floor_2 .', 'Room 12 is part of Floor 2.'],
    [':Job :needs :dsd-le, :APP_TOY_APP01 .', 'Job needs APP_TOY_APP01 and dsd-le.'],
    ['<http://ex.org/card#me> :knows :Bo .', 'card#me knows Bo.'],
    ['<http://ex.org/a.n3> a :Document ; :about :Bees .', 'a.n3 is a document about Bees.'],
    [':Cat rdfs:subClassOf :ZO_0001234 .', 'Cat is a subclass of ZO_0001234.'],
  ]));

describe('what would run into the sentence is quoted', () =>
  itWrites([
    [':c a :Change ; rdfs:label "Fix the parser." .', '“Fix the parser” is a change.'],
    [':Kit :state "out of stock" .', "Kit's state is “out of stock”."],
    [':Kit :keyword "glue" .', 'The keyword of Kit is “glue”.'],
    [':Kit :partOf :s . :s rdfs:label "Parts to order" .', 'Kit is part of “Parts to order”.'],
    [':Kit :maker :s . :s rdfs:label "Ludwig van Berg" .', 'The maker of Kit is Ludwig van Berg.'],
  ]));

describe('words from an IRI', () =>
  itWrites([
    [':Job :subProcess :Sort .', "Job's subprocess is Sort."],
    [':Rioja a :SpanishWine .', 'Rioja is a Spanish wine.'],
    [':Kit :shortname "K2" .', "Kit's short name is K2."],
    [':Mild rdfs:subClassOf :Taste .', 'Mild is a subclass of Taste.'],
    [':Map :frequency :BIENNIAL .', 'The frequency of Map is biennial.'],
  ]));

describe('namesakes are told apart by what they are', () =>
  itWrites([
    [
      ':Ann :likes :a, :b . :a rdfs:label "Dusk" ; a :Film . :b rdfs:label "Dusk" ; a :Novel .',
      'Ann likes Dusk (film) and Dusk (novel). Dusk is a film. Dusk is a novel.',
    ],
    [':Port a rdfs:Class . :port a rdf:Property .', 'Port is a class. “port” is a property.'],
  ]));

describe('an acronym is parted from the word after it', () =>
  itWrites([
    [':Ann :likes :HTTPServer .', 'Ann likes HTTP Server.'],
    [':Ann :likes :RDFa .', 'Ann likes RDFa.'],
  ]));

describe('a slug is spelled out', () =>
  itWrites([
    [':Ann :likes :Outside-the-Old-Mill .', 'Ann likes Outside the Old Mill.'],
    [':Ann :likes :flow_sensor_hvac_zone_R6 .', 'Ann likes Flow Sensor HVAC Zone R6.'],
    [':Ann :likes :review81, :Step-2 .', 'Ann likes Review 81 and Step 2.'],
    [':Ann :likes :Vita_Sackville-West .', 'Ann likes Vita Sackville-West.'],
    [':Ann :likes :SubComponent1 .', 'Ann likes Subcomponent 1.'],
    [':Ann :likes :GitHubActions .', 'Ann likes GitHub Actions.'],
    [':Ann :knows :person_bo_berg .', 'Ann knows Bo Berg.'],
    [':Ann :likes :lake-geneva .', 'Ann likes Lake Geneva.'],
    [':Ann :likes :birth_Bo .', 'Ann likes Birth Bo.'],
    [':Act :jurisdiction :jurisdiction-eu .', "Act's jurisdiction is the EU."],
    [':Ann :likes :wo-7 . :wo-7 a :WorkOrder .', 'Ann likes Work order 7.'],
  ]));

describe('a thing from elsewhere is named by its address', () =>
  itWrites([
    [':Ann :knows <http://other.org/person/bo-berg> .', 'Ann knows Bo Berg.'],
    [':Ann :knows <http://other.org/bo_berg#me> .', 'Ann knows Bo Berg.'],
    [':Ann :likes <http://other.org/list#UniversityOfOban> .', 'Ann likes the University of Oban.'],
    [':Ann :likes <https://en.wikipedia.org/wiki/Tide_table> .', 'Ann likes Tide table.'],
    [':Ann :likes <http://purl.org/dc/terms/> .', 'Ann likes Dublin Core Terms.'],
    [':Ann :likes <https://orcid.org/0000-0002-1825-0097> .', 'Ann likes ORCID 0000-0002-1825-0097.'],
    [':Ann :likes <http://other.org/blog/my-day> .', 'Ann likes http://other.org/blog/my-day.'],
    [':Ann :role <http://id.loc.gov/vocabulary/relators/ill> .', "Ann's role is illustrator."],
  ]));

describe('one of a few choices is ordinary words', () =>
  itWrites([
    [':Job :severity "VERY_HIGH" .', 'The severity of Job is very high.'],
    [':Rule :ruleType "retentionPeriod" .', "Rule's rule type is retention period."],
    [':Club :subtype :OtherNGO .', "Club's subtype is other NGO."],
    [':Club :category "GOV" .', 'Club is in the category GOV.'],
    [':Club :category :Italian .', 'Club is in the category Italian.'],
  ]));

describe('a label is quoted only where it must be, and loses the marks of a catalogue', () =>
  itWrites([
    [':c a :Catalog ; rdfs:label "Marine Regions catalog" .', 'Marine Regions catalog is a catalog.'],
    [':c a :Task ; rdfs:label "Implement new parser" .', '“Implement new parser” is a task.'],
    [':c a :Deployment ; rdfs:label "coredns" .', 'coredns is a deployment.'],
    [':c a :Painter ; rdfs:label "Berg, Bo, 1914-2001." .', 'Bo Berg (1914–2001) is a painter.'],
    [':c a :FacultyMember ; rdfs:label "Berg, Anna" .', 'Anna Berg is a faculty member.'],
    [':c a :Town ; rdfs:label "Athens, Georgia," .', 'Athens, Georgia, is a town.'],
    [':c7 a :Town ; skos:altLabel "Oban" .', 'Oban is a town.'],
    [':Ann a :C . :C rdfs:label "Policy Holder" .', 'Ann is a policy holder.'],
    [':Keys a :Credentials .', 'Keys is a set of credentials.'],
  ]));

describe('a namesake is marked only where another comes up', () =>
  itWrites([
    [
      ':Ann :likes :a . :a rdfs:label "Dusk" ; a :Film . :b rdfs:label "Dusk" ; a :Novel .',
      'Ann likes Dusk. Dusk is a film. Dusk is a novel.',
    ],
  ]));

describe('values in plain strings', () =>
  itWrites([
    [':Job :slot "P0Y0M0DT0H30M0S" .', "Job's slot is 30 minutes."],
    [':Job :GBPTotal 2831 .', "Job's GBP total is 2,831."],
    [':Job :timestamp 1507824700081 .', "Job's timestamp is 1507824700081."],
    [':Job :country "BEL" .', "Job's country is Belgium."],
  ]));

describe('an id gives way to anything better', () =>
  itWrites([
    [':Ann :likes :localORG6vcard .', 'Ann likes localORG6vcard.'],
    [':Ann :likes :Kitchen-humid, :publisher:Routledge .', 'Ann likes Kitchen Humid and Routledge.'],
    [':Ann :likes :PersonShape .', 'Ann likes Person Shape.'],
    [':v_0-32 a :Version ; :number "0.32" ; :madeBy :Ann .', 'Version 0.32 is made by Ann.'],
    [':EX_FAQ_Q9 a :Entry ; :question "Can I park?" .', '“Can I park?” is an entry.'],
    [':dbd6d a :Box ; :textLabel "Nucleus" .', 'Nucleus is a box.'],
    [':c a :Book ; rdfs:label "On <i>Bees</i>" .', 'On Bees is a book.'],
    [':Ann :likes :m . :m rdfs:label "The Oban Museum" .', 'Ann likes the Oban Museum.'],
  ]));

describe('a better name than the IRI gives', () => {
  it.each([
    [
      ':Ann :teacher :instructor1 . :instructor1 a :Instructor ; :username "smith_j" ; :age 40 .',
      'smith_j is an instructor',
    ],
    [':attachment2 a :Attachment ; :fileName "sums.zip" ; :size 4 .', 'sums.zip is an attachment'],
    [':Budget a :Report ; :fileName "b.pdf" .', 'Budget is a report'],
    [
      ':Mill :credit :ccs-dri-eaf-001 . :ccs-dri-eaf-001 a :Credit ; :year 2024 ; :price 3 .',
      'Mill has a credit',
    ],
    [':SupplyAirFan-in a :Inlet ; rdfs:label "Supplyairfan In" .', 'Supply Air Fan In is an inlet.'],
    [':Charm :effect :Makesobjectsfly .', 'Makes Objects Fly'],
    [':Bo :job :KeeperofKeysandGrounds .', 'Keeper of Keys and Grounds'],
    [
      ':Bo :house :Ravenclaw ; :friend :ArmandFeatherstone .',
      /Ravenclaw.*Armand Featherstone|Armand Featherstone.*Ravenclaw/,
    ],
    ['<http://ex.org/dist/Tiny/project> :license :MIT .', /project is licensed under MIT/],
    [':AHU_1 a :Unit .', 'AHU 1 is a unit.'],
    [
      ':A :reporter _:a . :B :reporter _:a . :C :reporter _:b . :D :reporter _:b . _:a a :Agent ; :rank 1, 2 . _:b a :Agent ; :rank 1, 2 .',
      'is an unnamed agent.',
    ],
    [
      '<http://dbpedia.org/resource/Tove_Lo> owl:sameAs :Tove_Lo ; :streams 4 . :Tove_Lo :streams 5 .',
      'Tove Lo (DBpedia)',
    ],
    [':Netherby a :Fort ; :latinName "Castra" .', 'the Latin name Castra'],
  ])('%s', async (body, text) => expect(await written(MORE_PREFIXES + body)).toMatch(text));
});

describe('values as people write them', () =>
  itWrites([
    [':Ann :wand :Unknown .', "Ann's wand is given as “unknown”."],
    [
      ':Bo :birthDate "Fri Nov 08 2024 00:00:00 GMT+0100 (Central European Standard Time)" .',
      'Bo was born on November 8, 2024.',
    ],
    [':Bo :birthDate "Fri, 08 Nov 2019 10:05:00 GMT" .', 'Bo was born on November 8, 2019, at 10:05 UTC.'],
    [':Bo :birthDate "2021/12/31" .', 'Bo was born on December 31, 2021.'],
    [
      ':Run prov:startedAtTime "2021-05-16T12:38:30.341075"^^xsd:dateTime ; prov:endedAtTime "2021-05-16T12:38:30.368971"^^xsd:dateTime .',
      'Run started on May 16, 2021, at 12:38:30.341 and ended on May 16, 2021, at 12:38:30.368.',
    ],
    [':Box :weight "1.23456789"^^:kg .', 'Box weighs about 1.23457 kg.'],
    [':Box :weight "0.0000001"^^:kg .', 'Box weighs 0.0000001 kg.'],
  ]));

it('quotes all the labels in a list, or none', async () => {
  const body = ':Note :tag :a, :b . :a a :Tag ; rdfs:label "advanced" . :b a :Tag ; rdfs:label "SQL" .';
  expect(await written(MORE_PREFIXES + body)).toContain('“advanced” and “SQL”');
});

describe('an address that holds no name stays an address', () => {
  it.each([
    [':Uni :aboutLeader <https://uni.example/about/whoswho/> .', 'uni.example/about/whoswho'],
    [':Uni :researchCourses <https://uni.example/research/subjects/> .', 'uni.example/research/subjects'],
    [':Links :vocabulary :vocab .', 'ex.org/vocab'],
    [':Links :objectsTarget <http://other.example/void/Dataset> .', 'other.example/void/Dataset'],
    [':c1 rdfs:label "Lineage" ; skos:notation :c1 .', 'ex.org/c1'],
  ])('%s', async (body, address) => {
    expect(await written(MORE_PREFIXES + body)).toContain(address);
  });
});

describe('names, labels and values in unusual forms', () => {
  itWrites([
    ['<http://ex.org/t#Speed_in_km/h> a :Measure .', 'Speed in km/h is a measure.'],
    [':Bo a <http://ex.org/t#Pulse_and/or_rhythm> .', 'Bo is a pulse and/or rhythm.'],
    [':Ann :likes :206 .', 'Ann likes 206.'],
    [':Wall :ifcguid "1xS3" .', "Wall's IFC GUID is 1xS3."],
    [':Wall a :Element ; :SCTID 106049001 ; :ram 4 .', 'Wall is an element with a RAM of 4.'],
    [':Dhaba :servesCuisine "Punjabi" .', 'Dhaba serves Punjabi cuisine.'],
    [':Dhaba :servesCuisine "Korean cuisine" .', 'Dhaba serves Korean cuisine.'],
    [
      ':Map :createdOn "2021-02-24T18:39:49+1100"^^xsd:dateTimeStamp .',
      'Map was created on February 24, 2021, at 18:39:49 UTC+11:00.',
    ],
  ]);

  it('takes a pronoun from "has sex"', async () => {
    expect(await written(':Tom a :Patient ; :hasSex "male" ; :hasGP :Sarah .')).toMatch(/His /);
  });

  it('puts no origin before "is"', async () => {
    const text = await written(`@prefix dct: <http://purl.org/dc/terms/> .
      :Boats a :Thesaurus, :Scheme ; dct:creator :Ann ; dct:created "2007-04-23"^^xsd:date ; dct:subject :Archaeology .`);
    expect(text).toMatch(/was created by Ann/);
    expect(text).not.toMatch(/Created/);
  });
});
