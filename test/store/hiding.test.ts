import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { render } from '../../src';
import { describedWith, HEAD, prose, published, storedFor } from '../support/authoring';
import { folderWith } from '../support/describing';

const ANN = ':Ann a s:Person ; :salary 51234 ; :birthPlace :York .';
const after = (body, decisions, later = body, options = {}) =>
  describedWith(HEAD + later, storedFor(body, decisions), options);

describe('a hidden fact is not given away', () => {
  // The data, the fact to hide, what must not be published, what must be, and the data later on.
  it.each([
    [
      'by a pronoun',
      ':Ann a s:Person ; s:gender "female" ; :age 40 ; :salary 9 ; :birthPlace :York .',
      /gender/,
      /\b(she|her|female)\b/i,
      /York/,
    ],
    [
      'by a second gender',
      ':Ann a s:Person ; s:gender "female" ; :gender s:Female ; :age 40 ; :birthPlace :York .',
      /gender female/,
      /\b(she|her|female)\b/i,
      /York/,
    ],
    [
      'by the tense',
      ':Ann a s:Person ; s:deathDate "2001-02-03"^^xsd:date ; :employer :Acme .',
      /death/,
      /2001|was|worked/,
      /works/,
    ],
    [
      'by a name',
      ':p1 rdfs:label "Agent X" ; s:givenName "Ann" ; s:familyName "Weir" ; :age 40 .',
      /family/,
      /Weir/,
      /40/,
      ':p1 s:givenName "Ann" ; s:familyName "Weir" ; :age 40 . :Bo :knows :p1 .',
    ],
    [
      "by a blank node's key",
      '[] a :Pump ; :id "K77" ; rdfs:label "Main" ; :size 2 .',
      /K77/,
      /K77/,
      /2/,
      '[] a :Pump ; :id "K77" ; :size 2 .',
    ],
    [
      "by a namesake's gloss",
      ':a rdfs:label "Kim" ; a :Spy ; :age 40 . :b rdfs:label "Kim" ; a :Baker ; :age 50 .',
      /spy/,
      /spy/i,
      /baker/,
    ],
    [
      'by its inverse',
      ':Ann s:parent :Bo ; :age 4 . :Bo s:children :Ann ; :age 40 .',
      /parent|age 4$/,
      /parent|child/,
      /40/,
    ],
    [
      'by an inverse that comes later',
      ':Ann :hasPart :Arm ; :age 4 .',
      /Arm/,
      /part/,
      /7/,
      ':Ann :hasPart :Arm ; :age 4 . :Arm :isPartOf :Ann ; :size 7 .',
    ],
    [
      "by the other spouse's description",
      ':Ann s:spouse :Bo ; :age 41 . :Bo s:spouse :Ann ; :age 40 .',
      /spouse/,
      /married|spouse/,
      /40/,
    ],
    [
      'by a coarser value',
      ':Ann dbo:birthDate "1980-02-03"^^xsd:date ; dbo:birthYear "1980"^^xsd:gYear ; :age 4 .',
      /birth/,
      /1980/,
      /4/,
    ],
    [
      'by a finer value',
      ':Ann dbo:birthYear 1980 ; :age 4 .',
      /birth/,
      /1980/,
      /4/,
      ':Ann dbo:birthYear 1980 ; s:birthDate "1980-02-03"^^xsd:date ; :age 4 .',
    ],
    [
      'by a super-property',
      ':Ann :mother :Eve ; :relation :Eve ; :age 4 . :mother rdfs:subPropertyOf :relation .',
      /mother/,
      /Eve/,
      /4/,
    ],
    [
      'by a superclass',
      ':Ann a :Thief, :Criminal, :Baker ; :age 4 . :Thief rdfs:subClassOf :Criminal .',
      /thief/,
      /Ann.*(thief|criminal)/,
      /baker/,
    ],
    [
      'by another vocabulary',
      ':Ann s:telephone "555 0100" ; :age 4 .',
      /555/,
      /555/,
      /4/,
      ':Ann s:telephone "555 0100" ; <https://schema.org/telephone> "555 0100" ; :age 4 .',
    ],
    ['by another datatype', ':Ann :salary 51234, "51234"^^xsd:decimal ; :age 4 .', /salary/, /51,?234/, /4/],
    ['by a translation', ':Ann :motto "Never"@en, "Jamais"@fr ; :age 4 .', /motto/, /Never|Jamais/, /4/],
    [
      'by the same thing under another IRI',
      ':Ann :salary 51234 ; owl:sameAs :A2 . :A2 :salary 51234 ; :age 4 .',
      /salary/,
      /51,?234/,
      /4/,
    ],
    [
      'by a direct Wikidata claim',
      'wd:Q1 rdfs:label "Ann" ; wdt:P1082 51234 ; p:P1082 wd:s1 ; wdt:P2048 7 . wd:s1 wb:rank wb:NormalRank ; ps:P1082 51234 .',
      /51/,
      /51,?234/,
      /7/,
    ],
    [
      'by an outranked statement',
      'wd:Q1 wdt:P2048 7 ; p:P1082 wd:s1, wd:s2 . wd:s1 wb:rank wb:PreferredRank ; ps:P1082 51234 . wd:s2 wb:rank wb:NormalRank ; ps:P1082 900 .',
      /51/,
      /51,?234|900/,
      /7/,
    ],
    [
      'by the details of a long run',
      `:Ann :age 4 ; :knows ${Array.from({ length: 300 }, (_, i) => `:Pal${i}`)} .`,
      /knows/,
      /Pal/,
      /4/,
    ],
    [
      'once its subject and every predicate are renamed',
      ANN,
      /salary/,
      /51,?234/,
      /York/,
      ':Anne a :Human ; :pay 51234 ; :bornIn :York .',
    ],
    [
      "by an axiom's annotation",
      ':Pizza :size 4 ; rdfs:subClassOf [ owl:onProperty :hasBase ; owl:someValuesFrom :Dough ] . [] owl:annotatedSource :Pizza ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget [ owl:onProperty :hasBase ; owl:someValuesFrom :Dough ] ; :source :Book .',
      /dough/i,
      /dough|Book/i,
      /4/,
    ],
    [
      'by an annotation',
      ':Ann :age 4 .\n:Ann :salary 51234 {| :since 2020 |} .',
      /salary/,
      /51,?234|2020/,
      /4/,
    ],
    [
      'by a quotation',
      `${ANN} :Bo :age 4 ; :doubts <<( :Cy :says <<( :Ann :salary 51234 )>> )>> .`,
      /salary/,
      /51,?234/,
      /4/,
    ],
    [
      'by a reification',
      `${ANN} :st a rdf:Statement ; rdf:subject :Ann ; rdf:predicate :salary ; rdf:object 51234 ; :source :Leak .`,
      /salary/,
      /51,?234|Leak/,
      /York/,
    ],
    [
      "by a class's list of subclasses",
      ':Cat rdfs:subClassOf :Pet ; :legs 4 . :Pet a owl:Class ; rdfs:comment "Kept." .',
      /pet/i,
      /# Pet[^#]*Cat|is a pet/,
      /Kept/,
    ],
    [
      'by a heading for its value',
      ':Ann :clinic :c1 ; :age 4 . :c1 rdfs:label "Rehab House" .',
      /Rehab/,
      /Rehab/,
      /4/,
    ],
    ['by an employer', ':Ann s:worksFor :Acme . :Acme :size 4 ; s:employee :Ann .', /Acme/, /employs/, /4/],
    ['by a parent', ':Ann :mother :Eve . :Eve :age 40 ; :child :Ann .', /Eve/, /child/, /40/],
    ['by a passive', ':Ann :owns :Gun . :Gun :size 4 ; :ownedBy :Ann .', /Gun/, /owned/, /4/],
    [
      'by the other end of a role',
      ':Ann s:spouse [ a s:Role ; s:spouse :Bob ; s:endDate "2001" ] . :Bob :age 40 ; s:spouse :Ann .',
      /Bob/,
      /married/,
      /40/,
    ],
    [
      'by an IRI for an address',
      ':Ann :age 4 ; s:email "a@x.org" .',
      /email/,
      /a@x/,
      /4/,
      ':Ann :age 4 ; s:email "a@x.org" ; :mbox <mailto:a@x.org> .',
    ],
    [
      'once its node is flattened',
      ':Ann :age 4 ; :address [ :town :York ] .',
      /address/,
      /York/,
      /4/,
      ':Ann :age 4 ; :town :York .',
    ],
    ['by a plural', ':Ann :salary 51234, 60000 .', /51/, /51,?234|salaries/, /60,000/],
    [
      'once its node has a label',
      ':Ann :age 4 ; :address [ :town :York ] .',
      /address/,
      /York|Home/,
      /4/,
      ':Ann :age 4 ; :address [ rdfs:label "Home" ; :town :York ] .',
    ],
    [
      'once its node has grown',
      ':Ann :address [ :town :York ] .',
      /address/,
      /York|Mill/,
      /Bath/,
      ':Ann :address [ :town :Bath ], [ :town :York ; :street "Mill Lane" ; :a 1 ; :b 2 ; :c 3 ] .',
    ],
    [
      'once its node is shared',
      ':Ann :age 4 ; :address [ :town :York ] .',
      /address/,
      /York/,
      /5/,
      ':Ann :age 4 ; :address _:h . :Bo :age 5 ; :address _:h . _:h :town :York .',
    ],
    [
      'once its node has an IRI',
      ':Ann :age 4 ; :address [ :town :York ] .',
      /address/,
      /York/,
      /4/,
      ':Ann :age 4 ; :address :home . :home :town :York .',
    ],
    [
      'once its named node has a label',
      ':Ann :age 4 ; s:address :h . :h a s:PostalAddress ; :town :York .',
      /address/,
      /York/,
      /4/,
      ':Ann :age 4 ; s:address :h . :h a s:PostalAddress ; rdfs:label "Home" ; :town :York .',
    ],
    [
      'once its list has changed',
      ':Ann :age 4 ; :route ( :York :Ayr ) .',
      /route/,
      /York|Ayr|Ely/,
      /4/,
      ':Ann :age 4 ; :route ( :Ely :York :Ayr ) .',
    ],
    ['once its value has changed', ANN, /salary/, /salary/, /York/, ANN.replace('51234', '7')],
    ['once its predicate is renamed', ANN, /salary/, /51,?234/, /York/, ANN.replace('salary', 'pay')],
    [
      'while a line above it is half typed',
      ANN,
      /salary/,
      /51,?234/,
      /York/,
      ':Ann a s:Person ;\n  :height \n  :salary 51234 ;\n  :birthPlace :York .',
    ],
  ])('%s', async (_, body, hide, secret, kept, later = body) => {
    for (const options of [{}, { asOne: true }, { all: true }]) {
      const text = published(
        await after(body, { subject: body.match(/^(:|wd:)\w+/)?.[0], hide }, later, options),
      );
      expect(text).not.toMatch(secret);
      expect(text).toMatch(kept);
    }
  });

  const RUN = ':Ann :age 4 ; :knows :Bo, :Cy, :Di, :Ed .';
  /** As the first releases stored a run: by its first value alone. */
  const byFirstValue = (stored) => {
    const file = JSON.parse(stored);
    file.descriptions[0].hidden.length = 1;
    delete file.descriptions[0].wholeRuns;
    return JSON.stringify(file);
  };
  it.each([
    ':Bo, :Cy, :Di, :Ed',
    ':Al, :Bo, :Cy, :Di, :Ed',
    ':Cy, :Di, :Ed',
    ':Bo, :Cy, :Di',
    ':Bo, :Cy',
    ':Ed',
  ])('when a run of four values becomes %s', async (values) => {
    const stored = storedFor(RUN, { hide: /knows/ });
    for (const file of [stored, byFirstValue(stored)])
      expect(published(await describedWith(`${HEAD}:Ann :age 4 ; :knows ${values} .`, file))).not.toMatch(
        /knows/,
      );
  });
});

it.each([
  [
    'a value that is added beside it',
    ':Ann :knows :Bo ; :age 4 .',
    /Bo/,
    ':Ann :knows :Bo, :Cy ; :age 4 .',
    /knows Cy\b/,
  ],
  [
    'the values that join it in a run',
    ':Ann :knows :Bo, :Cy .',
    /Bo/,
    ':Ann :knows :Bo, :Cy, :Di, :Ed, :Flo .',
    /knows Cy, Di, Ed,? and Flo/,
  ],
  [
    'an unrelated node in its place',
    ':Ann :note [ :town :York ] ; :age 4 .',
    /note/,
    ':Ann :note [ :colour :Red ] ; :age 4 .',
    /Red/,
  ],
  [
    'the reverse of a one-way relation',
    ':Ann :likes :Bo ; :age 4 . :Bo :likes :Ann .',
    /Bo/,
    undefined,
    /Bo likes Ann/,
  ],
  ["another subject's equal value", `${ANN} :Bo :salary 51234 .`, /salary/, undefined, /Bo.*51,234/],
  [
    'the same value of another predicate',
    ':Ann :birthPlace :York ; :workplace :York .',
    /birth/,
    undefined,
    /York/,
  ],
])('does not hide %s', async (_, body, hide, later, kept) => {
  expect(published(await after(body, { hide }, later))).toMatch(kept);
});

it.each([{}, { subject: ':Ann' }, { asOne: true }])(
  'lists a hidden fact and its status with %j',
  async (options) => {
    const { descriptions, triples } = await after(ANN, { hide: /salary/ }, ANN, options);
    expect(descriptions[0].hidden).toEqual([
      { triples: [1], words: { subject: 'Ann', predicate: 'salary', object: '51,234' } },
    ]);
    expect(triples[1]).toMatchObject({ status: 'left-out', reason: 'hidden' });
  },
);

it('keeps the description of a subject whose facts are all hidden, so that they can be brought back', async () => {
  const { descriptions } = await after(':Al :age 3 . :Ann :salary 5 . :Bo :age 4 .', {
    subject: ':Ann',
    hide: /salary/,
  });
  expect(descriptions.map(({ title, hidden }) => [title, hidden.length])).toEqual([
    ['Al', 0],
    ['Ann', 1],
    ['Bo', 0],
  ]);
});

it('shows no hidden fact in a table or among the sources', async () => {
  const body = Array.from(
    { length: 12 },
    (_, i) => `:P${i} a :Pump ; :size ${i + 2} ; :price ${7700 + i} .`,
  ).join('\n');
  const result = await after(body, { hide: /price/ });
  for (const options of [{ tables: true }, { sources: true }])
    for (const format of ['markdown', 'html']) {
      const text = await render([result], format, options);
      expect([/7,?700/.test(text), /7,?701/.test(text)]).toEqual([false, true]);
    }
});

it('does not ask a checked text for a hidden fact', async () => {
  const folder = folderWith({ 'a.ttl': HEAD + ANN, 'a.ttl.prose.json': storedFor(ANN, { hide: /salary/ }) });
  const { findings } = await prose
    .openFile(join(folder, 'a.ttl'))
    .check('Ann is a person. Ann was born in York.');
  expect(findings).toEqual([]);
});

describe("an author's sentence", () => {
  it.each([
    ['was written for the hidden fact', /salary|York/, 'Ann, of York, is well paid.', ANN],
    ['holds its value', /York/, 'Ann, who earns 51,234, was born in York.', ANN],
    [
      'holds its value from before a change',
      /salary|York/,
      'Ann, of York, earns 51234.',
      ANN.replace('51234', '7'),
    ],
  ])('gives way to generated text where it %s', async (_, facts, text, later) => {
    const result = await after(ANN, { hide: /salary/, write: [[facts, text]] }, later);
    expect(published(result)).toMatch(/born in York/);
    expect(published(result)).not.toMatch(/51,?234|paid/);
    expect(result.findings).toContainEqual(
      expect.objectContaining({ code: 'stale-text', message: expect.stringContaining('says a hidden fact') }),
    );
  });

  it.each([
    [':salary 51000', /salary/, 'Ann, of York, earns £51k.'],
    [':isDiabetic true', /diabetic/, 'Ann, a diabetic, is of York.'],
    ['s:spouse :Bo . :Bo a s:Person ; rdfs:label "Bo Smith"', /spouse/, "Ann, Bo's wife, is of York."],
  ])('gives way where it has %s in other words', async (triple, hide, text) => {
    const result = await after(`:Ann :birthPlace :York ; ${triple} .`, { hide, write: [[/York/, text]] });
    expect(published(result)).toContain('Ann was born in York.');
  });

  it('is used beside a hidden fact that it does not say', async () => {
    const result = await after(ANN, { hide: /salary/, write: [[/York/, 'Ann hails from York.']] });
    expect(published(result)).toContain('Ann hails from York.');
  });
});

it.each([
  ['sh:deactivated true', /deactivated/],
  ['sh:severity sh:Warning', /severity/],
])('does not make a rule binding when %s is hidden', async (softener, hide) => {
  const body = `:S sh:targetClass :Parcel ; ${softener} ; :owner :Ann ; sh:class :Box ; sh:sparql [ sh:select "ASK {}" ] .`;
  const text = published(await after(body, { hide }));
  expect([/must|switched off/.test(text), text.includes('Ann')]).toEqual([false, true]);
});
