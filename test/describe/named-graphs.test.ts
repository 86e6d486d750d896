import { describe, expect, it } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { LiveSource } from '../../src/describe/live-source';
import { sourceOf } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { render } from '../../src/export/render';
import { textOf, writer } from '../support/describing';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';

const grammar = createWriter({ models: false });
const HEAD = PREFIXES + MORE_PREFIXES;
const described = (body, using = grammar) =>
  describeSource(using, sourceOf({ text: HEAD + body, file: '/data/a.trig' }));
const warnings = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'hint').map(({ code }) => code);

describe('named graphs', () => {
  it('are described together', async () => {
    const result = await described(
      ':g { :Ann :birthPlace :York ; :knows :Bo } :h { :Ann :birthPlace :York ; :knows :Cy }',
    );
    expect(textOf(result)).toBe('Born in York, Ann knows Bo and Cy.');
    expect(result.triples[0].graphs).toEqual(['<http://ex.org/g>', '<http://ex.org/h>']);
    expect(warnings(result)).toEqual([]);
  });

  it.each([grammar, writer])('give each disputed value its graph (%#)', async (using) => {
    const result = await described(
      ':census2020 { :Sula :population 240 } :g2 { :Sula :population 260 } :Sula :population 99 .',
      using,
    );
    for (const words of [
      '240 (according to Census 2020)',
      '260 (according to the graph “g2”)',
      '99 (according to the default graph)',
    ])
      expect(textOf(result)).toContain(words);
    expect(warnings(result)).toEqual(['graphs-disagree']);
  });

  it('do not disagree over a translation, a spelling of a number, or a longer list', async () => {
    const result = await described(`:g { :a rdfs:label "Cat"@en ; :legs 4 ; :author :Ann }
      :h { :a rdfs:label "Kat"@nl ; :legs 4.0 ; :author :Ann, :Bo }`);
    expect(warnings(result)).toEqual([]);
    expect(textOf(result)).not.toContain('according');
  });

  it('keep their values apart in a table, in a quotation and inside a folded node', async () => {
    const rows = [1, 2, 3, 4, 5, 6].map((n) => `:g { :m${n} a :Reading ; :level ${n} }`).join('\n');
    const text = await render(
      [
        await described(
          `${rows} :h { :m1 :level 9 . _:size :value 7 . :Box s:description "Red." } :g { :Box :size _:size ; s:description "Blue." . _:size :value 5 }`,
        ),
      ],
      'text',
    );
    for (const words of [
      /1 \(according to the graph “g”\)/,
      /9 \(according to the graph “h”\)/,
      /According to the graph “h”: Red/,
      /5 \(according to the graph “g”\)/,
    ])
      expect(text).toMatch(words);
  });

  it.each([
    [
      ':g { :Ann :birthPlace :York }',
      'The statement that Ann was born in York was derived from Parish Register.',
    ],
    [
      ':g { :Ann :birthPlace :York ; :age 9 . :Bo :age 7 }',
      /^Statements about Ann and Bo: .*derived from Parish Register/,
    ],
  ])('say of the content of %s what is said of its name', async (graph, expected) => {
    const { descriptions } = await described(`${graph} :g prov:wasDerivedFrom :ParishRegister .`);
    const { title, sentences } = descriptions.find(({ subject }) => subject === '<http://ex.org/g>');
    expect(`${title}: ${sentences[0].text}`).toMatch(expected);
  });

  it('keep the name of a thing that names its own graph', async () => {
    expect(textOf(await described(':Ann { :Ann :birthPlace :York ; :age 9 }'))).toBe(
      'Born in York, Ann is aged 9.',
    );
  });

  it('follow an edit that moves a triple to another graph', async () => {
    const live = new LiveSource('/data/a.trig', () => 'trig');
    const textFor = async (name) =>
      textOf(
        await describeSource(
          grammar,
          live.sourceOf(`${HEAD}:g {\n:a :level 1 .\n}\n${name} {\n:a :level 2 .\n}\n`),
        ),
      );
    expect(await textFor(':g')).not.toContain('according');
    expect(await textFor(':h')).toContain('according');
    expect(await textFor(':g')).not.toContain('according');
  });
});
