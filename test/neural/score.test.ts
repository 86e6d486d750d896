import { expect, it, onTestFinished } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { FLOOR } from '../../src/neural/score';
import { writer } from '../support/describing';

const entity = (text) => ({ key: text, text, kind: 'name' });
const items = (text) =>
  text.split(' ').map((word) => (/^\d$/.test(word) ? { slot: Number(word) } : { word }));
const job = (predicate, ...texts) => ({
  plan: [[{ subject: entity('Ada'), predicate, object: entity('York') }]],
  wordings: texts.map(items),
});

const BORN = job('birth place', '0 was born in 1', '0 born was 1 in', '0 was born in', '0 was qqq born in 1');

it('ranks a sound wording above a garbled one, an unfinished one and one with a word that it lacks', async () => {
  const [[sound, garbled, unfinished, unknown]] = await writer.models.score([BORN]);
  expect(sound).toBeGreaterThan(-5);
  expect(Math.max(garbled, unfinished)).toBeLessThan(sound - 5);
  expect(unknown).toBeLessThan(Math.log(FLOOR));
  expect(unknown).toBeGreaterThan(3 * Math.log(FLOOR));
});

it('counts a word that can only be copied', async () => {
  const [[copied]] = await writer.models.score([job('spinnaker', 'the spinnaker of 0 is 1')]);
  expect(copied).toBeGreaterThan(-8);
});

it('scores exactly alike alone, in a batch and in a child process', async () => {
  const { models } = createWriter({ device: 'cpu', runIn: 'child-process' });
  onTestFinished(() => models.runtime.dispose());
  const [alone] = await writer.models.score([BORN]);
  const long = job('home town', '0 is from 1');
  long.plan[0].push(
    ...['Ely', 'Rye', 'Bath', 'Hull'].map((town) => ({ ...long.plan[0][0], object: entity(town) })),
  );
  const [, inBatch, none] = await models.score([long, BORN, job('owner'), job('home', '0 is from 1')]);
  expect(inBatch).toEqual(alone);
  expect(none).toEqual([]);
});
