import { describe, expect, it } from 'vitest';
import { itSays, resultFor } from '../support/published';
import { stated } from '../support/rules';

const uuid = (n) => `<urn:uuid:${String(n).padStart(8, 'a')}-1b2b-4995-a6e0-80821af85abd>`;
const EU = 'http://publications.europa.eu/resource/authority';

function itIsHeaded(examples) {
  it.each(examples)('%s', async (body, titles) => {
    const { descriptions, findings } = await resultFor(body);
    expect(descriptions.map(({ title }) => title)).toEqual(titles);
    expect(findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
}

describe('a name is found however the data holds it', () => {
  itSays([
    [':p1 a :Product ; :productName "Chai" ; :weight 3 .', 'Chai is a product with a weight of 3.'],
    [':a1 a :Article ; :headline "Bridge Reopens" .', 'Bridge Reopens is an article.'],
    [':w1 a :Book ; :title [ a :Title ; :mainTitle "Salt Roads" ] .', 'Salt Roads is a book.'],
    [':w1 a :Book ; :hasOrHadName :t . :t a :Name ; :textualValue "Salt Roads" .', 'Salt Roads is a book.'],
    [
      ':o1 a :Coin ; crm:P1_is_identified_by [ a crm:E41_Appellation ; crm:P190_has_symbolic_content "Gold Stater" ] .',
      'Gold Stater is a coin.',
    ],
    [
      ':p1 a :Patient ; :name ( [ :family [ :v "Okafor" ] ; :given ( [ :v "Ada" ] ) ] ) .',
      'Ada Okafor is a patient.',
    ],
    [
      ':w1 a :Book ; :title [ a :Title ; :mainTitle "Salt Roads" ; :subtitle "A history" ] .',
      'Salt Roads is a book. The title “Salt Roads” has the subtitle “A history”.',
    ],
  ]);

  itIsHeaded([
    [':p1 a :Patient ; :name [ :use "old" ; :text "Ada Bell" ], [ :text "Ada Okafor" ] .', ['Ada Okafor']],
    [':p1 a :Product ; :supplierName "Acme" .', ['Product 1']],
    [':e1 a :Employee ; :title "Head of Sales" .', ['Employee 1']],
    [':e1 :title "Head of Sales" ; :office 4 .', ['e1']],
    [
      ':o1 a :Coin ; crm:P1_is_identified_by [ a crm:E42_Identifier ; crm:P190_has_symbolic_content "AB-1" ] .',
      ['Coin o1'],
    ],
    [`${uuid(1)} a :Room ; rdfs:label "0123456789abcdef0123456789abcdef" .`, ['The room']],
  ]);
});

describe('a thing with only an id is named by its kind', () => {
  itSays([
    [
      '<http://ex.org/orders/1042> a :Order ; :placedBy <http://ex.org/customers/7> .',
      'Order 1042 is placed by Customer 7.',
    ],
    [`${uuid(1)} a :Order ; :orderNumber "A-17" ; :total 30 .`, 'The total of Order A-17 is 30.'],
    [`${uuid(1)} a :Room ; :area 30 .`, 'The area of this room is 30.'],
    [`${uuid(1)} a :Room .`, 'This resource is a room.'],
    [
      `:Bees dcat:distribution ${uuid(1)} . ${uuid(1)} a dcat:Distribution ; dct:format <${EU}/file-type/CSV> ; dcat:byteSize 30 .`,
      'Bees is available as a distribution with the format CSV and a size of 30 bytes.',
    ],
    [
      `:Bees dcat:distribution ${uuid(1)} . ${uuid(1)} a dcat:Distribution ; dct:format <${EU}/file-type/CSV> ; dcat:byteSize 30 . :Cy :likes ${uuid(1)} .`,
      'Bees is available as the CSV distribution.',
    ],
  ]);

  itIsHeaded([
    [
      `:Bees dcat:distribution ${uuid(1)} . ${uuid(1)} a dcat:Distribution ; dct:format <${EU}/file-type/CSV> ; dcat:byteSize 30 . :Cy :likes ${uuid(1)} .`,
      ['Bees', 'CSV distribution of Bees', 'Cy'],
    ],
    [
      `${uuid(1)} a :Alarm ; :timestamp "2022-04-26T11:58:00Z"^^xsd:dateTime . ${uuid(2)} a :Alarm ; :timestamp "2022-04-27"^^xsd:date .`,
      ['Alarm of April 26, 2022, 11:58 UTC', 'Alarm of April 27, 2022'],
    ],
    [
      `${uuid(1)} a :Permit ; :expiryDate "2022-04-26"^^xsd:date . :Other a :Permit .`,
      ['Unnamed permit', 'Other'],
    ],
    [`${uuid(1)} a :Order ; :customerId "C7" .`, ['The order']],
    [`:Ann :likes ${uuid(1)} . ${uuid(1)} a :Painting ; :width 3 .`, ['Ann', 'The painting']],
    [`${uuid(1)} a :Room ; :floor 1 . ${uuid(2)} a :Room ; :floor 2 .`, ['Room (floor 1)', 'Room (floor 2)']],
    [`${uuid(1)} a :Room ; :floor 1 . ${uuid(2)} a :Room ; :floor 1 .`, ['Room (#1)', 'Room (#2)']],
    [':RES_LAB_srv1 a :Server ; :size 3 .', ['RES_LAB_srv1']],
    ['<http://ex.org/files/report.pdf> dct:creator :Ann .', ['report.pdf']],
  ]);

  it('shows the triples that a name says, and hints at what cannot be named', async () => {
    const { triples, findings } = await resultFor(
      `${uuid(1)} a :Order ; :orderNumber "A-17" ; :LAB_0000007 3 .`,
    );
    expect(triples.map(({ status }) => status)).toEqual(['shown', 'shown', 'said']);
    expect(findings.filter(({ code }) => code === 'no-label').map(({ message }) => message)).toEqual([
      expect.stringContaining('LAB_0000007'),
    ]);
  });
});

describe('namesakes are told apart by what differs', () => {
  itIsHeaded([
    [
      ':a a :City ; rdfs:label "Paris" ; :country :France . :b a :City ; rdfs:label "Paris" ; :country :Canada .',
      ['Paris (France)', 'Paris (Canada)'],
    ],
    [
      ':a rdfs:label "Plan" ; dct:issued "2020-01-02"^^xsd:date . :b rdfs:label "Plan" ; dct:issued "2021-01-02"^^xsd:date .',
      ['Plan (issued January 2, 2020)', 'Plan (issued January 2, 2021)'],
    ],
    [
      `${uuid(1)} rdfs:label "Plan" ; :size 1 . ${uuid(2)} rdfs:label "Plan" ; :size 1 .`,
      ['Plan (#1)', 'Plan (#2)'],
    ],
    [
      ['Peru', 'Chad', 'Iran']
        .map((land) => `<http://ex.org/${land}/total> a :Observation ; :area :${land} .`)
        .join(' '),
      ['Observation (Peru)', 'Observation (Chad)', 'Observation (Iran)'],
    ],
  ]);

  itSays([
    [
      ':a a :City ; rdfs:label "Paris" ; :country :France . :b a :City ; rdfs:label "Paris" ; :country :Canada .',
      'Paris is a city in France.',
    ],
  ]);

  it('gives each of many its own heading', async () => {
    const body = Array.from(
      { length: 120 },
      (_, i) => `${uuid(i)} a :Reading ; :level ${i % 7} ; :site :Site_${i % 3} .`,
    );
    const titles = (await resultFor(body.join('\n'), { tables: false })).descriptions.map(
      ({ title }) => title,
    );
    expect(new Set(titles).size).toBe(120);
    expect(titles.join()).not.toContain('1b2b');
  });
});

it('says a long title once', async () => {
  const title = 'Yearly survey of wild bees in the northern provinces';
  const { descriptions, findings } = await resultFor(
    `:a a :Report ; rdfs:label "${title}" ; dct:creator :Ann ; dct:publisher :Acme ; dct:issued "2020-01-01"^^xsd:date ;
      rdfs:comment "Counts of bees." ; :color "red" ; :shelf "B" ; :width 3 ; :height 4 ; :depth 5 ; :price 5 .`,
  );
  const text = descriptions[0].sentences.map((sentence) => sentence.text).join(' ');
  expect(text.split(title)).toHaveLength(2);
  expect(text).toContain('Counts of bees. It has a width of 3');
  expect(findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
});

describe('members of well-known lists have their names', () => {
  it.each([
    ['dct:license <https://creativecommons.org/licenses/by-sa/4.0/>', 'CC BY-SA 4.0'],
    ['dct:license <http://creativecommons.org/licenses/by/3.0/de/legalcode>', 'CC BY 3.0 DE'],
    [`dct:license <${EU}/licence/CC_BYNCND_4_0>`, 'CC BY-NC-ND 4.0'],
    ['dct:license <http://spdx.org/licenses/GPL-3.0-or-later>', 'the GNU GPL 3.0 or later'],
    ['dct:license "https://opensource.org/licenses/MIT"', 'the MIT License'],
    ['dct:license <https://ex.com/licenses/MIT/terms.html>', 'https://ex.com/licenses/MIT/terms.html'],
    [':url <https://opensource.org/licenses/MIT>', 'https://opensource.org/licenses/MIT'],
    ['dcat:mediaType <https://www.iana.org/assignments/media-types/text/csv>', 'CSV'],
    ['dct:format "application/pdf"', 'PDF'],
    [`dct:spatial <${EU}/country/AUT>`, 'Austria'],
    [':country "DE"', 'Germany'],
    [':country "SU"', 'SU'],
    [':state "DE"', 'DE'],
    [`dct:accrualPeriodicity <${EU}/frequency/ANNUAL_2>`, 'semiannual'],
    [':period <http://reference.data.gov.uk/id/month/2020-03>', 'March 2020'],
    [':condition <https://schema.org/NewCondition>', 'new'],
    [':partner <http://other.org/def/countries/st-vincent>', 'St Vincent'],
    [':topic <http://other.org/topics/caf%C3%A9%20culture>', 'Café culture'],
    ['rdfs:seeAlso <http://other.org/def/some-page>', 'http://other.org/def/some-page'],
    [':author <https://github.com/octocat>', 'https://github.com/octocat'],
    ['a <http://www.wikidata.org/entity/Q5>', 'human'],
    ['a <http://purl.obolibrary.org/obo/BFO_0000015>', 'process'],
  ])('%s', async (pair, object) => {
    const { facts, findings } = await resultFor(`:Atlas ${pair} .`);
    expect(facts.map(({ words }) => words.object)).toEqual([object]);
    expect(findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
});

it('puts no made name right after a noun, where its article would be one too many', async () => {
  const text = await stated(
    ':Charter a :Record ; <https://www.ica.org/standards/RiC/ontology#hasInstantiation> :_20201118115820159 . :_20201118115820159 a :Sample ; :size 4 ; :color "red" .',
  );
  expect(text).toContain('a record that has as instantiation the sample');
});
