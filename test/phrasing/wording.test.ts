import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

describe("a label's shape gives its frame", () =>
  itWrites([
    [':Ada :restingPlace :Hucknall .', "Ada's resting place is Hucknall."],
    [':Ely :isPartOf :Fens .', 'Ely is part of Fens.'],
    [':Ely :part_of :Fens .', 'Ely is part of Fens.'],
    [':Ely :PartOf :Fens .', 'Ely is part of Fens.'],
    [':Kit :hasPart :Peg .', 'Kit includes Peg.'],
    [':Ada :knows :Bob .', 'Ada knows Bob.'],
    [':Map :derivedFrom :Survey .', 'Map is derived from Survey.'],
    [':Pump :feeds :Tank .', 'Pump feeds Tank.'],
    [':Dial :isPointOf :Pump .', 'Dial is a point of Pump.'],
    [':Api :servesDataset :Bees .', 'Api serves the dataset Bees.'],
    [':Kit :isDiscontinued false .', 'Kit is not discontinued.'],
    [':Kit :requiresBatteries false .', 'Kit does not require batteries.'],
    [':Jab :vaccineFor :Flu .', 'Jab has “vaccine for” recorded as Flu.'],
  ]));

describe('articles, plurals and marks', () =>
  itWrites([
    [':Ely a :ExtremelyOldTown .', 'Ely is an extremely old town.'],
    [':Yale a :University .', 'Yale is a university.'],
    [':Sandy a :HourGlass .', 'Sandy is an hour glass.'],
    [':Big a :c . :c rdfs:label "1:1 map" .', 'Big is a 1:1 map.'],
    [':Ann :sister :Bo, :Cy .', "Ann's sisters are Bo and Cy."],
    [':Kit :manufacturer :b . :b rdfs:label "Acme, Inc." .', 'Kit is made by Acme, Inc.'],
    [':Ada :birthPlace :United_Kingdom .', 'Ada was born in the United Kingdom.'],
    [':Tome s:numberOfPages 1 .', 'Tome has 1 page.'],
    [':Acme :foundingYear 1990 .', 'Acme was founded in 1990.'],
    [':x rdfs:label "basalt" ; a :Rock .', 'Basalt is a rock.'],
    [':Ada s:birthDate "soon"^^xsd:date .', "Ada's date of birth is “soon”."],
  ]));

describe('what belongs together is merged', () =>
  itWrites([
    [':Bo :birthDate "1879-03-14"^^xsd:date ; :birthPlace :Ulm .', 'Bo was born in Ulm on March 14, 1879.'],
    [':Hum a :Song ; :writer :Ann, :Bo .', 'Hum is a song written by Ann and Bo.'],
    [':Spire dbo:country :Denmark ; dbo:city :Aarhus .', 'Spire is in Aarhus, Denmark.'],
    [':Club :member :A, :B, :C, :D, :E .', "Club's members are A, B, C, D, and E."],
  ]));

describe('referring', () =>
  itWrites([
    [
      ':Ann :birthPlace :York ; :knows :Bo ; :employer :Acme ; :motto "Yes" .',
      'Born in York, Ann works for Acme, knows Bo, and has the motto “Yes”.',
    ],
    [
      ':Ann a :Poet ; :gender "female" ; :deathPlace :Bath ; :employer :Acme .',
      'Ann was a poet who worked for Acme and died in Bath. Her gender was female.',
    ],
  ]));

describe('order and attachment', () => {
  itWrites([
    [
      ':Map :revisionDate "2020-05-01"^^xsd:date ; :surveyDate "1990-02-03"^^xsd:date .',
      'Map was revised on May 1, 2020, and has a survey date of February 3, 1990.',
    ],
    [
      ':Kit a :Project ; :color :Red ; :downloadPage :Kit ; :homepage <http://ex.org/home> .',
      'Kit is a project whose color is Red.',
    ],
    [
      ':Trip a owl:Class ; rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :startDateTime ; owl:someValuesFrom xsd:dateTime ] .',
      'Every trip has at least one start date time.',
    ],
  ]);
});
