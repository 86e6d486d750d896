import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Pieces } from '../../src/neural/pieces';
import { OnnxVerifier } from '../../src/runtime/onnx-verifier';
import { checked, codesOf, itFinds, rulesOnly } from '../support/checking';
import { writer } from '../support/describing';

const json = (name) => JSON.parse(readFileSync(`models/${name}.json`, 'utf8'));

it('the ONNX file computes what PyTorch did, at any length', async () => {
  const verifier = await OnnxVerifier.load('models');
  const probes = json('verifier.expected');
  expect(probes).toHaveLength(3);
  // Rounding to 8 bits enlarges the last digit's difference between two libraries.
  for (const { ids, holds } of probes) expect(await verifier.run(ids)).toBeCloseTo(holds, 1.5);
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
