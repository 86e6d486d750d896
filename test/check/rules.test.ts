import { describe, expect, it } from 'vitest';
import { checked, itFinds, rulesOnly } from '../support/checking';

describe('names', () => {
  itFinds(':Ines_Moura_Faria :birthPlace :São_Tomé .', [
    ['Ines Moura Faria was born in São Tomé.', ''],
    ['INES MOURA FARIA was born in SAO TOME .', ''],
    ['ines moura faria was born in são tomé.', ''],
    ['Faria was born in São Tomé.', ''],
    ['Dr. Ines Faria was born in São Tomé.', ''],
    ['Ines Costa was born in São Tomé.', 'wrong-fact/subject'],
    ['Ines Moura Faria was born in Lisbon.', 'wrong-fact/value'],
    ['', 'missing-fact'],
  ]);
  itFinds(':Tern :programmingLanguage "C++" .', [
    ["Tern's programming language is C++.", ''],
    ["Tern's programming language is C#.", 'missing-fact'],
  ]);
  itFinds(':Rose_Hill :birthPlace :York .', [['Rose was born in York.', '']]);
  itFinds(':Ann :birthPlace :United_States .', [['Ann was born in the U.S.', '']]);
});

describe('dates', () => {
  itFinds(':Ann :birthDate "1901-02-03"^^xsd:date .', [
    ['Ann was born on February 3, 1901.', ''],
    ['Ann was born on the 3rd of Feb. 1901.', ''],
    ['Ann was born on 1901-02-03.', ''],
    ['Ann was born on 03/02/1901.', ''],
    ['Ann was born in 1901.', ''],
    ['Ann was born in 1902.', 'wrong-fact/value'],
    ['Ann was born on February 4, 1901.', 'wrong-fact/value'],
  ]);
});

describe('numbers', () => {
  itFinds(':Ely :population 1200000 ; :elevation -3.5 .', [
    ['Ely has a population of 1,200,000 and an elevation of -3.5.', ''],
    ['Ely has a population of 1.2 million. Its elevation is minus 3.50.', ''],
    ['Ely has a population of about 1,190,000 and an elevation of -3.5.', ''],
    ['Ely has a population of over 1,200,000 and an elevation of -3.5.', 'unverified'],
    ['Ely has a population of 120,000 and an elevation of -3.5.', 'wrong-fact/value'],
    ['Ely has a population of 1,200,000 and an elevation of 3.5.', 'wrong-fact/value'],
    ['Ely has a population of 1,200,000 and an elevation of -35.', 'wrong-fact/value'],
  ]);
  itFinds(':Mast :height "12"^^<http://dbpedia.org/datatype/metre> .', [
    ['Mast has a height of twelve metres.', ''],
    ['Mast has a height of 12 m.', ''],
    ['Mast has a height of 12 feet.', 'wrong-fact/value'],
  ]);
});

describe('who a fact is said of', () => {
  const MILL = ':Redmill a :Company ; :founder :Ann_Lee ; :owner :Acme . :Acme :foundingYear 1950 .';
  itFinds(MILL, [
    ['Redmill is a company founded by Ann Lee. It is owned by Acme, which was founded in 1950.', ''],
    ['Ann Lee founded Redmill. Redmill is a company. Acme, founded in 1950, owns the company.', ''],
    ['Redmill, a company, was founded by Ann Lee. Its owner is Acme. Acme was founded in 1950.', ''],
    [
      'Redmill is a company founded by Ann Lee. It is owned by Acme and was founded in 1950.',
      'wrong-fact/subject',
    ],
    [
      'Redmill is a company founded by Ann Lee. It owns Acme, which was founded in 1950.',
      'wrong-fact/direction',
    ],
  ]);
  itFinds(':Ann :birthPlace :York . :Bo :birthPlace :York . :Cy :birthPlace :York .', [
    ['Ann, Bo and Cy were born in York.', ''],
    ['Ann and Bo were born in York.', 'missing-fact'],
  ]);
  itFinds(':Ann :spouse :Bo .', [["Bo's spouse is Ann.", '']]);

  it('names both subjects in its message, and marks the words', async () => {
    const { findings, descriptions } = await checked(
      ':Ann :birthPlace :York ; :deathPlace :Bath . :Bo :birthPlace :Ely .',
      'Ann was born in York. Bo was born in Ely and he died in Bath.',
      rulesOnly,
    );
    const [{ message, words, sentence }] = findings;
    expect(message).toBe('The text says that Bo died in Bath; the data says that of Ann.');
    expect(descriptions[0].sentences[sentence].text.slice(words.start, words.end)).toBe('he died in Bath');
  });
});

describe('negation and limits', () => {
  itFinds(':Ann :birthPlace :York .', [
    ['Ann was not born in York.', 'wrong-fact/relation'],
    ["Ann wasn't born in York.", 'wrong-fact/relation'],
    ['It is not true that Ann was born in York.', 'wrong-fact/relation'],
    ['Ann was allegedly born in York.', 'unverified'],
  ]);
  itFinds(':Ann :child :Bo .', [["Ann's only child is Bo.", 'unverified']]);
  itFinds(':Kit :isDiscontinued false .', [
    ['Kit is not discontinued.', ''],
    ['Kit is discontinued.', 'wrong-fact/relation'],
  ]);
});

describe('what the data lacks', () => {
  itFinds(':Ann :birthPlace :York .', [
    ['Ann was born in York on May 2, 1901.', 'unsupported-claim'],
    ['Ann was born in York and has 3 cats.', 'unsupported-claim'],
    ['Ann was born in York and studied at Durham College.', 'unsupported-claim'],
    ['Ann was born in York. She was a famous spy.', 'unsupported-claim'],
    ['Ann was born in York and died in York.', 'unsupported-claim'],
    ['Ann was born in York. She was born in York.', 'repeated-fact'],
  ]);
  itFinds(':Ann :birthPlace :York ; rdfs:comment "Sailed to Peru in 1931. Never came back." .', [
    ['Ann was born in York. Sailed to Peru in 1931. Never came back.', ''],
    ['Ann was born in York.', ''],
  ]);
});

describe('what a sentence does to a fact', () => {
  itFinds(':Cake :containsNuts true .', [
    ['Cake contains nuts.', ''],
    ['Cake contains no nuts.', 'wrong-fact/relation'],
  ]);
  itFinds(':Cake :containsNuts false .', [
    ['Cake contains no nuts.', ''],
    ['Cake does not contain nuts.', ''],
    ['Cake contains nuts.', 'wrong-fact/relation'],
  ]);
  itFinds(':Acme :acquired :Bolt .', [
    ['Acme acquired Bolt.', ''],
    ['Bolt was acquired by Acme.', ''],
    ['Bolt acquired Acme.', 'wrong-fact/direction'],
    ['Acme did not acquire Bolt.', 'wrong-fact/relation'],
    ['Acme plans to acquire Bolt.', 'wrong-fact/relation'],
  ]);
  itFinds(':Ann :employer :Acme .', [
    ['Ann works for Acme.', ''],
    ['Ann used to work for Acme.', 'wrong-fact/relation'],
    ['Ann will work for Acme.', 'wrong-fact/relation'],
    ['Ann no longer works for Acme.', 'wrong-fact/relation'],
    ['Does Ann work for Acme?', 'wrong-fact/relation'],
  ]);
  itFinds(':Ann :parent :Bo .', [
    ["Bo is Ann's parent.", ''],
    ["Ann is Bo's parent.", 'wrong-fact/direction'],
  ]);
  itFinds(':Mill :state :Ohio .', [['Mill is in the state of Ohio.', '']]);
  itFinds(':Ann :parent :Bo .', [["Bo is Ann's grandparent.", 'wrong-fact/relation']]);
  itFinds(':Ann :birthPlace :York .', [['Ann was born in New York.', 'wrong-fact/value']]);
});

describe('units and rounding', () => {
  itFinds(':Calm :dose "5 mg" ; :weightKg 5 .', [
    ['Calm has a dose of 5 milligrams and a weight of 5 kg.', ''],
    ['Calm has a dose of 5,000 mcg and a weight of about 11 pounds.', ''],
    ['Calm has a dose of 5 mcg and a weight of 5 kg.', 'wrong-fact/value'],
    ['Calm has a dose of 5 mg and a weight of 5 pounds.', 'wrong-fact/value'],
  ]);
  itFinds(':Sula :population 12480 ; :length "25000 m" .', [
    ['Sula has a population of over 12,000 and a length of 25 km.', ''],
    ['Sula has a population of nearly 12,500 and a length of about 15.5 miles.', ''],
    ['Sula has a population of over 13,000 and a length of 25 km.', 'wrong-fact/value'],
    ['Sula has a population of 12,000 and a length of 25 km.', 'wrong-fact/value'],
    ['Sula has a population of 12,480 and a length of 25 miles.', 'wrong-fact/value'],
  ]);
  itFinds(':Sula :foundingYear 1952 .', [['Sula was founded in about 1951.', 'wrong-fact/value']]);
});
