import { expect, it } from 'vitest';
import { parseFrame } from '../../src/lexicon/frame';
import { Lexicon } from '../../src/lexicon/lexicon';
import { phrase } from '../../src/phrasing/phrase';
import { source } from '../support/describing';

const WORDINGS = {
  founder: '{object} founded {subject}',
  staff: '{object} reports to {subject}',
  supplier: '{subject} buys from {object}',
  site: '{subject} is located in {object}',
  visits: '(S (NP {subject}) (ADVP (RB seldom)) (VP (VBZ visits) (NP {object})))',
  boss: "(S (NP (NP {subject} (POS 's)) (NN boss)) (VP (VBZ lives) (PP (IN in) (NP {object}))))",
  tuner: '(S (NP {object}) (VP (VBD frobbed) (PRT (RP over)) (NP {subject})))',
};

/** The sentences for a plan whose facts are given by their objects. */
function planned(body, plan) {
  const { content, graph } = source(body);
  const { facts } = content.selectTogether(graph.triples);
  const entries = facts.flatMap(({ triples: [{ predicate }] }) => {
    const say = WORDINGS[predicate.value.split(/[/#]/).at(-1)];
    return say ? [[predicate.value, { say: [say] }]] : [];
  });
  const own = plan.map((objects) => objects.map((text) => facts.find(({ object }) => object.text === text)));
  return phrase(own, new Lexicon(new Map(entries)), 'en-US');
}

const MILL =
  ':Mill a :Factory ; :founder :Ann ; :staff :Bo, :Cy ; :site :York ; :supplier :Acme ; :visits :Ely ; :boss :Bath . :Acme :staff :Di .';

it.each([
  [[['Ann']], 'Ann founded Mill.'],
  [[['factory', 'Ann']], 'Mill is a factory founded by Ann.'],
  [[['York'], ['Bo', 'Cy']], 'Mill is located in York. Bo and Cy report to it.'],
  [[['Acme', 'Di']], 'Mill buys from Acme, which Di reports to.'],
  [[['Ely', 'York']], 'Mill seldom visits Ely and is located in York.'],
  [[['Bath']], 'The boss of Mill lives in Bath.'],
])('%j', (plan, text) => {
  expect(
    planned(MILL, plan)
      .map((one) => one.text)
      .join(' '),
  ).toBe(text);
});

it.each([
  [['factory', 'Ann'], { subject: 'Mill', predicate: 'founded by', object: 'Ann' }],
  [['Acme', 'Di'], { subject: 'which', predicate: 'reports to', object: 'Di' }],
])('traces the words of a turned clause: %j', (objects, expected) => {
  const [{ text, spans }] = planned(MILL, [objects]);
  const own = spans
    .filter(({ fact }) => fact === 1)
    .map(({ role, start, end }) => [role, text.slice(start, end)]);
  expect(Object.fromEntries(own)).toEqual(expected);
});

it('takes the verb, its voice and its particle from a tree', () => {
  expect(parseFrame(WORDINGS.tuner).syntax.verb).toMatchObject({ tense: 'past', particle: 'over' });
  const tree = (tag) => `(S (NP {subject}) (VP (VBZ is) (XP (${tag} limited) (PP (TO to) (NP {object})))))`;
  expect(['VBN', 'JJ'].map((tag) => parseFrame(tree(tag)).syntax.verb.lex)).toEqual(['limit', 'be']);
});
