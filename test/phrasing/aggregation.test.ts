import fc from 'fast-check';
import { expect, it } from 'vitest';
import { phrase } from '../../src/phrasing/phrase';
import { source } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';

/** The text for a plan whose facts are given by their objects. */
function planned(body, plan) {
  const { content, graph, lexicon } = source(MORE_PREFIXES + body);
  const { facts } = content.selectTogether(graph.triples);
  const sentences = phrase(
    plan.map((objects) => objects.map((object) => facts.find((fact) => fact.object.text === object))),
    lexicon,
    'en-US',
  );
  return sentences.map(({ text }) => text).join(' ');
}

const SPIRE =
  ':Spire a :Tower ; dbo:architect :Zoe ; dbo:owner :Acme ; dbo:floorCount 12 ; dbo:location :Leeds . :Zoe dbo:birthPlace :Porto .';

it.each([
  [[['Zoe', 'Porto']], 'Spire was designed by Zoe, who was born in Porto.'],
  [
    [['Zoe', 'Porto', 'Acme']],
    'Spire was designed by Zoe, who was born in Porto, and Spire is owned by Acme.',
  ],
  [
    [['Zoe', 'Porto'], ['Acme']],
    'Spire was designed by Zoe, who was born in Porto. The tower is owned by Acme.',
  ],
  [[['tower', 'Leeds', 'Acme']], 'Spire is a tower located in Leeds and owned by Acme.'],
  [[['tower', '12']], 'Spire is a tower with 12 floors.'],
  [
    [['Leeds'], ['Acme'], ['12'], ['Zoe']],
    'Spire is located in Leeds. It is owned by Acme. It has 12 floors. The tower was designed by Zoe.',
  ],
])('%j', (plan, text) => {
  expect(planned(SPIRE, plan)).toBe(text);
});

it('does not call one of several values the only one', () => {
  expect(planned(':Ann :sister :Bo, :Cy .', [['Bo']])).toBe("Ann's sisters include Bo.");
});

it('uses no pronoun that two people could claim', () => {
  const body = ':Al :gender "male" ; :knows :Bo ; :birthPlace :York . :Bo :gender "male" .';
  expect(planned(body, [['Bo'], ['York']])).toBe('Al knows Bo. Al was born in York.');
});

it('follows any plan, and its spans hold each value', () => {
  const { content, graph, lexicon } = source(MORE_PREFIXES + SPIRE);
  const { facts } = content.selectTogether(graph.triples);
  const breaks = fc.array(fc.boolean(), { minLength: facts.length, maxLength: facts.length });
  fc.assert(
    fc.property(fc.shuffledSubarray(facts, { minLength: facts.length }), breaks, (order, starts) => {
      const plan = [];
      order.forEach((fact, i) => (i === 0 || starts[i] ? plan.push([fact]) : plan.at(-1).push(fact)));
      const values = phrase(plan, lexicon, 'en-US').map(({ text, spans }) =>
        spans
          .filter(({ role }) => role === 'object')
          .map(({ start, end }) => text.slice(start, end).replace(/^a /, '')),
      );
      expect(values).toEqual(plan.map((own) => own.map((fact) => fact.object.text)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
