import { describe } from 'vitest';
import { itFinds } from '../support/checking';

const restriction = (demand) =>
  `:Pie rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasFilling ; ${demand} ] .`;

describe('axioms', () => {
  itFinds(restriction('owl:minCardinality 2'), [
    ['Every pie has at least two fillings.', ''],
    ['All pies have 2 or more fillings.', ''],
    ['Every pie has at most two fillings.', 'wrong-fact/value'],
    ['Every pie has at least three fillings.', 'wrong-fact/value'],
    ['Some pies have at least two fillings.', 'wrong-fact/value'],
    ['No pie has at least two fillings.', 'wrong-fact/relation'],
  ]);
  itFinds(restriction('owl:allValuesFrom :Fruit'), [
    ['Every pie has only fruits as fillings.', ''],
    ['Every pie has at least one fruit as a filling.', 'wrong-fact/value'],
  ]);
  itFinds(':Pie rdfs:subClassOf :Pastry .', [
    ['Every pie is a pastry.', ''],
    ['A pie is a kind of pastry.', ''],
    ['A pastry is a kind of pie.', 'wrong-fact/direction'],
    ['Every pastry is a pie.', 'wrong-fact/direction'],
    ['No pie is a pastry.', 'wrong-fact/relation'],
  ]);
  itFinds(':Pie owl:disjointWith :Soup .', [
    ['No pie is a soup.', ''],
    ['Every pie is a soup.', 'wrong-fact/relation'],
  ]);
});

describe('domains and ranges', () => {
  itFinds(':tows rdfs:domain :Tug ; rdfs:range :Barge .', [
    ['The property “tows” links a tug to a barge.', ''],
    ['The value of “tows” is always a barge. Anything that has the property “tows” is a tug.', ''],
    ['The property “tows” links a barge to a tug.', 'unverified unverified'],
  ]);
});

describe('constraints', () => {
  itFinds(':S sh:targetClass :Map ; sh:property [ sh:path :title ; sh:minCount 1 ; sh:maxCount 1 ] .', [
    ['A map must have exactly one title.', ''],
    ['A map may have exactly one title.', 'wrong-fact/relation'],
    ['A map must have at least one title.', 'wrong-fact/value'],
    ['A map must not have exactly one title.', 'wrong-fact/relation'],
  ]);
});

describe('nodes', () => {
  itFinds(':Acme :office [ :town :York ; :floor 3 ] .', [
    ['Acme has an office whose town is York and whose floor is 3.', ''],
    ['Acme has an office whose town is Leeds and whose floor is 3.', 'wrong-fact/value'],
    ['Acme has an office whose town is 3 and whose floor is York.', 'unverified'],
  ]);
});
