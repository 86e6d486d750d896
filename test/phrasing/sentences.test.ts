import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

describe('a sentence keeps to one subject and one manner', () =>
  itWrites([
    [
      ':Dial a :Knob ; :maximum 9 ; :default 5 ; :minimum 1 ; :color :Red .',
      'Dial is a knob with a minimum of 1, a maximum of 9, and a default of 5. Its color is Red.',
    ],
    [':Kit a :Toy ; :designedBy :Acme ; :builtBy :Acme .', 'Kit is a toy built and designed by Acme.'],
    [':Ann dbo:occupation :Farming .', "Ann's occupation is Farming."],
    [
      ':Ann :birthPlace :York ; :mentor :Bo ; :hobby :Chess .',
      'Ann, whose mentor is Bo and whose hobby is Chess, was born in York.',
    ],
    [':Ann :birthPlace :York ; :mentor :Bo .', 'Ann, whose mentor is Bo, was born in York.'],
    [
      ':Ann a s:Person ; :deathPlace :Bath ; :birthPlace :France, :Lyon .',
      'Ann was born in Lyon, France, and died in Bath.',
    ],
    [
      ':Inn dbo:location "York, England" ; dbo:country :England ; dbo:floorCount 2 .',
      'Inn is located in York, England, and has 2 floors.',
    ],
  ]));

describe('a family name stands for a person where it is surely one', () =>
  itWrites([
    [
      ':Ann_Marsh :birthPlace :York ; :employer :Acme ; :knows :Bo ; :likes :Tea ; :speaks :Urdu .',
      'Born in York, Ann Marsh works for Acme and knows Bo. Marsh likes Tea and speaks Urdu.',
    ],
    [
      ':Li_Wen :birthPlace :York ; :employer :Acme ; :knows :Bo ; :likes :Tea ; :speaks :Urdu .',
      'Born in York, Li Wen works for Acme and knows Bo. Li Wen likes Tea and speaks Urdu.',
    ],
  ]));

describe('nodes are told in English', () =>
  itWrites([
    [
      ':Ada :shop [ :town :York ; :floors 2 ; :ownedBy :Bo ] .',
      'Ada has a shop owned by Bo, with the town York and 2 floors.',
    ],
    [':Ada :shop [ :town :York ], [ :town :Bath ] .', 'Ada has shops whose towns are Bath and York.'],
    [
      ':Ada :shop [ :town :York ; :rent 5 ], [ :town :Bath ; :rent 7 ], [ :town :Ely ] .',
      'Ada has a shop with the town York and a rent of 5. Another shop has the town Bath and a rent of 7. A third shop has the town Ely.',
    ],
    [
      ':Vase :madeOf [ a :Metal ; rdfs:label "Tin" ], [ a :Metal ; rdfs:label "Zinc" ] .',
      'Vase is made of the metals Tin and Zinc.',
    ],
    [':Tome :author [ a rdf:Seq ; rdf:_2 :Ann ; rdf:_1 :Zoe ] .', 'Tome was written by Zoe and Ann.'],
    [
      ':Inn s:geo [ s:latitude 53.9 ; s:longitude -1.1 ] .',
      'Inn is located at latitude 53.9, longitude -1.1.',
    ],
    [
      ':Job prov:qualifiedUsage [ prov:entity :Log ; prov:hadRole :Input ] .',
      'Job used Log in the role “input”.',
    ],
    [
      ':Job prov:startedAtTime "2020-01-02T03:04:05.1"^^xsd:dateTime ; prov:qualifiedStart [ prov:atTime "2020-01-02T03:04:05.2"^^xsd:dateTime ] .',
      'Job started on January 2, 2020, at 03:04:05.',
    ],
    [':Job prov:qualifiedAssociation [ prov:hadPlan :Recipe ] .', 'Job followed the plan Recipe.'],
  ]));

describe('axioms share their subject', () =>
  itWrites([
    [
      ':id a owl:FunctionalProperty, owl:InverseFunctionalProperty .',
      '“id” has at most one value for any one thing (it is functional) and has no value that two things share (it is inverse functional).',
    ],
    [
      ':Hawaii rdfs:subClassOf :Pizza, [ owl:onProperty :hasTopping ; owl:someValuesFrom :HamTopping ], [ owl:onProperty :hasTopping ; owl:someValuesFrom :FruitTopping ] .',
      'Hawaii is a subclass of Pizza. Every Hawaii pizza has at least one fruit topping and at least one ham topping.',
    ],
    [
      ':Plain rdfs:subClassOf [ owl:onProperty :hasTopping ; owl:allValuesFrom [ owl:unionOf (:HamTopping :EggTopping) ] ] .',
      'Every plain has only ham or egg toppings.',
    ],
    [
      ':Teen rdfs:subClassOf [ owl:onProperty :hasAge ; owl:allValuesFrom [ owl:onDatatype xsd:integer ; owl:withRestrictions ([ xsd:minInclusive 13 ]) ] ] .',
      'Every teen has only ages that are integers of at least 13.',
    ],
    [
      '[] a owl:AllDifferent ; owl:distinctMembers (:Ann :Bo :Cy) .',
      'Ann, Bo, and Cy are all different from one another.',
    ],
    [
      ':age a owl:DatatypeProperty ; rdfs:domain :Animal ; rdfs:range xsd:integer .',
      'The datatype property “age” applies to an animal and takes an integer as its value.',
    ],
  ]));

describe('constraints say their bound once', () =>
  itWrites([
    [
      ':Neat a sh:NodeShape ; sh:property [ sh:path :tag ; sh:datatype xsd:string ] .',
      'On anything that fits the shape “Neat”, any tag must be a string.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:property [ sh:path :title ; sh:maxCount 1 ], [ sh:path :owner ; sh:maxCount 1 ], [ sh:path :conformsTo ; sh:maxCount 1 ] .',
      'A dataset may have at most one value for each of “conforms to”, “owner”, and “title”.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:property [ sh:path :keyword ; sh:datatype xsd:string ] .',
      'Any keyword of a dataset must be a string.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:property [ sh:path :size ; sh:maxCount 1 ; sh:maxInclusive 9 ; sh:minInclusive 1 ] .',
      'A dataset may have at most one size, which must be at least 1 and at most 9.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:or ([ sh:path :file ; sh:minCount 1 ] [ sh:path :feed ; sh:minCount 1 ]) .',
      'A dataset must meet at least one of these conditions: it has at least one file; or it has at least one feed.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:not [ sh:path :owner ; sh:minCount 2 ] .',
      'A dataset must not meet this condition: it has at least two owners.',
    ],
    [
      ':S a sh:NodeShape ; sh:targetClass :Dataset ; sh:property [ sh:path :owner ; sh:node [ sh:property [ sh:path :name ; sh:minCount 1 ] ] ] .',
      'Any owner of a dataset must have at least one name.',
    ],
  ]));
