import { describe, expect, it } from 'vitest';
import { bestOf } from '../../src/write/candidates';
import { checkEachOwn } from '../../src/write/own-check';
import { fill } from '../../src/write/pattern';
import { alternativesOf } from '../../src/write/ranking';
import { select } from '../../src/outline/select';
import { rulesOnly } from '../support/checking';
import { described, source, textOf, writer } from '../support/describing';

/** What `auto` makes of a plan, where the model proposes `texts`, one for each sentence or none. */
async function chosen(body, sizes, texts) {
  const opened = source(body);
  const order = (fact) => fact.triples[0].index;
  const facts = opened.content.selectTogether(opened.graph.triples).facts.sort((a, b) => order(a) - order(b));
  const plan = sizes.map((size) => facts.splice(0, size));
  const proposal = (text, own) => ({
    text,
    facts: own,
    engine: 'dualenc',
    pattern: { engine: 'dualenc', items: [], phrased: true },
    spans: own.flatMap((fact, number) =>
      ['subject', 'object'].flatMap((role) => {
        const start = text.indexOf(fact[role].text);
        return start < 0 ? [] : { fact: number, role, start, end: start + fact[role].text.length };
      }),
    ),
  });
  const proposals = new Map(plan.flatMap((own, i) => (texts[i] ? [[own, [proposal(texts[i], own)]]] : [])));
  const judge = rulesOnly.judgeFor(opened);
  const patterns = await bestOf(alternativesOf(plan, opened), proposals, judge);
  // A model's pattern is written out as the text that was proposed.
  const models = { writeOut: () => proposals.get(plan[patterns.findIndex(({ items }) => items)])[0] };
  return checkEachOwn(fill(plan, patterns, opened, models), judge);
}

const MILL = ':Redmill :founder :Ann_Lee ; :owner :Acme .';
const BOUGHT = ':Redmill :acquiredBy :Ann_Lee ; :owner :Acme .';

describe("a model's sentence", () => {
  it('is taken where it is true and reads better', async () => {
    const text = 'Redmill, acquired by Ann Lee, is owned by Acme.';
    expect(await chosen(BOUGHT, [2], [text])).toMatchObject([{ text, engine: 'dualenc' }]);
  });

  it.each([
    ['another relation', 'Redmill, built by Ann Lee, is owned by Acme.'],
    ['another subject', 'Ann Lee, owned by Acme, acquired Redmill.'],
    ['a turned fact', 'Redmill, acquired by Ann Lee, owns Acme.'],
    ['a fact left out', 'Redmill is owned by Acme.'],
    ['a doubled word', 'Redmill, acquired by Ann Lee, is is owned by Acme.'],
    ['a wrong article', 'Redmill, acquired by an Ann Lee, is owned by Acme.'],
    ['a missing article', 'Owner of Redmill is Acme, acquired by Ann Lee.'],
    ['a comma splice', 'Redmill, acquired by Ann Lee, it is owned by Acme.'],
    ['an unpaired comma', 'Redmill, acquired by Ann Lee is owned by Acme.'],
  ])('gives way to the grammar for %s', async (_, text) => {
    const [sentence] = await chosen(BOUGHT, [2], [text]);
    expect(sentence.engine).toBe('grammar');
    expect(sentence.judgements.map(({ verdict }) => verdict)).toEqual(['confirmed', 'confirmed']);
  });

  it('gives way to the grammar for a run of three values', async () => {
    const [{ text }] = await chosen(
      ':Redmill :founder :Ann_Lee, :Bo_Diaz, :Cy_Rao .',
      [3],
      ['Redmill was founded by Ann Lee and Bo Diaz, Cy Rao.'],
    );
    expect(text).toBe('Redmill was founded by Ann Lee, Bo Diaz, and Cy Rao.');
  });

  it('may not trade a verb for "its X is Y", though that is shorter', async () => {
    const geo = 'http://www.w3.org/2003/01/geo/wgs84_pos#';
    const body = `:Ogden a :ParkingSite ; :operator :Acme ; :type :Surface_Car_Park ; :hasAddress :Mill_Lane ;
      <${geo}lat> "53.47" ; <${geo}long> "-2.24" .`;
    expect(textOf(await described(body))).toBe(textOf(await described(body, { engine: 'grammar' })));
  });

  it('may not guess a gender, but may use one that the data gives', async () => {
    const body = ':Sam :birthPlace :York ; :deathPlace :Bath';
    const texts = [undefined, 'He died in Bath.'];
    expect((await chosen(`${body} .`, [1, 1], texts))[1].text).toBe('Sam died in Bath.');
    expect((await chosen(`${body} ; :gender "male" .`, [1, 1], texts))[1].text).toBe('He died in Bath.');
  });

  it('may not call a company "who"', async () => {
    const body = ':Redmill :owner :Acme . :Acme :founder :Ann_Lee ; a :Company .';
    const [{ text }] = await chosen(body, [2], ['Redmill is owned by Acme, who was founded by Ann Lee.']);
    expect(text).toBe('Redmill is owned by Acme, which was founded by Ann Lee.');
  });

  it('may not open with a pronoun that points at something else', async () => {
    const body = ':Redmill a :Company ; :owner :Acme . :Acme :founder :Ann_Lee ; a :Company .';
    const [, second] = await chosen(body, [2, 1], [undefined, 'It was founded by Ann Lee.']);
    expect(second.text).toBe('Acme was founded by Ann Lee.');
  });
});

it('auto is the default, and all that it writes is confirmed', async () => {
  const body = `${MILL} :Redmill a :Company ; :spinnakerLuffTension 14 ; :location :Leeds .`;
  const result = await described(body);
  expect(result).toEqual(await described(body, { engine: 'auto' }));
  expect(result.facts.map(({ verdict }) => verdict)).toEqual(Array(5).fill('confirmed'));
});

describe('for authors', () => {
  const opened = source(':Redmill a :Company ; :founder :Ann_Lee ; :owner :Acme .');
  const facts = select(opened.content, opened.subjects()[0]).facts.filter(
    ({ predicate }) => predicate === 'owner',
  );

  it('a typed sentence may lean on the text before it, and say what else the data has', async () => {
    const { judgements, remarks } = await writer.judge(
      opened,
      facts,
      'It was founded by Ann Lee and is owned by Acme.',
      { before: 'Redmill is a company.' },
    );
    expect([judgements[0].verdict, remarks]).toEqual(['confirmed', []]);
  });

  it('the other wordings differ, and each is confirmed', async () => {
    const all = await writer.wordingsOf(opened, facts);
    expect(new Set(all.map(({ text }) => text)).size).toBe(all.length);
    expect(all.length).toBeGreaterThan(1);
    for (const { judgements } of all) expect(judgements[0].verdict).toBe('confirmed');
  });
});
