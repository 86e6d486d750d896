import { describe } from 'vitest';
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
