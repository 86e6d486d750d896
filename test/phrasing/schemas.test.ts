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
    [':Pizza a owl:Class ; rdfs:subClassOf :Dish, :Food .', 'A pizza is a kind of dish and a kind of food.'],
    [
      ':Loan rdfs:subClassOf [ owl:onProperty :validTo ; owl:minCardinality 0 ], [ owl:onProperty :validTo ; owl:maxCardinality 1 ] .',
      'Every loan has at most one value for “valid to”.',
    ],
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
    [
      ':Pizza rdfs:subClassOf :Dish ; owl:deprecated true .',
      'Pizza is deprecated. A pizza is a kind of dish.',
    ],
  ]));

describe('properties', () =>
  itWrites([
    [
      ':hasMast a owl:ObjectProperty ; rdfs:domain :Boat ; rdfs:range :Mast ; rdfs:subPropertyOf owl:topObjectProperty .',
      'The object property “has mast” links a boat to a mast.',
    ],
    [':tows rdfs:domain :Boat ; rdfs:range :Boat .', 'The property “tows” links one boat to another.'],
    [
      ':name owl:equivalentProperty <http://other.org/name> .',
      '“name” is equivalent to the property of the same name at other.org.',
    ],
    [':hasBase rdfs:domain :Pizza .', 'The property “has base” applies to a pizza.'],
    [':age rdfs:range xsd:integer .', 'The property “age” takes an integer as its value.'],
    [
      ':near a rdf:Property ; s:domainIncludes :Town, :City .',
      'The property “near” is expected to apply to a city or a town.',
    ],
    [
      ':hasBase a owl:FunctionalProperty .',
      '“has base” has at most one value for any one thing (it is functional).',
    ],
    [':near a owl:SymmetricProperty .', '“near” holds in both directions (it is symmetric).'],
    [':above a owl:TransitiveProperty .', '“above” carries over along a chain of links (it is transitive).'],
    [':hasBase owl:inverseOf :isBaseOf .', '“has base” is the inverse of “is base of”.'],
  ]));

describe('SHACL', () =>
  itWrites([
    [
      ':S sh:targetClass :Map ; sh:sparql [ sh:message "A map lacks a key." ; sh:select "SELECT $this\\nWHERE { }" ] .',
      'S applies to the class Map. Message: A map lacks a key. Query:\nSELECT $this\nWHERE { }',
    ],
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
      ':b a skos:Concept ; skos:prefLabel "Basalt" ; skos:altLabel "Trap" ; skos:inScheme :Rocks ; skos:broader :Lava .',
      'Basalt, also known as Trap, is a concept in the scheme Rocks and falls under Lava.',
    ],
    [
      ':Lava a skos:Concept ; skos:topConceptOf :RockThesaurus .',
      'Lava is a top-level concept of the Rock Thesaurus.',
    ],
    [
      ':b a skos:Concept ; skos:prefLabel "Basalt" ; skos:broader :Lava . :Lava skos:narrower :b, :Pumice .',
      "Basalt is a concept that falls under Lava. Lava's narrower concepts are Basalt and Pumice.",
    ],
  ]));
