import { describe, expect, it } from 'vitest';
import { itSays, resultFor } from '../support/published';

describe('dates', () =>
  itSays([
    [':Ann s:deathDate "-0043-03-15"^^xsd:date .', 'Ann died on March 15, 44 BC.'],
    [':Ann s:birthDate "0000"^^xsd:gYear .', 'Ann was born in 1 BC.'],
    ['dbr:Caesar dbo:deathDate "-0044-03-15"^^xsd:date .', 'Caesar died on March 15, 44 BC.'],
    [
      ':Box :seen "2020-01-02T03:04:05.1Z"^^xsd:dateTime, "2020-01-02T03:04:05.2Z"^^xsd:dateTime .',
      'Box was seen on January 2, 2020, at 03:04:05.1 UTC and January 2, 2020, at 03:04:05.2 UTC.',
    ],
    [':Box :seen "2020-01-02T03:04:05.1"^^xsd:dateTime .', 'Box was seen on January 2, 2020, at 03:04:05.'],
    [
      ':Box :seen "2020-01-02T00:00:00+05:00"^^xsd:dateTime .',
      'Box was seen on January 2, 2020, at 00:00 UTC+05:00.',
    ],
    [':Box :seen "2020-01-02T00:00:00"^^xsd:dateTime .', 'Box was seen on January 2, 2020.'],
    [':Box :deadline "2020-01-02T24:30:00"^^xsd:dateTime .', 'The deadline of Box is “2020-01-02T24:30:00”.'],
    [
      ':Box :deadline "2020-01-02T10:00:00+25:00"^^xsd:dateTime .',
      'The deadline of Box is “2020-01-02T10:00:00+25:00”.',
    ],
    [':Fair :month "--05"^^xsd:gMonth .', "Fair's month is May."],
    [':Rent :dueDay "---22"^^xsd:gDay .', "Rent's due day is the 22nd of the month."],
    [':Mill :built 1500 .', 'Mill was built in 1500.'],
    [':Ticket :sold 1500 .', 'Ticket has “sold” recorded as 1500.'],
  ]));

describe('what lies in the future has not happened', () =>
  itSays([
    [
      ':Book s:datePublished "2291-05-01"; s:publisher :Acme .',
      'Book is to be published on May 1, 2291, by Acme.',
    ],
    [
      ':Acme a s:Organization; s:dissolutionDate "2291-05-01"^^xsd:date .',
      'Acme is an organization that is to be dissolved on May 1, 2291.',
    ],
    [':Mill :demolishedOn "2291-05-01"^^xsd:date .', 'Mill is to be demolished on May 1, 2291.'],
    [':Ann s:deathDate "2291-05-01" .', "Ann's date of death is May 1, 2291."],
  ]));

describe('a placeholder', () => {
  it.each([
    '""',
    '"N/A"',
    '"unknown"',
    '"0000-00-00"',
    '"9999-12-31"^^xsd:date',
    'false',
    '"null"',
    's:False',
    ':Unknown',
  ])('is no date, and changes no tense: %s', async (value) => {
    const { descriptions, triples } = await resultFor(`:Ann s:worksFor :Acme; s:deathDate ${value} .`);
    expect(descriptions[0].sentences.map(({ text }) => text)).toEqual(['Ann works for Acme.']);
    expect(triples[1]).toMatchObject({ status: 'left-out', reason: 'placeholder' });
  });

  itSays([
    [':Ann a s:Person; :spouse "none" .', 'Ann is a person.'],
    [
      ':Ann a s:Person; :spouse "unmarried"; :employer "unemployed"; :deathDate "living" .',
      'Ann is a person.',
    ],
    [':Ann a s:Person; :reportsTo "nobody"; s:name "N/A" .', 'Ann is a person.'],
    [':Ann rdfs:label "N/A"; :age 3 .', "Ann's age is 3."],
    [':Cake :allergens "none" .', "Cake's allergens are given as “none”."],
    [':Namibia :countryCode "NA" .', "Namibia's country code is NA."],
    [':Feed :separator "-" .', "Feed's separator is -."],
  ]);

  it('makes no heading by itself', async () => {
    expect((await resultFor(':Ann :spouse "" .')).descriptions).toEqual([]);
  });
});

describe('true and false', () =>
  itSays([
    ...['"false"', '"FALSE"', '"no"', '"N"', '0', '"0"', 's:False'].map((value) => [
      `:Cake :containsNuts ${value} .`,
      'Cake does not contain nuts.',
    ]),
    [':Cake :containsNuts "yes" .', 'Cake contains nuts.'],
    [':Inn :hasPool 0 .', 'Inn does not have a pool.'],
    [':Ann s:children 2 .', 'Ann has 2 children.'],
    [':Shed :hasFloors 0 .', 'Shed has 0 floors.'],
    [':Park s:isAccessibleForFree s:False .', 'Park is not accessible for free.'],
    [':Lamp :isActive true, false .', 'Lamp has “is active” set to both false and true.'],
    [':Lamp :isDimmable false .', 'Lamp is not dimmable.'],
    [':Lamp :isPartOf false .', 'Lamp is not part of anything.'],
    [':Lamp :hasLicense false .', 'Lamp does not have a license.'],
    [':Lamp :isDimmable false; :isPortable false .', 'Lamp is not dimmable and is not portable.'],
    [':Ann :mustSign false .', 'Ann has “must sign” set to false.'],
    [':Lamp :isNotActive false .', 'Lamp has “is not active” set to false.'],
  ]));

describe('units', () =>
  itSays([
    [':Box :mass "5"^^:kg, "5"^^:lb .', 'Box has a mass of 5 kg and 5 lb.'],
    [':Box :temperature "5"^^unit:DEG_C .', "Box's temperature is 5 °C."],
    [':Box :speed "5"^^unit:KiloM-PER-HR .', "Box's speed is 5 km/h."],
    [':Box :span "7"^^:Furlong .', "Box's span is 7 (Furlong)."],
    [':Box :span "7"^^s:Integer .', "Box's span is 7."],
    [':Box :span [ qudt:value 5; qudt:unit unit:MilliM ] .', "Box's span is 5 mm."],
    [':Box s:weight [ s:minValue 5; s:maxValue 7; s:unitCode "KGM" ] .', 'Box weighs between 5 and 7 kg.'],
    [':Box s:weight [ s:value 5; s:unitCode "Z9" ] .', 'Box weighs 5 (unit Z9).'],
  ]));

describe('languages', () =>
  itSays([
    [
      ':Log dcat:keyword "rain"@en, "snow"@en-US, "wind", "Regen"@de .',
      'The keywords of Log are “rain”, “snow”, and “wind”.',
    ],
    [':Log dcat:keyword "colour"@en-GB, "color"@en-US .', 'The keyword of Log is “color”.'],
    [':Repo :language "ts" .', "Repo's language is “ts”."],
    [':Doc dct:language "tl" .', "Doc's language is Tagalog."],
    [':Doc s:inLanguage "de" .', 'Doc is in German.'],
  ]));
