import { describe, expect, it } from 'vitest';
import { render } from '../../src';
import { checked, codesOf, itFinds, rulesOnly } from '../support/checking';
import { described } from '../support/describing';

const ANN = ':Ann :birthPlace :York ; :child :Bo, :Cy .';

describe('Markdown', () => {
  itFinds(ANN, [
    [
      "# Ann's Long Life\n\n**Ann** was born in\n[York](https://a.example/Leeds). Her children are _Bo_ and Cy.",
      '',
    ],
    ["Ann was born in York. Ann's children are:\n\n- Bo\n- Cy\n", ''],
    [
      "---\ntitle: Peru 1931\n---\nAnn was born in York.\n\n```\nAnn died in 1950.\n```\n<!-- Ann is 12. -->\n\nAnn's children are Bo and Cy.",
      '',
    ],
    [
      "- [Other people](#other)\n\nAnn was born in York. Ann's children are:\n\n- [Bo](#bo)\n- [Cy](#cy)\n",
      '',
    ],
    ["Ann was born in York.\r\n\r\nAnn's children are Bo and Cy.\r\n", ''],
  ]);

  it('places a finding in the document', async () => {
    const { findings } = await checked(
      ANN,
      "# Ann\n\nAnn's children are [Bo](#bo) and Cy.\n> She has *12* cats. Ann was born in York.",
      rulesOnly,
    );
    expect(findings.map(({ text }) => text.range)).toEqual([
      { line: 4, column: 12, endLine: 4, endColumn: 14 },
    ]);
  });

  itFinds(':Ann_Lee a :Person ; :givenName "Ann" ; :birthPlace :York ; rdfs:label "Ann Lee" .', [
    ['# Ann Lee of York\n\nAnn Lee is a person whose given name is Ann. Ann was born in York.', ''],
  ]);

  it.each([
    ':dependsOn a owl:ObjectProperty ; rdfs:label "depends on" ; rdfs:domain :Part . :Pump a :Part ; :dependsOn :Motor .',
    ':P195i_had_presence a owl:ObjectProperty ; rdfs:label "had presence" ; rdfs:domain :Ship .',
  ])('an export of an ontology says its own data: %s', async (body) => {
    const document = await render([await described(body, { engine: 'grammar' })], 'markdown');
    expect(codesOf(await checked(body, document, rulesOnly))).toBe('');
  });

  it('an export says its own data', async () => {
    const body = `${ANN} :Bo a :Pilot ; :birthDate "1930-01-02"^^xsd:date ; rdfs:comment "Flew to Peru." .`;
    const document = await render([await described(body, { engine: 'grammar' })], 'markdown', {
      title: 'People',
      contents: true,
    });
    expect(codesOf(await checked(body, document, rulesOnly))).toBe('');
  });
});

describe('tables', () => {
  const ISLES =
    ':Sula :area "12 km²" ; :harbor :Oban ; :isInhabited true . :Rona :area "9 km²" ; :harbor :Uig ; :isInhabited false .';
  const table = (...rows) => `| Island | Area (km²) | Harbor | Inhabited |\n|-|-|-|-|\n${rows.join('\n')}\n`;
  const RONA = '| Rona | 9 | Uig | No |';
  itFinds(ISLES, [
    [table('| Sula | 12 | Oban | Yes |', RONA), ''],
    [table('| Sula | 21 | Oban | Yes |', RONA), 'wrong-fact/value'],
    [table('| Sula | 12 | Uig | Yes |', RONA), 'wrong-fact/value'],
    [table('| Sula | 12 | Oban | No |', RONA), 'wrong-fact/relation'],
    [table('| Sula | 12 | – | Yes |', RONA), 'missing-fact'],
    [
      '| | Sula | Rona |\n|-|-|-|\n| Area | 12 km² | 9 km² |\n| Harbor | Oban | Uig |\n| Inhabited | yes | no |',
      '',
    ],
  ]);
  itFinds(':Sula :area "12 km²" ; :harbor :Oban .', [
    ['# Sula\n\n| Property | Value |\n|-|-|\n| Area | 12 km² |\n| Harbor | Oban |', ''],
    ['# Sula\n\n| Property | Value |\n|-|-|\n| Area | 12 acres |\n| Harbor | Oban |', 'wrong-fact/value'],
  ]);

  it('marks the wrong cell', async () => {
    const { findings } = await checked(ISLES, table('| Sula | 12 | Uig | Yes |', RONA), rulesOnly);
    expect(findings.map(({ text }) => text.range)).toEqual([
      { line: 3, column: 15, endLine: 3, endColumn: 18 },
    ]);
  });
});
