import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

describe('what exports wrap or encode', () =>
  itWrites([
    [`:a a :Town ; rdfs:label '{"id": "7", "value": "Ely"}' .`, 'Ely is a town.'],
    [':Tome :language <http://lexvo.org/id/iso639-3/deu> .', "Tome's language is German."],
    [':Ann :role <https://other.org/role#editor> .', "Ann's role is editor."],
    [
      ':Job prov:endedAtTime "2020-01-02T03:04:05.678901"^^xsd:dateTime .',
      'Job ended on January 2, 2020, at 03:04:05.',
    ],
    [':a a :Town ; rdfs:label "Ely" ; skos:altLabel "Ely" .', 'Ely is a town.'],
  ]));

describe('schemas', () =>
  itWrites([
    [':age a owl:DatatypeProperty ; rdfs:range [] .', '“age” is a datatype property.'],
    [':Image owl:equivalentClass s:Image .', 'Image is equivalent to the Schema.org class of the same name.'],
    [':S sh:targetClass :Pet ; sh:or ( :Cat :Dog ) .', 'A pet must fit the shape “Cat” or “Dog”.'],
    [':S sh:targetClass :Pet ; sh:not :Wolf .', 'A pet must not fit the shape “Wolf”.'],
    [
      ':S sh:targetClass :Pet ; sh:property [ sh:path :owner ; sh:minCount 1 ; sh:maxCount 2 ] .',
      'A pet must have one or two owners.',
    ],
  ]));
