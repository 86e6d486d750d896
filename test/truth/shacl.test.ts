import { describe, expect, it } from 'vitest';
import { describedWith, HEAD, published, storedFor } from '../support/authoring';
import { itStates, stated } from '../support/rules';

const shape = (parameters) => `:S a sh:NodeShape ; sh:targetClass :Parcel ; ${parameters} .`;
const property = (parameters) => shape(`sh:property [ ${parameters} ]`);

describe('what is not understood is shown as it is', () =>
  itStates([
    [
      property('sh:path :author ; sh:qualifiedMinCount 1 ; sh:qualifiedMaxCount 2'),
      'A parcel must meet the constraint [ sh:qualifiedMaxCount 2 ; sh:qualifiedMinCount 1 ] on “author”.',
    ],
    [
      property('sh:path :owner ; sh:minCount "many"'),
      'A parcel must meet the constraint [ sh:minCount "many" ] on “owner”.',
    ],
    [
      property('sh:path :owner ; :wibble 3'),
      'A parcel must meet the constraint [ <http://ex.org/wibble> 3 ] on “owner”.',
    ],
    [
      property('sh:path :owner ; sh:singleLine true ; sh:minCount 1'),
      'A parcel must have at least one owner, and it must meet the constraint [ sh:singleLine true ] on “owner”.',
    ],
    [
      property('sh:path [ :odd 1 ] ; sh:minCount 1'),
      'A parcel must have at least one value reached by following [ sh:path [ <http://ex.org/odd> 1 ] ].',
    ],
    [
      shape('sh:or ([ sh:class :Box ; :wibble 3 ] [ sh:class :Bag ])'),
      'A parcel must meet at least one of these conditions: it is a box and meets the constraint [ <http://ex.org/wibble> 3 ]; or it is a bag.',
    ],
    [
      shape('sh:or ([ sh:class :Box ] [ sh:sparql [ sh:select """SELECT $this # c\\nWHERE {}""" ] ])'),
      'A parcel must meet at least one of these conditions: it is a box; or it meets the constraint [ sh:sparql [ sh:select "SELECT $this # c\\nWHERE {}" ] ].',
    ],
  ]));

describe('deactivation', () =>
  itStates([
    [
      shape(
        'sh:deactivated "1"^^xsd:boolean ; sh:class :Box ; sh:property [ sh:path :owner ; sh:minCount 1 ; sh:class :Team ]',
      ),
      'Under a rule that is switched off, a parcel would need to be a box. Under a rule that is switched off, a parcel would need to have one or more owners, each of which would need to be a team.',
    ],
    [shape('sh:deactivated false ; sh:class :Box'), 'A parcel must be a box.'],
    [
      property('sh:path :owner ; sh:maxCount 1 ; sh:deactivated true'),
      'Under a rule that is switched off, a parcel would need to have at most one owner.',
    ],
    [
      shape('sh:node :T . :T sh:deactivated true ; sh:class :Box'),
      'A parcel must fit the shape “T” (which is switched off, so that everything fits it). Under a rule that is switched off, anything that fits the shape “T” would need to be a box.',
    ],
    [
      shape('sh:not [ sh:deactivated true ; sh:class :Box ]'),
      'A parcel must not fit the shape [ sh:class <http://ex.org/Box> ] (which is switched off, so that everything fits it).',
    ],
    [
      ':A sh:targetClass :Cat ; sh:deactivated true ; sh:property :N . :B sh:targetClass :Dog ; sh:property :N . :N sh:path :name ; sh:minCount 1 .',
      'Under a rule that is switched off, a cat would need to have at least one name. A dog must have at least one name.',
    ],
    [
      ':A sh:targetClass :Cat ; sh:deactivated true ; sh:property :N . :N sh:targetClass :Dog ; sh:path :name ; sh:minCount 1 .',
      'Under a rule that is switched off, a cat would need to have at least one name. A dog must have at least one name.',
    ],
  ]));

describe('severity', () =>
  itStates([
    [shape('sh:severity sh:Warning ; sh:class :Box'), 'A parcel should be a box.'],
    [
      shape('sh:severity sh:Warning ; sh:property [ sh:path :owner ; sh:minCount 1 ]'),
      'A parcel must have at least one owner.',
    ],
    [
      shape('sh:severity sh:Warning ; sh:node [ sh:property [ sh:path :owner ; sh:minCount 1 ] ]'),
      'A parcel should have at least one owner.',
    ],
    [
      shape('sh:node [ sh:property [ sh:path :owner ; sh:minCount 1 ; sh:severity sh:Warning ] ]'),
      'A parcel must have at least one owner.',
    ],
    [
      property('sh:path :owner ; sh:maxCount 1 ; sh:class :Team ; sh:severity sh:Info'),
      'A parcel should ideally have at most one owner, which should ideally be a team.',
    ],
    [
      property('sh:path :owner ; sh:minCount 1 ; sh:severity :Critical'),
      'At the severity Critical, a parcel must have at least one owner.',
    ],
    [
      property(
        'sh:path :address ; sh:minCount 1 ; sh:severity sh:Warning ; sh:property [ sh:path :town ; sh:minCount 1 ]',
      ),
      'A parcel should have at least one address; and any address that it has must have at least one town.',
    ],
    [
      ':N a sh:PropertyShape ; sh:targetClass :Cat ; sh:path :owner ; sh:class :Person ; sh:minCount 1 ; sh:severity sh:Warning .',
      'A cat should have one or more owners, each of which should be a person.',
    ],
  ]));

describe('qualified shapes', () =>
  itStates([
    [
      property(
        'sh:path :author ; sh:qualifiedValueShape [ sh:class :Professor ] ; sh:qualifiedMinCount 1 ; sh:qualifiedMaxCount 2',
      ),
      'A parcel must have one or two authors that are professors.',
    ],
    [
      property('sh:path :author ; sh:qualifiedValueShape :Senior ; sh:qualifiedMaxCount 1 ; sh:minCount 2'),
      'A parcel must have at least two authors, and it may have at most one author that fits the shape “Senior”.',
    ],
    [
      property(
        'sh:path :author ; sh:qualifiedValueShape [ sh:path :gender ; sh:hasValue :female ] ; sh:qualifiedMinCount 1',
      ),
      'A parcel must have at least one author that has Female as a gender.',
    ],
    [
      property(
        'sh:path :author ; sh:qualifiedValueShape [ sh:class :Professor ; sh:property [ sh:path :email ; sh:minCount 1 ; sh:datatype xsd:string ] ] ; sh:qualifiedMinCount 2',
      ),
      'A parcel must have at least two authors that are professors and that have one or more emails, each of which is a string.',
    ],
    [
      shape(
        'sh:property [ sh:path :digit ; sh:qualifiedValueShape [ sh:class :Thumb ] ; sh:qualifiedMinCount 1 ; sh:qualifiedValueShapesDisjoint true ], [ sh:path :digit ; sh:qualifiedValueShape [ sh:class :Finger ] ; sh:qualifiedMinCount 4 ; sh:qualifiedMaxCount 4 ; sh:qualifiedValueShapesDisjoint true ]',
      ),
      'A parcel must have exactly four digits that are fingers and that are not thumbs. It must also have at least one digit that is a thumb and that is not a finger.',
    ],
    [
      property(
        'sh:path [ sh:inversePath :holds ] ; sh:qualifiedValueShape [ sh:class :Depot ] ; sh:qualifiedMinCount 1',
      ),
      'A parcel must have at least one thing that links to it by “holds” and that is a depot.',
    ],
  ]));

describe('closed shapes', () =>
  itStates([
    [
      shape(
        'sh:closed true ; sh:ignoredProperties (rdf:type) ; sh:property [ sh:path :owner ; sh:minCount 1 ], [ sh:path [ sh:inversePath :holds ] ; sh:maxCount 1 ]',
      ),
      'A parcel must have at least one owner. It may have at most one thing that links to it by “holds”. It must have no properties other than “type” and those that this shape lists.',
    ],
    [shape('sh:closed false ; sh:ignoredProperties (rdf:type) ; sh:class :Box'), 'A parcel must be a box.'],
    [
      shape('sh:node [ sh:closed true ; sh:property [ sh:path :owner ] ]'),
      'A parcel must have no properties other than “owner”.',
    ],
  ]));

describe('paths', () =>
  itStates([
    [
      property('sh:path (:address :town) ; sh:minCount 1'),
      'A parcel must have at least one value reached by following “address” and then “town”.',
    ],
    [
      property('sh:path [ sh:alternativePath (:email :phone) ] ; sh:minCount 1 ; sh:datatype xsd:string'),
      'A parcel must have one or more values reached by following either “email” or “phone”, and each such value must be a string.',
    ],
    [
      property('sh:path ([ sh:inversePath :holds ] [ sh:zeroOrMorePath :partOf ]) ; sh:class :Depot'),
      'Any value reached from a parcel by following “holds” backward and then (“part of” zero or more times) must be a depot.',
    ],
    [
      property('sh:path [ sh:oneOrMorePath :parent ] ; sh:hasValue :Root'),
      'At least one value reached from a parcel by following “parent” one or more times must be Root.',
    ],
    [
      property('sh:path [ sh:zeroOrOnePath :parent ] ; sh:maxCount 2'),
      'A parcel may have at most two values reached by following “parent” once or not at all.',
    ],
    [
      property('sh:path [ sh:inversePath :holds ] ; sh:class :Depot'),
      'Anything that links to a parcel by “holds” must be a depot.',
    ],
  ]));

describe('empty lists and shapes', () =>
  itStates([
    [property('sh:path :owner ; sh:in ()'), 'A parcel must have no owner.'],
    [
      property('sh:path :owner ; sh:in () ; sh:minCount 1'),
      'A parcel must have one or more owners, each of which must meet a condition that nothing can meet.',
    ],
    [shape('sh:or ()'), 'A parcel must meet a condition that nothing can meet.'],
    [shape('sh:and ()'), 'A parcel must meet a condition that everything meets.'],
    [shape('sh:not []'), 'A parcel must meet a condition that nothing can meet.'],
  ]));

describe('named and shared property shapes', () =>
  itStates([
    [
      ':A sh:targetClass :Cat ; sh:property :N . :B sh:targetClass :Dog ; sh:property :N . :N a sh:PropertyShape ; rdfs:label "Name shape" ; sh:path :name ; sh:minCount 1 ; sh:in ("a" "b") .',
      'A cat must have one or more names, each of which must be “a” or “b”. A dog must have one or more names, each of which must be “a” or “b”.',
    ],
    [
      ':A sh:targetClass :Cat ; sh:property _:n . :B sh:targetClass :Dog ; sh:property _:n . _:n sh:path :name ; sh:minCount 1 .',
      'A cat must have at least one name. A dog must have at least one name.',
    ],
    [':A sh:targetClass :Cat ; sh:property :Elsewhere .', 'A cat must fit the shape “Elsewhere”.'],
  ]));

describe('targets', () =>
  itStates([
    [
      ':S sh:targetClass :Cat, :Dog ; sh:property [ sh:path :owner ; sh:minCount 1 ], [ sh:path :tag ; sh:class :Tag ] .',
      'Anything that is a cat or a dog must have at least one owner. Any tag that it has must be of the class “tag”.',
    ],
    [
      ':S sh:targetNode :Ann ; sh:property [ sh:path :owner ; sh:minCount 1 ], [ sh:path :tag ; sh:class :Tag ] .',
      'Ann must have at least one owner. Any tag of Ann must be of the class “tag”.',
    ],
    [
      ':S sh:targetNode :Ann, :Bo, :Cy, :Di ; sh:property [ sh:path :owner ; sh:minCount 1 ] .',
      'S applies to Ann, Bo, Cy, and Di. Anything that the shape “S” applies to must have at least one owner.',
    ],
    [
      ':S sh:targetSubjectsOf :knows ; sh:property [ sh:path :name ; sh:minCount 1 ] ; sh:class :Person .',
      'Anything that has a value for “knows” must be a person. It must also have at least one name.',
    ],
    [
      ':S sh:targetObjectsOf :knows ; sh:property [ sh:path :name ; sh:minCount 1 ] ; sh:class :Person .',
      'Any value of “knows” must be a person. It must also have at least one name.',
    ],
    [
      ':S sh:targetObjectsOf :knows ; sh:targetSubjectsOf :likes ; sh:targetClass :Cat ; sh:nodeKind sh:IRI .',
      'Anything that is a cat or a value of “knows” or has a value for “likes” must be an IRI.',
    ],
    [
      ':Person a rdfs:Class, sh:NodeShape ; sh:property [ sh:path :name ; sh:minCount 1 ], [ sh:path :age ; sh:maxCount 1 ] .',
      'A person must have at least one name. The person may have at most one age.',
    ],
    [
      ':Person a rdfs:Class, sh:NodeShape ; sh:targetNode :Bo ; sh:property [ sh:path :name ; sh:minCount 1 ] .',
      'Anything that is a person or Bo must have at least one name.',
    ],
    [
      '[] sh:targetClass :Cat ; sh:property [ sh:path :owner ; sh:minCount 1 ] .',
      'A cat must have at least one owner.',
    ],
    [
      ':S sh:targetNode :Bo ; sh:property [ sh:path :age ; sh:minExclusive 0 ; sh:maxExclusive 150 ] .',
      'Any age of Bo must be more than 0 and less than 150.',
    ],
  ]));

describe('required values', () =>
  itStates([
    [shape('sh:hasValue "Box"@en, "Kiste"@de'), 'A parcel must be “Box”. It must also be “Kiste”.'],
    [property('sh:path :carrier ; sh:hasValue :Acme'), 'At least one carrier of a parcel must be Acme.'],
    [
      property('sh:path :carrier ; sh:hasValue :Acme, :Bolt'),
      'At least one carrier of a parcel must be Acme, and at least one carrier of a parcel must be Bolt.',
    ],
    [
      property('sh:path :carrier ; sh:hasValue :Acme ; sh:maxCount 1'),
      'A parcel must have exactly one carrier, which must be Acme.',
    ],
    [
      property('sh:path :carrier ; sh:hasValue :Acme ; sh:minCount 2 ; sh:class :Firm'),
      'At least one carrier of a parcel must be Acme, and a parcel must have at least two carriers, each of which must be a firm.',
    ],
    [
      property('sh:path :isFragile ; sh:hasValue false'),
      'At least one value that a parcel has for “is fragile” must be false.',
    ],
    [
      property('sh:path :status ; sh:hasValue "in transit"'),
      'At least one status of a parcel must be “in transit”.',
    ],
    [property('sh:path rdf:type ; sh:hasValue :Box'), 'At least one type of a parcel must be Box.'],
    [
      shape('sh:or ([ sh:path :carrier ; sh:hasValue :Acme ] [ sh:path :isFragile ; sh:hasValue false ])'),
      'A parcel must meet at least one of these conditions: it has Acme as a carrier; or it has “is fragile” set to false.',
    ],
    [shape('sh:not [ sh:path :carrier ; sh:hasValue :Acme ]'), 'A parcel must not have Acme as a carrier.'],
    [
      shape('sh:not [ sh:property [ sh:path :isFragile ; sh:hasValue false ] ]'),
      'A parcel must not have “is fragile” set to false.',
    ],
    [
      property('sh:path :carrier ; sh:or ([ sh:hasValue :Acme ] [ sh:hasValue :Bolt ])'),
      'Any carrier of a parcel must be Acme or Bolt.',
    ],
    [property('sh:path :carrier ; sh:not [ sh:hasValue :Acme ]'), 'No carrier of a parcel may be Acme.'],
    [
      shape(
        'sh:or ([ sh:not [ sh:path :kind ; sh:hasValue :Express ] ] [ sh:xone ([ sh:path :courier ; sh:minCount 1 ] [ sh:path :drone ; sh:minCount 1 ; sh:class :Drone ]) ])',
      ),
      'A parcel must meet at least one of these conditions: it does not have Express as a kind; or it meets exactly one of these conditions (it has at least one courier; or it has one or more drones, each of which is of the class “drone”).',
    ],
    [property('sh:path :code ; sh:hasValue " a"'), 'At least one code of a parcel must be " a".'],
  ]));

describe('logical and nested shapes', () =>
  itStates([
    [
      shape('sh:not [ sh:property [ sh:path :owner ; sh:minCount 1 ], [ sh:path :tenant ; sh:minCount 1 ] ]'),
      'A parcel must not meet both of these conditions at once: it has at least one owner; and it has at least one tenant.',
    ],
    [shape('sh:not [ sh:path :owner ; sh:minCount 1 ]'), 'A parcel must have no owner.'],
    [
      shape('sh:not [ sh:path :owner ; sh:class :Team ]'),
      'A parcel must not meet this condition: every owner that it has, if there is one, is a team.',
    ],
    [shape('sh:not [ sh:not [ sh:class :Box ] ]'), 'A parcel must be a box.'],
    [
      shape('sh:not [ sh:or ([ sh:class :Box ] [ sh:path :owner ; sh:maxCount 1 ]) ]'),
      'A parcel must meet none of these conditions: it is a box; or it has at most one owner.',
    ],
    [
      property(
        'sh:path :address ; sh:property [ sh:path :town ; sh:minCount 1 ; sh:datatype xsd:string ], [ sh:path :street ; sh:maxCount 1 ; sh:datatype xsd:string ]',
      ),
      'Any address of a parcel must meet both of these conditions: it has at most one street, which is a string; and it has one or more towns, each of which is a string.',
    ],
    [
      shape(
        'sh:xone ([ sh:property [ sh:path :fullName ; sh:minCount 1 ] ] [ sh:property [ sh:path :firstName ; sh:minCount 1 ], [ sh:path :lastName ; sh:minCount 1 ] ])',
      ),
      'A parcel must meet exactly one of these conditions: it has at least one full name; or it has at least one first name and at least one last name.',
    ],
    [
      shape('sh:xone (:Cat :Dog)'),
      'A parcel must meet exactly one of these conditions: it fits the shape “Cat”; or it fits the shape “Dog”.',
    ],
    [shape('sh:and (:Cat :Dog)'), 'A parcel must fit the shape “Cat” and the shape “Dog”.'],
    [
      property(
        'sh:path :price ; sh:or ([ sh:datatype xsd:integer ; sh:minInclusive 0 ] [ sh:datatype xsd:string ])',
      ),
      'Any price of a parcel must meet at least one of these conditions: it is an integer of at least 0; or it is a string.',
    ],
    [
      property(
        'sh:path :price ; sh:or ([ sh:minInclusive 10 ] [ sh:maxInclusive 0 ]) ; sh:not [ sh:in (13) ] ; sh:datatype xsd:int',
      ),
      'Any price of a parcel must be a 32-bit integer, must not be 13, and must be at least 10 or at most 0.',
    ],
    [
      property('sh:path :code ; sh:or ([ sh:pattern "a" ] [ sh:maxLength 3 ])'),
      'Any code of a parcel must meet at least one of these conditions: it matches the pattern a; or it has at most 3 characters.',
    ],
    [
      property(
        'sh:path :stop ; sh:minCount 1 ; sh:node [ sh:property [ sh:path :arrival ; sh:maxCount 1 ; sh:lessThan :departure ] ]',
      ),
      'A parcel must have one or more stops, each of which must have at most one arrival, which must be less than every departure of the same thing.',
    ],
    [
      property('sh:path :carrier ; sh:minCount 1 ; sh:not [ sh:in (:Acme :Bolt) ]'),
      'A parcel must have one or more carriers, none of which may be Acme or Bolt.',
    ],
  ]));

describe('counts and values', () =>
  itStates([
    [
      property('sh:path :title ; sh:uniqueLang true'),
      'A parcel may have at most one title in each language.',
    ],
    [
      property('sh:path :title ; sh:uniqueLang true ; sh:minCount 1 ; sh:languageIn ("en" "fr")'),
      'A parcel may have at most one title in each language, and it must have one or more titles, each of which must be tagged with the language “en” or “fr”.',
    ],
    [property('sh:path :title ; sh:uniqueLang false'), 'A parcel may have titles.'],
    [
      property(
        'sh:path :code ; sh:pattern "^[A-Z]{2}\\\\d+$" ; sh:flags "i" ; sh:minLength 1 ; sh:maxLength 8 ; sh:datatype xsd:string ; sh:nodeKind sh:Literal',
      ),
      'Any code of a parcel must be a string of at least 1 character and at most 8 characters and match the pattern ^[A-Z]{2}\\d+$ (ignoring case).',
    ],
    [
      shape('sh:pattern "^http" ; sh:flags "sx" ; sh:nodeKind sh:IRI'),
      'A parcel must match the pattern ^http (with the flags sx). It must also be an IRI.',
    ],
    [property('sh:path :owner ; sh:class :Team, :Firm'), 'Any owner of a parcel must be a firm and a team.'],
    [property('sh:path :owner ; sh:minCount 0'), 'A parcel may have owners.'],
    [property('sh:path :owner ; sh:maxCount 0'), 'A parcel must have no owner.'],
    [
      property('sh:path :owner ; sh:minCount 3 ; sh:maxCount 2'),
      'A parcel must have at least three and at most two owners.',
    ],
    [
      property('sh:path :startDate ; sh:lessThan :endDate ; sh:maxCount 1'),
      'A parcel may have at most one start date, which must be less than every end date of the same parcel.',
    ],
    [
      property('sh:path :startDate ; sh:lessThanOrEquals :endDate'),
      'Any start date of a parcel must be less than or equal to every end date of the same parcel.',
    ],
    [
      property('sh:path :sender ; sh:disjoint :recipient'),
      'Any sender of a parcel must be different from every recipient of the same parcel.',
    ],
    [
      property('sh:path :sender ; sh:equals :payer'),
      'A parcel must have the same values for “sender” as for “payer”.',
    ],
    [
      shape('sh:equals :owner ; sh:disjoint :part'),
      'A parcel must not have itself as a part. It must also have itself as its only owner.',
    ],
    [
      property('sh:path :date ; sh:minInclusive "2020-01-01"^^xsd:date'),
      'Any date of a parcel must be no earlier than January 1, 2020.',
    ],
    [
      property('sh:path :size ; sh:in ("S" "extra large" 3 true)'),
      'Any size of a parcel must be “S”, “extra large”, 3, or true.',
    ],
    [
      property('sh:path :address ; sh:class :Address'),
      'Any address of a parcel must be of the class “address”.',
    ],
    [
      property('sh:path :code ; sh:in ("none" "N/A" "")'),
      'Any code of a parcel must be “none”, “N/A”, or "".',
    ],
    [
      property(
        'sh:path :owner ; sh:minCount 1 ; sh:message "No owner" ; sh:order 1 ; sh:description "Who owns it." ; sh:name "Legal Owner"',
      ),
      'A parcel must have at least one legal owner.',
    ],
    [property('sh:path :evidence ; sh:minCount 2'), 'A parcel must have at least two values for “evidence”.'],
    [
      shape('sh:property [ sh:path :height ; sh:minCount 1 ], [ sh:path :height ; sh:minCount 1 ]'),
      'A parcel must have at least one height.',
    ],
  ]));

describe('what has no sentence of its own', () => {
  const query = 'SELECT $this WHERE { $this ?p ?o }';

  it('shows the query of a SPARQL constraint, and gives no permission beside it', async () => {
    const text = await stated(property(`sh:path :owner ; sh:sparql [ sh:select "${query}" ]`));
    expect(text).toContain('A parcel must meet a SPARQL constraint on “owner”.');
    expect(text).toContain(query);
    expect(text).not.toContain('may');
  });

  it.each([
    shape('sh:rule [ a sh:TripleRule ; sh:condition [ sh:not [ sh:class :Bag ] ] ]'),
    shape('sh:node _:a . _:a sh:not [ sh:class :Bag ; sh:node _:a ]'),
  ])('words no part of a condition as a demand: %s', async (body) => {
    const text = await stated(body);
    expect(text).toContain('Bag');
    expect(text).not.toMatch(/must|may/);
  });

  it('takes no name of a rule for the name of a property', async () => {
    const body = property('sh:path :title ; sh:name "Title is required" ; sh:minCount 1');
    expect(await stated(body)).toBe('A parcel must have at least one title.');
  });
});

describe('hidden constraints', () => {
  it('are neither named nor forbidden by a closed shape', async () => {
    const body = shape(
      'sh:closed true ; sh:property [ sh:path :owner ; sh:minCount 1 ], [ sh:path :salary ; sh:maxCount 1 ]',
    );
    const text = published(await describedWith(HEAD + body, storedFor(body, { hide: /salary/ })));
    expect(text).toContain('no properties other than those that this shape lists');
    expect(text).not.toContain('salary');
  });

  it('do not come back as the description of a shared property shape', async () => {
    const body = `:A sh:targetClass :Cat ; sh:class :Pet ; sh:property :N . :B sh:targetClass :Dog ; sh:property :N .
      :N sh:path :salary ; sh:minCount 1 .`;
    const text = published(await describedWith(HEAD + body, storedFor(body, { hide: /salary/ })));
    expect(text.match(/^.*salary.*$/gm)).toEqual(['A dog must have at least one salary.']);
  });
});

describe('several forbidden classes', () =>
  itStates([
    [
      ':S sh:targetClass :Cat ; sh:not [ sh:class :Dog ], [ sh:class :Eel ], [ sh:class :Fox ] .',
      'A cat must not be a dog, an eel, or a fox.',
    ],
  ]));
