import { describe, expect, it } from 'vitest';
import { itWrites } from '../support/examples-table';
import { exported, resultFor } from '../support/published';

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
      'Every pizza is eaten by at least one guest.',
    ],
    [
      ':Cow rdfs:subClassOf [ owl:onProperty :eats ; owl:allValuesFrom [ owl:unionOf (:Plant :Fungus) ] ] .',
      'Every cow eats nothing but plants or fungi.',
    ],
    [':Pizza a owl:Class ; rdfs:subClassOf :Dish, :Food .', 'Pizza is a kind of dish and a kind of food.'],
    [
      ':Loan rdfs:subClassOf [ owl:onProperty :validTo ; owl:minCardinality 0 ], [ owl:onProperty :validTo ; owl:maxCardinality 1 ] .',
      'Every loan has at most one value for “valid to”.',
    ],
    [
      ':pa rdfs:label "Postal Address" ; rdfs:subClassOf :Contact .',
      'A postal address is a kind of contact.',
    ],
    [
      ':u rdfs:label "Unit of Measure" ; rdfs:subClassOf :Standard .',
      'A unit of measure is a kind of standard.',
    ],
    [
      pizza('owl:onProperty :hasTopping ; owl:allValuesFrom :CheeseTopping'),
      'Every pizza has no toppings other than cheese toppings.',
    ],
    [':Meat rdfs:subClassOf :Food .', 'Meat is a kind of food.'],
    [
      pizza('owl:onProperty :hasName ; owl:qualifiedCardinality 1 ; owl:onDataRange xsd:string'),
      'Every pizza has exactly one name that is a string.',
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
      'Nothing belongs to more than one of the classes Cat, Dog, and Eel.',
    ],
    [':Pizza rdfs:subClassOf :Dish ; owl:deprecated true .', 'Pizza is deprecated. Pizza is a kind of dish.'],
  ]));

describe('axioms that are subjects of their own', () => {
  const swrl = '@prefix w: <http://www.w3.org/2003/11/swrl#> . :x a w:Variable . :n a w:Variable .';
  it.each([
    [
      '[] a owl:AllDisjointClasses ; owl:members (:Cat :Dog :Eel :Fox :Hen) .',
      'Disjoint classes: Cat, Dog, Eel, and 2 more',
      'Nothing belongs to more than one of the classes Cat, Dog, Eel, Fox, and Hen.',
    ],
    [
      `${swrl} [] a w:Imp ; w:head ([ w:classPredicate :Child ; w:argument1 :x ]) ; w:body (
        [ w:propertyPredicate :hasAge ; w:argument1 :x ; w:argument2 :n ]
        [ w:builtin <http://www.w3.org/2003/11/swrlb#lessThan> ; w:arguments (:n 18) ]) .`,
      'Rule for Child',
      'If ?x has the age ?n and ?n is less than 18, then ?x is a child.',
    ],
    [
      `[] a owl:Axiom ; owl:annotatedSource :c ; owl:annotatedProperty skos:definition ; owl:annotatedTarget "A young cat." ; :reviewer :Ann .
        :c rdfs:label "kitten" ; skos:definition "A young cat." .`,
      'The definition of “kitten”',
      'The definition of “kitten” has the reviewer Ann.',
    ],
  ])('%s', async (body, title, text) => {
    const { descriptions } = await resultFor(body);
    const own = descriptions.find((description) => description.title === title);
    expect(own?.sentences.map((sentence) => sentence.text).join(' ')).toBe(text);
  });
});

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
    [
      ':owner a rdf:Property ; owl:maxCardinality 1 .',
      '“owner” is a property with a maximum cardinality of 1.',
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
    [
      shape('sh:path :owner ; sh:class :Team ; sh:nodeKind sh:IRI'),
      'Any owner of a dataset must be a team with an IRI.',
    ],
    [
      shape('sh:path :score ; sh:datatype xsd:integer ; sh:minInclusive 0 ; sh:maxInclusive 9'),
      'Any score of a dataset must be an integer from 0 to 9.',
    ],
    [
      shape('sh:path :title ; sh:datatype xsd:string ; sh:minLength 1'),
      'Any title of a dataset must be a non-empty string.',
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
      'Basalt is a concept that falls under Lava. The narrower concepts of Lava are Basalt and Pumice.',
    ],
  ]));

describe('untidy schemas', () => {
  const twoRows = (first) =>
    `${shape(`sh:path :title ; sh:minCount 1 ; ${first}`)} :S sh:property [ sh:path :kind ; sh:class :MIMECategory ; sh:comment "What it holds" ] .`;

  it('tells an example or a comment on a property shape as a note', async () => {
    const text = await exported(twoRows('sh:example "plot1"'));
    expect(text).toContain('Example: plot1');
    expect(text).toContain('What it holds');
    expect(text).not.toContain('the constraint');
  });

  it.each([
    ['a pattern in a table as code', twoRows('sh:pattern "^[a-z]*$"'), '| `^[a-z]*$` |'],
    ['"a" before MIME', twoRows(''), '| a MIME category'],
    [
      'a node in the place of a name as a detail',
      ':Thickness rdfs:subClassOf :Measure ; rdfs:label [ :hasUnit "mm" ] .',
      '**Label (unit):** mm',
    ],
    [
      'an id in a restriction without separators',
      ':Apnea owl:equivalentClass [ owl:onProperty :hasSCTID ; owl:hasValue 123456789 ] .',
      'an SCTID of 123456789.',
    ],
    [
      'an amount in a restriction with separators',
      ':Town rdfs:subClassOf [ owl:onProperty :population ; owl:hasValue 123456 ] .',
      'a population of 123,456.',
    ],
    [
      '"it" for a class that is also an individual',
      ':Sorting a :Task ; rdfs:subClassOf :Step ; :managedBy :Ann .',
      'It is a subclass of Step. It is managed by Ann.',
    ],
    [
      'many ranges in one sentence',
      ':madeOf rdfs:range :Fibre, :Film, :Foam, :Gel, :Glass, :Metal, :Powder, :Resin .',
      'belongs to each of the classes Fibre, Film, Foam, Gel, Glass, Metal, Powder, and Resin.',
    ],
    [
      'the words of an OBO annotation in another namespace',
      ':Sign a owl:Class ; :IAO_0000119 "Field notes" .',
      '**Definition source:** Field notes',
    ],
    [
      'a verb for a technical feature',
      ':Atlas <http://rdfs.org/ns/void#feature> :Compression .',
      'Atlas supports Compression.',
    ],
  ])('writes %s', async (_, body, text) => {
    expect(await exported(body)).toContain(text);
  });
});
