import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkText } from '../../src/describe/check-text';
import { Pieces } from '../../src/neural/pieces';
import { OnnxVerifier } from '../../src/runtime/onnx-verifier';
import { checked, codesOf, itFinds, rulesOnly } from '../support/checking';
import { source, writer } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';

const json = (name) => JSON.parse(readFileSync(`models/${name}.json`, 'utf8'));

it('the ONNX file computes what PyTorch did, at any length', async () => {
  const verifier = await OnnxVerifier.load('models');
  const probes = json('verifier.expected');
  expect(probes).toHaveLength(3);
  // Rounding to 8 bits enlarges the last digit's difference between two libraries.
  for (const { first, mean, ...input } of probes) {
    const odds = (await verifier.run(input)).map((one) => 1 / (1 + Math.exp(-one)));
    expect(odds[0]).toBeCloseTo(first, 1);
    expect(odds.reduce((a, b) => a + b) / odds.length).toBeCloseTo(mean, 1);
  }
});

it('pieces spell the text again, with a common word in one piece', () => {
  const file = json('pieces');
  const cut = (text) => new Pieces(file).idsOf(text).map((id) => file[id][0]);
  expect(cut('born in')).toEqual(['▁born', '▁in']);
  expect(cut('Zürich’s Quxvoth').join('')).toBe("▁Zurich's▁Quxvoth");
});

describe('wordings that the lexicon lacks', () => {
  itFinds(
    ':Ann_Lee :deathPlace :Bath ; :almaMater :Durham_College .',
    [
      ['Ann Lee, a graduate of Durham College, passed away in Bath.', ''],
      ['Ann Lee studied at Durham College and was born in Bath.', 'wrong-fact/relation'],
      ['Ann Lee studied at Durham College and did not pass away in Bath.', 'wrong-fact/relation'],
    ],
    writer,
  );

  itFinds(
    ':Ann :birthPlace :York ; :deathPlace :Bath . :Bo :birthPlace :Ely .',
    [['Ann was born in York. Bo was born in Ely and he died in Bath.', 'wrong-fact/subject']],
    writer,
  );

  it('stay unverified without the models', async () => {
    const result = await checked(':Ann :deathPlace :Bath .', 'Ann passed away in Bath.', rulesOnly);
    expect(codesOf(result)).toBe('unverified');
  });
});

/** The severities of the findings that have a place in the text. */
const objections = async (body, text) =>
  (await checked(body, text)).findings.flatMap((finding) => (finding.text ? finding.severity : []));

describe('a text in its own words', () => {
  const SULA = `:Sula a :Island ; :population 12480 ; :coastline "25000 m" ; :ferryOperator :Northline ; :hasAirport false ;
    rdfs:comment "A low island whose people live by fishing and weaving." .`;

  it.each([
    [
      SULA,
      'Sula is an island that is home to over 12,000 people. Its coast is 25 km long, and Northline runs the ferry.',
    ],
    [SULA, 'There is no airport on Sula. Fishing and weaving give its people a living.'],
    [':Fair :frequency "biennial" .', 'Fair takes place every two years.'],
    [':Ann :employer :Acme .', 'Ann has a job at Acme.'],
    [':Ann :formerEmployer :Acme .', 'Ann used to work for Acme.'],
    [':Cake :containsNuts false .', 'Cake is free of nuts.'],
  ])('is accepted where it is true: %#', async (body, text) => {
    expect(await objections(body, text)).toEqual([]);
  });

  it.each([
    [SULA, 'Sula is an island that is home to over 13,000 people.'],
    [SULA, 'The coast of Sula is 25 miles long.'],
    [SULA, 'Sula has an airport of its own.'],
    [SULA, 'Northline hopes to run the ferry of Sula.'],
    [SULA, 'Sula is a famous island with sandy beaches.'],
    [SULA, 'The people of Sula live by fishing and mining.'],
    [':Ann :parent :Bo .', "Bo is Ann's grandparent."],
    [':Ann :birthPlace :York .', 'Ann was born in New York.'],
    [':Ann :employer :Acme .', 'Ann used to work for Acme.'],
    [':Ann :employer :Acme .', 'Does Ann work for Acme?'],
    [':Acme :acquired :Bolt .', 'Acme plans to acquire Bolt.'],
    [':Ann :birthPlace :York .', 'Ann is a native of New York.'],
    [':Cake :containsNuts true .', 'Cake is free of nuts.'],
    [':Calm :dose "5 mg" .', 'The dose of Calm is 5 mcg.'],
  ])('gets one error where it is false: %#', async (body, text) => {
    expect(await objections(body, text)).toEqual(['error']);
  });

  it.each(['Bolt bought Acme.', 'Acme was taken over by Bolt.'])(
    'does not pass where a synonym turns a fact round: %s',
    async (text) => {
      expect(await objections(':Acme :acquired :Bolt .', text)).not.toEqual([]);
    },
  );

  it('has the added words marked', async () => {
    const text = 'Ann was born in York during a storm.';
    const [{ code, words }] = (await checked(':Ann :birthPlace :York .', text)).findings;
    expect([code, text.slice(words.start, words.end)]).toEqual(['unsupported-claim', 'during a storm']);
  });

  it('is not its own evidence where it is a comment of the data', async () => {
    const body = ':Ann :birthPlace :York ; rdfs:comment "Ann sailed around Peru." .';
    const own = source(MORE_PREFIXES + body, { all: true });
    const { findings } = await checkText(
      writer,
      own.varied({ ignored: own.graph.triples[1] }),
      'Ann sailed around Peru.',
    );
    expect(findings.map(({ severity }) => severity)).toContain('error');
  });
});
