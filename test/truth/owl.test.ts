import { describe, expect, it } from 'vitest';
import { itStates, stated } from '../support/rules';

const pizza = (expression) => `:Pizza rdfs:subClassOf [ ${expression} ] .`;

describe('what is not understood is shown as it is', () =>
  itStates([
    [
      ':code rdfs:range [ owl:onDatatype xsd:string ; owl:withRestrictions ([ xsd:whiteSpace "collapse" ]) ] .',
      'The property “code” takes an instance of [ owl:onDatatype xsd:string ; owl:withRestrictions ( [ xsd:whiteSpace "collapse" ] ) ] as its value.',
    ],
    [
      pizza('owl:onProperty :hasTopping ; owl:cardinality 1 ; owl:onClass :Meat'),
      'Every pizza is an instance of [ owl:cardinality 1 ; owl:onClass <http://ex.org/Meat> ; owl:onProperty <http://ex.org/hasTopping> ].',
    ],
    [
      pizza('owl:onProperty :loves ; owl:hasSelf false'),
      'Every pizza is an instance of [ owl:hasSelf false ; owl:onProperty <http://ex.org/loves> ].',
    ],
    [
      pizza('owl:onProperties (:a :b) ; owl:someValuesFrom xsd:integer'),
      'Every pizza is an instance of [ owl:onProperties ( <http://ex.org/a> <http://ex.org/b> ) ; owl:someValuesFrom xsd:integer ].',
    ],
  ]));

describe('annotated and shared expressions', () =>
  itStates([
    [
      ':Pizza rdfs:subClassOf _:r . _:r a owl:Restriction ; owl:onProperty :hasBase ; owl:someValuesFrom :Dough . [] a owl:Axiom ; owl:annotatedSource :Pizza ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget _:r ; :source :Book .',
      'Every pizza has at least one dough as a base. The source of the statement that every pizza has at least one dough as a base is Book.',
    ],
    [
      ':Pizza rdfs:subClassOf :Dish . [] a owl:Axiom ; owl:annotatedSource :Pizza ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget :Dish ; :source :Book .',
      'Pizza is a kind of dish. The source of the statement that every pizza is a dish is Book.',
    ],
    [
      ':Pizza rdfs:subClassOf _:r . :Pie rdfs:subClassOf _:r . _:r owl:onProperty :hasBase ; owl:someValuesFrom [ owl:unionOf (:Dough :Rice) ] .',
      'Every pizza has at least one dough or rice as a base. Every pie has at least one dough or rice as a base.',
    ],
  ]));

describe('individuals', () =>
  itStates([
    [
      ':Ann a [ owl:onProperty :hasChild; owl:someValuesFrom :Doctor ] .',
      'Ann has at least one doctor as a child.',
    ],
    [':Ann a [ owl:complementOf :Parent ] .', 'Ann is not a parent.'],
    [':Ann a [ owl:unionOf (:Cat :Dog) ] .', 'Ann is a cat or a dog.'],
    [':Ann a [ owl:onProperty :hasChild; owl:maxCardinality 0 ] .', 'Ann has no child.'],
    [
      ':Ann a [ owl:onProperty :hasChild; owl:allValuesFrom [ owl:oneOf (:Bo :Cy) ] ] .',
      'Ann has no child other than Bo or Cy.',
    ],
    [':Ann :knows [ a [ owl:complementOf :Parent ] ] .', 'Ann knows something that is not a parent.'],
    [':Ann a owl:Nothing .', 'Ann is a member of the empty class.'],
    [
      '[] a owl:NegativePropertyAssertion ; owl:sourceIndividual :Bill ; owl:assertionProperty :hasWife ; owl:targetIndividual :Mary .',
      'Bill does not have Mary as a wife.',
    ],
    [
      '[] a owl:NegativePropertyAssertion ; owl:sourceIndividual :Bill ; owl:assertionProperty s:birthPlace ; owl:targetIndividual :York .',
      'Bill was not born in York.',
    ],
    [
      '[] a owl:NegativePropertyAssertion ; owl:sourceIndividual :Jack ; owl:assertionProperty :hasAge ; owl:targetValue 53 .',
      'Jack does not have an age of 53.',
    ],
    [
      ':Meat rdfs:subClassOf :Food . :Ann a [ owl:onProperty :eats ; owl:allValuesFrom [ owl:complementOf :Meat ] ] .',
      'Meat is a kind of food. Ann does not eat any meat.',
    ],
  ]));

describe('the empty class and the class of everything', () =>
  itStates([
    [
      ':Orphan rdfs:subClassOf [ owl:onProperty :hasParent; owl:allValuesFrom owl:Nothing ] .',
      'No orphan has a parent.',
    ],
    [':Unicorn rdfs:subClassOf owl:Nothing .', 'Nothing is a unicorn.'],
    [':Unicorn a owl:Class ; owl:equivalentClass owl:Nothing .', 'Nothing is a unicorn.'],
    [':Unicorn owl:disjointWith :Unicorn .', 'Nothing is a unicorn.'],
    [':Cat rdfs:subClassOf :Cat, :Animal .', 'A cat is a kind of animal.'],
    [':Cat rdfs:subClassOf :Cat .', 'Cat is a class.'],
    ['owl:Nothing rdfs:subClassOf :Cat .', 'Any member of the empty class is a cat.'],
    [
      'owl:Thing rdfs:subClassOf [ owl:onProperty :hasOwner ; owl:maxCardinality 1 ] .',
      'Everything is owned by at most one thing.',
    ],
    [':Entity owl:equivalentClass owl:Thing .', 'Everything is an entity.'],
    [':owns rdfs:range owl:Nothing .', 'Nothing owns anything.'],
    [pizza('owl:onProperty :hasTopping ; owl:someValuesFrom owl:Nothing'), 'Nothing is a pizza.'],
    [pizza('owl:unionOf ()'), 'Nothing is a pizza.'],
    [pizza('owl:intersectionOf ()'), 'Pizza is a class.'],
    [pizza('owl:oneOf ()'), 'Nothing is a pizza.'],
    [
      '[ a owl:Class ; owl:intersectionOf (:Cat :Dog) ; rdfs:subClassOf owl:Nothing ] .',
      'Nothing is both a cat and a dog.',
    ],
  ]));

describe('domains, ranges and datatypes', () =>
  itStates([
    [
      ':code rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:string ; owl:withRestrictions ([ xsd:maxLength 8 ]) ] .',
      'The property “code” takes as its value a string of at most 8 characters.',
    ],
    [
      ':code rdfs:range [ owl:onDatatype xsd:string ; owl:withRestrictions ([ xsd:maxLength 8 ] [ xsd:minLength 1 ] [ xsd:pattern "[a-z]+" ]) ] .',
      'The property “code” takes as its value a string of at least 1 character and at most 8 characters matching the pattern [a-z]+.',
    ],
    [
      ':born rdfs:range [ owl:onDatatype xsd:date ; owl:withRestrictions ([ xsd:minInclusive "1900-01-01"^^xsd:date ]) ] .',
      'The property “born” takes as its value a date no earlier than January 1, 1900.',
    ],
    [
      ':code rdfs:range [ owl:datatypeComplementOf xsd:string ] .',
      'The property “code” takes as its value something that is not a string.',
    ],
    [
      ':code rdfs:range [ owl:oneOf ("a" "big one" 3) ] .',
      'The property “code” takes “a”, “big one”, or 3 as its value.',
    ],
    [
      ':Age a rdfs:Datatype ; owl:equivalentClass [ owl:onDatatype xsd:integer ; owl:withRestrictions ([ xsd:minInclusive 0 ] [ xsd:maxExclusive 150 ]) ] .',
      'Age is a datatype. An age is defined as any integer of at least 0 and less than 150.',
    ],
    [
      ':Age a rdfs:Datatype ; owl:onDatatype xsd:integer ; owl:withRestrictions ([ xsd:minInclusive 0 ]) .',
      'Age is a datatype. An age is defined as any integer of at least 0.',
    ],
    [
      ':owns rdfs:domain :Person, :Adult ; rdfs:range :Cat, :Pet .',
      'The property “owns” applies to something that is both an adult and a person, and it takes as its value something that is both a cat and a pet.',
    ],
    [
      ':owns a owl:ObjectProperty ; rdfs:domain :Adult, [ owl:unionOf (:Man :Woman) ] ; rdfs:range [ owl:unionOf (:Cat :Dog) ], [ owl:unionOf (:Pet :Stray) ] .',
      'The object property “owns” applies to an adult that is a man or a woman, and it takes as its value something that both is a cat or a dog and is a pet or a stray.',
    ],
  ]));

describe('axioms about properties', () =>
  itStates([
    [
      ':likes owl:propertyDisjointWith :hates, :fears, :ignores .',
      'Nothing has the same value for “likes” as for “fears”, “hates”, or “ignores”.',
    ],
    [
      '[] a owl:AllDisjointProperties ; owl:members (:likes :hates :fears) .',
      'Nothing has the same value for any two of “likes”, “hates”, and “fears”.',
    ],
    [
      ':hasUncle owl:propertyChainAxiom (:hasParent :hasBrother) .',
      '“has uncle” links A to C whenever “has parent” links A to B and “has brother” links B to C.',
    ],
    [
      ':hasSibling a owl:ObjectProperty ; owl:propertyChainAxiom (:hasParent [ owl:inverseOf :hasParent ]) .',
      '“has sibling” is an object property. “has sibling” links A to C whenever “has parent” links A to B and “has parent” links C to B.',
    ],
    [
      ':hasChild rdfs:subPropertyOf [ owl:inverseOf :hasParent ] .',
      '“has child” is a more specific form of the inverse of “has parent”.',
    ],
    [
      ':Person owl:hasKey (:ssn), (:name :birthDate) .',
      'No two people share a value for each of “name” and “birth date”. No two people share a value for “ssn”.',
    ],
    [
      ':p a owl:AsymmetricProperty, owl:IrreflexiveProperty .',
      '“p” links no two things in both directions (it is asymmetric) and links nothing to itself (it is irreflexive).',
    ],
  ]));

describe('expressions as subjects', () =>
  itStates([
    [
      '[ owl:onProperty :hasChild ; owl:someValuesFrom :Person ; rdfs:subClassOf :Parent ] .',
      'Anything that has at least one person as a child is a parent.',
    ],
    [
      '[ owl:complementOf :Cat ; owl:equivalentClass :Dog ; owl:disjointWith :Eel ] .',
      'An eel is a kind of cat. A dog is defined as anything that is not a cat.',
    ],
    [
      '[ owl:unionOf (:Cat :Dog) ; rdfs:subClassOf :Pet, :Mammal ] .',
      'Every cat or dog is a mammal. Every cat or dog is a pet.',
    ],
    [
      '[ owl:onProperty :hasChild ; owl:minCardinality 1 ; owl:equivalentClass [ owl:onProperty :hasHeir ; owl:minCardinality 1 ] ] .',
      'Something has at least one child if and only if it has at least one heir.',
    ],
  ]));

describe('mass nouns', () =>
  itStates([
    [
      pizza('owl:onProperty :hasEvidence ; owl:minCardinality 2'),
      'Every pizza has at least two pieces of evidence.',
    ],
    [
      pizza('owl:onProperty :hasEvidence ; owl:someValuesFrom :Document'),
      'Every pizza has at least one document as evidence.',
    ],
    [pizza('owl:onProperty :hasEvidence ; owl:maxCardinality 0'), 'No pizza has any evidence.'],
    [
      pizza('owl:onProperty :uses ; owl:minQualifiedCardinality 2 ; owl:onClass :Equipment'),
      'Every pizza uses at least two pieces of equipment.',
    ],
  ]));

describe('inverse properties', () =>
  itStates([
    [
      pizza('owl:onProperty [ owl:inverseOf :hasPart ] ; owl:allValuesFrom :Meal'),
      'Every pizza is included in nothing but meals.',
    ],
    [
      pizza('owl:onProperty [ owl:inverseOf :eats ] ; owl:maxCardinality 0'),
      'No pizza is eaten by anything.',
    ],
    [
      pizza('owl:onProperty [ owl:inverseOf :eats ] ; owl:allValuesFrom :Guest'),
      'Every pizza is eaten by nothing but guests.',
    ],
    [pizza('owl:onProperty [ owl:inverseOf :eats ] ; owl:hasValue :Bo'), 'Every pizza is eaten by Bo.'],
    [
      pizza(
        'owl:onProperty [ owl:inverseOf :eats ] ; owl:someValuesFrom [ owl:intersectionOf (:Guest [ owl:onProperty :hasTicket ; owl:minCardinality 1 ]) ]',
      ),
      'Every pizza is eaten by at least one guest that has at least one ticket.',
    ],
  ]));

describe('named values', () =>
  itStates([
    [pizza('owl:onProperty :isAccessible ; owl:hasValue false'), 'No pizza is accessible.'],
    [pizza('owl:onProperty s:isAccessibleForFree ; owl:hasValue false'), 'No pizza is accessible for free.'],
    [pizza('owl:onProperty :isAccessible ; owl:hasValue true'), 'Every pizza is accessible.'],
    [pizza('owl:onProperty :hasGluten ; owl:hasValue false'), 'No pizza has gluten.'],
    [
      pizza('owl:onProperty :spiceLevelOk ; owl:hasValue false'),
      'Every pizza has “spice level ok” set to false.',
    ],
    [
      pizza('owl:complementOf [ owl:onProperty :isAccessible ; owl:hasValue false ]'),
      'No pizza has “is accessible” set to false.',
    ],
    [pizza('owl:complementOf [ owl:onProperty :hasOwner ; owl:hasValue :Bo ]'), 'No pizza is owned by Bo.'],
    [pizza('owl:onProperty :hasColor ; owl:hasValue "dark red"'), 'Every pizza has the color “dark red”.'],
    [pizza('owl:onProperty :hasSlices ; owl:hasValue 8'), 'Every pizza has 8 slices.'],
    [pizza('owl:onProperty :loves ; owl:hasSelf true'), 'Every pizza loves itself.'],
    [pizza('owl:onProperty :hasOwner ; owl:hasSelf true'), 'Every pizza is owned by itself.'],
    [pizza('owl:onProperty :containsNuts ; owl:hasValue false'), 'No pizza contains nuts.'],
    [pizza('owl:complementOf [ owl:onProperty :hasAge ; owl:hasValue 5 ]'), 'No pizza has an age of 5.'],
    [pizza('owl:onProperty :containsNuts ; owl:hasValue "false"'), 'No pizza contains nuts.'],
  ]));

describe('"and", "or" and "not"', () =>
  itStates([
    [
      pizza(
        'owl:onProperty :hasTopping ; owl:minQualifiedCardinality 2 ; owl:onClass [ owl:unionOf (:Meat :Cheese) ]',
      ),
      'Every pizza has at least two toppings that are meats or cheeses.',
    ],
    [
      pizza('owl:onProperty :hasTopping ; owl:allValuesFrom [ owl:complementOf :Meat ]'),
      'No pizza has a meat as a topping.',
    ],
    [
      pizza('owl:complementOf [ owl:onProperty :hasTopping ; owl:allValuesFrom :Meat ]'),
      'Every pizza has at least one topping that is not a meat.',
    ],
    [
      pizza('owl:complementOf [ owl:onProperty :hasTopping ; owl:cardinality 2 ]'),
      'No pizza has exactly two toppings.',
    ],
    [
      pizza('owl:complementOf [ owl:onProperty :hasTopping ; owl:minCardinality 3 ]'),
      'Every pizza has at most two toppings.',
    ],
    [pizza('owl:complementOf [ owl:unionOf (:Soup :Cake) ]'), 'No pizza is a soup or a cake.'],
    [pizza('owl:complementOf [ owl:intersectionOf (:Soup :Cake) ]'), 'No pizza is both a soup and a cake.'],
    [pizza('owl:intersectionOf (:Soup :Cake)'), 'Every pizza is both a soup and a cake.'],
    [
      pizza('owl:unionOf (:Soup [ owl:complementOf :Cake ])'),
      'Every pizza either is a soup or is not a cake.',
    ],
    [
      pizza(
        'owl:intersectionOf ([ owl:complementOf :Soup ] [ owl:onProperty :hasBase ; owl:minCardinality 1 ])',
      ),
      'Every pizza has at least one base and is not a soup.',
    ],
    [
      pizza(
        'owl:unionOf ([ owl:onProperty :hasBase ; owl:minCardinality 1 ] [ owl:intersectionOf ([ owl:onProperty :hasLid ; owl:minCardinality 1 ] [ owl:onProperty :eats ; owl:someValuesFrom :Cat ]) ])',
      ),
      'Every pizza either has at least one base or both has at least one lid and eats at least one cat.',
    ],
    [
      pizza(
        'owl:onProperty :hasTopping ; owl:someValuesFrom [ owl:intersectionOf (:Cheese [ owl:onProperty :isMadeIn ; owl:hasValue :Italy ] [ owl:complementOf :Spread ]) ]',
      ),
      'Every pizza has at least one topping that is a cheese that both is made in Italy and is not a spread.',
    ],
    [
      pizza(
        'owl:onProperty :hasTopping ; owl:allValuesFrom [ owl:intersectionOf (:Cheese [ owl:onProperty :isMadeIn ; owl:hasValue :Italy ] [ owl:complementOf :Spread ] [ owl:onProperty :hasRind ; owl:cardinality 1 ]) ]',
      ),
      'Every pizza has only toppings that are cheeses that meet all of these conditions (they are made in Italy; they have exactly one rind; and they are not spreads).',
    ],
    [
      ':Star owl:equivalentClass [ owl:intersectionOf (:Person [ owl:onProperty :hasChild ; owl:maxQualifiedCardinality 1 ; owl:onClass [ owl:onProperty :eats ; owl:someValuesFrom :Plant ] ] [ owl:onProperty :hasPet ; owl:someValuesFrom [ owl:complementOf :Cat ] ]) ] .',
      'A star is defined as any person that meets both of these conditions: it has at most one child that eats at least one plant; and it has at least one pet that is not a cat.',
    ],
    [
      ':Star owl:equivalentClass [ owl:intersectionOf (:Person [ owl:complementOf [ owl:unionOf (:Cat :Dog) ] ] [ owl:unionOf (:Singer [ owl:onProperty :hasFan ; owl:minCardinality 9 ]) ]) ] .',
      'A star is defined as any person that is neither a cat nor a dog and either is a singer or has at least nine fans.',
    ],
    [
      ':Cat owl:disjointWith [ owl:onProperty :hasWing ; owl:minCardinality 1 ], :Dog, [ owl:unionOf (:Eel :Fox) ] .',
      'No cat has a wing. No cat is an eel or a fox. No cat is a dog.',
    ],
    [
      '[] a owl:AllDisjointClasses ; owl:members (:Cat [ owl:unionOf (:Dog :Fox) ] :Eel) .',
      'Nothing is more than one of these: a cat; a dog or a fox; and an eel.',
    ],
    [
      ':Pizza rdfs:subClassOf [ owl:onProperty :hasBase ; owl:cardinality 1 ], [ owl:onProperty :eats ; owl:maxCardinality 0 ] .',
      'Every pizza has exactly one base. No pizza eats anything.',
    ],
    [
      ':Pizza rdfs:subClassOf :Dish, [ owl:onProperty :hasBase ; owl:cardinality 1 ], [ owl:onProperty :hasTopping ; owl:allValuesFrom [ owl:unionOf (:Ham :Egg) ] ], [ owl:onProperty :hasLid ; owl:someValuesFrom [ owl:complementOf :Tin ] ] .',
      'Pizza is a kind of dish. Every pizza has exactly one base and has only hams or eggs as toppings. Each one also has at least one lid that is not a tin.',
    ],
  ]));

describe('counts and other axioms', () =>
  itStates([
    [':Cat a owl:Class ; rdfs:subClassOf :Cat ; owl:equivalentClass :Cat .', 'Cat is a class.'],
    [
      ':Parent a owl:Restriction ; owl:onProperty :hasChild ; owl:someValuesFrom :Person .',
      'A parent is defined as anything that has at least one person as a child.',
    ],
    [pizza('owl:onProperty :hasTopping ; owl:minCardinality 0'), 'Every pizza may have a topping.'],
    [pizza('owl:onProperty :hasTopping ; owl:cardinality 0'), 'No pizza has a topping.'],
    [
      pizza('owl:onProperty :hasTopping ; owl:maxQualifiedCardinality 0 ; owl:onClass :Meat'),
      'No pizza has a meat as a topping.',
    ],
    [
      ':Person a owl:Class ; owl:disjointUnionOf (:Child :Adult) .',
      'A person is defined as any child or adult, and nothing is both.',
    ],
    [':Cat a owl:Class ; owl:deprecated false .', 'Cat is not deprecated. It is a class.'],
    [':North_Coast rdfs:subClassOf :Lighthouse .', 'North Coast is a subclass of Lighthouse.'],
    [
      ':Pizza rdfs:subClassOf [ owl:onProperty :h ; owl:someValuesFrom :Dough ] . :h rdfs:label "Has Base" .',
      'Every pizza has at least one dough as a base.',
    ],
    [
      pizza('owl:onProperty :hasBase ; owl:minCardinality 3 ; owl:maxCardinality 0'),
      'Every pizza has at least three and at most zero bases.',
    ],
    [
      ':Pizza rdfs:subClassOf [ owl:onProperty :hasBase ; owl:cardinality 1 ], [ owl:onProperty :hasTopping ; owl:someValuesFrom :Cheese ] .',
      'Every pizza has exactly one base and has at least one cheese as a topping.',
    ],
    [':Cat owl:deprecated "1"^^xsd:boolean .', 'Cat is deprecated.'],
  ]));

describe('what is told triple by triple', () => {
  it('asserts nothing of an ill-formed negative assertion', async () => {
    const text = await stated(`[] a owl:NegativePropertyAssertion ; owl:sourceIndividual :Jack ;
      owl:assertionProperty :knows ; owl:targetIndividual :Bo, :Cy .`);
    expect(text).toContain('negative property assertion');
    expect(text).not.toContain('Jack knows');
  });

  it('says nothing of the members of an expression that contains itself', async () => {
    const text = await stated(':Pizza rdfs:subClassOf _:r . _:r owl:complementOf _:r .');
    expect(text).toContain('Pizza is a subclass of');
    expect(text).not.toMatch(/(Every|No) pizza/);
  });
});
