import { expect, it } from 'vitest';
import { bestOf } from '../../src/write/candidates';
import { forModel } from '../../src/write/model-facts';
import { alternativesOf, rank } from '../../src/write/ranking';
import { readBack } from '../../src/neural/read-back';
import { rulesOnly } from '../support/checking';
import { described, source, writer } from '../support/describing';

function planned(body) {
  const opened = source(body);
  const { facts } = opened.content.selectTogether(opened.graph.triples);
  return { opened, facts, alternatives: alternativesOf([facts], opened)[0] };
}

it('the model reads a sentence of the grammar’s with slots for its names', () => {
  const { opened, facts, alternatives } = planned(':Redmill :founder :Ann_Lee .');
  const given = forModel(facts, opened, () => false);
  const items = readBack(alternatives[0], given);
  expect(items.map(({ word, slot }) => word ?? slot)).toEqual([0, 'was', 'founded', 'by', 1]);
});

it('the model finds the usual wording likelier', async () => {
  const { opened, alternatives } = planned(':Redmill :owner :Acme .');
  await rank([alternatives], opened, writer.models);
  const [usual, other] = alternatives;
  expect(usual.text).toBe('Redmill is owned by Acme.');
  expect(usual.likelihood).toBeGreaterThan(other.likelihood);
});

it('a wording that the model finds much likelier displaces the lexicon’s first', async () => {
  const { opened, alternatives } = planned(':Redmill :owner :Acme .');
  const picked = async (...likelihoods) => {
    const ranked = alternatives.map((one, i) => ({ ...one, likelihood: likelihoods[i] }));
    return (await bestOf([ranked], new Map(), rulesOnly.judgeFor(opened)))[0];
  };
  expect(await picked(-2, -3)).toEqual({ engine: 'grammar', pickedFrom: 2 });
  expect(await picked(-20, -1)).toEqual({
    engine: 'grammar',
    reworded: 'http://ex.org/owner',
    pickedFrom: 2,
  });
});

it('only a sentence with several wordings counts as picked, and only under auto', async () => {
  const pickedFrom = async (body, engine) =>
    (await described(body, { engine })).descriptions[0].sentences[0].pickedFrom;
  expect(await pickedFrom(':Redmill :owner :Acme .', 'auto')).toBe(2);
  expect(await pickedFrom(':Redmill :owner :Acme .', 'grammar')).toBeUndefined();
  expect(await pickedFrom(':Redmill a :Company .', 'auto')).toBeUndefined();
});

it('a verb that does not suit the subject’s sort is no alternative', () => {
  const { alternatives } = planned(
    ':Ann a :Person ; <http://purl.org/dc/terms/subject> :Poets ; <http://dbpedia.org/ontology/instrument> :Harp .',
  );
  const texts = alternatives.map(({ text }) => text).join(' ');
  expect(texts).toMatch(/plays Harp/);
  expect(texts).not.toMatch(/about|features/);
});
