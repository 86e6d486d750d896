import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

const pizza = (restriction) => `:Pizza rdfs:subClassOf [ a owl:Restriction ; ${restriction} ] .`;
const shape = (property) => `:S a sh:NodeShape ; sh:targetClass :Dataset ; sh:property [ ${property} ] .`;

describe('OWL', () =>
  itWrites([
    [
      pizza('owl:onProperty :hasTopping ; owl:someValuesFrom owl:Thing'),
      'Every pizza has at least one topping.',
    ],
    [
      pizza('owl:onProperty :hasTopping ; owl:allValuesFrom :Cheese'),
      'Every pizza has only cheeses as toppings.',
    ],
    [pizza('owl:onProperty :hasBase ; owl:cardinality 1'), 'Every pizza has exactly one base.'],
    [pizza('owl:onProperty :hasSlice ; owl:maxCardinality 8'), 'Every pizza has at most eight slices.'],
    [pizza('owl:onProperty :isBakedIn ; owl:hasValue :Naples'), 'Every pizza is baked in Naples.'],
    [
      pizza('owl:onProperty [ owl:inverseOf :eats ] ; owl:someValuesFrom :Guest'),
      'Every pizza is something that at least one guest eats.',
    ],
    [
      ':Cow rdfs:subClassOf [ owl:onProperty :eats ; owl:allValuesFrom [ owl:unionOf (:Plant :Fungus) ] ] .',
      'Every cow eats nothing but plants or fungi.',
    ],
    [':Pizza a owl:Class ; rdfs:subClassOf :Dish, :Food .', 'Every pizza is a dish and a food.'],
    [':Pizza owl:disjointWith :Soup .', 'No pizza is a soup.'],
    [':Pizza rdfs:subClassOf [ owl:complementOf :Soup ] .', 'No pizza is a soup.'],
    [
      ':Veggie owl:equivalentClass [ owl:intersectionOf (:Pizza [ owl:complementOf [ owl:onProperty :hasTopping ; owl:someValuesFrom :Meat ] ]) ] .',
      'A veggie is defined as any pizza that has no meat as a topping.',
    ],
    [':Size owl:oneOf (:Small :Large) .', 'A size is defined as Small or Large.'],
    [
      '[] a owl:AllDisjointClasses ; owl:members (:Cat :Dog :Eel) .',
      'Nothing is more than one of these: a cat, a dog, and an eel.',
    ],
    [':Pizza rdfs:subClassOf :Dish ; owl:deprecated true .', 'Pizza is deprecated. Every pizza is a dish.'],
  ]));

describe('properties', () =>
  itWrites([
    [':hasBase rdfs:domain :Pizza .', 'Anything that has the property “has base” is a pizza.'],
    [':age rdfs:range xsd:integer .', 'The value of “age” is always an integer.'],
    [
      ':near a rdf:Property ; s:domainIncludes :Town, :City .',
      '“near” is a property expected to describe a city or a town.',
    ],
    [':hasBase a owl:FunctionalProperty .', '“has base” has at most one value for any one thing.'],
    [':near a owl:SymmetricProperty .', '“near” holds in both directions.'],
    [':above a owl:TransitiveProperty .', '“above” links A to C whenever it links A to B and B to C.'],
    [':hasBase owl:inverseOf :isBaseOf .', '“has base” is the inverse of “is base of”.'],
  ]));

describe('SHACL', () =>
  itWrites([
    [shape('sh:path :title ; sh:minCount 1 ; sh:maxCount 1'), 'A dataset must have exactly one title.'],
    [
      shape('sh:path :owner ; sh:minCount 1 ; sh:class :Team'),
      'A dataset must have one or more owners, each of which must be a team.',
    ],
    [
      shape('sh:path :safetyEquipment ; sh:minCount 2'),
      'A dataset must have at least two values for “safety equipment”.',
    ],
    [
      shape('sh:path :owner ; sh:maxCount 1 ; sh:node :KnownTeam'),
      'A dataset may have at most one owner, which must fit the shape “Known Team”.',
    ],
    [
      shape('sh:path :owner ; sh:minCount 1 ; sh:severity sh:Warning'),
      'A dataset should have at least one owner.',
    ],
    [
      shape('sh:path :state ; sh:maxCount 1 ; sh:in (:Open :Shut)'),
      'A dataset may have at most one state, which must be Open or Shut.',
    ],
    [
      shape('sh:path :p1 ; sh:name "keyword" ; sh:minCount 2 ; sh:maxCount 5'),
      'A dataset must have between two and five keywords.',
    ],
  ]));

describe('SKOS', () =>
  itWrites([
    [
      ':b a skos:Concept ; skos:prefLabel "Basalt" ; skos:broader :Lava . :Lava skos:narrower :b, :Pumice .',
      'Basalt is a concept that falls under Lava. Lava has the narrower concepts Basalt and Pumice.',
    ],
  ]));
