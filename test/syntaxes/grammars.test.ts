import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import manifest from '../../package.json';

let registry;
beforeAll(async () => {
  await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
  registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) =>
      JSON.parse(
        readFileSync(manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope).path, 'utf8'),
      ),
  });
});

/** Each token that has a scope, as "text=scope" without the language. */
async function tokens(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  let stack = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const result = grammar.tokenizeLine(line, stack);
    stack = result.ruleStack;
    const scoped = result.tokens.filter(({ scopes }) => scopes.length > 1);
    return scoped.map(
      ({ startIndex, endIndex, scopes }) =>
        `${line.slice(startIndex, endIndex)}=${scopes.at(-1).replace(`.${language}`, '')}`,
    );
  });
}

it.each([
  [
    'turtle',
    '@prefix ex: <http://e/#x> . # note',
    [
      '@prefix=keyword.control.directive',
      'ex:=entity.name.namespace',
      '<http://e/#x>=entity.name.type.iri',
      '# note=comment.line.number-sign',
    ],
  ],
  ['turtle', 'prefix base: <x>', ['prefix=keyword.control.directive', 'base:=entity.name.namespace']],
  [
    'turtle',
    'a:b a :c.d.',
    [
      'a:=entity.name.namespace',
      'a=keyword.other.type',
      'c.d=variable.other.local-name',
      '.=punctuation.separator',
    ],
  ],
  [
    'turtle',
    ':é :p -1.5e3, 2., true',
    [
      'é=variable.other.local-name',
      '-1.5e3=constant.numeric',
      '2=constant.numeric',
      'true=constant.language.boolean',
    ],
  ],
  [
    'turtle',
    '"a#b\\"\\q"@en--ltr',
    [
      'a#b=string.quoted.double',
      '\\"=constant.character.escape',
      '\\q=invalid.illegal.escape',
      '@en--ltr=storage.type.language',
    ],
  ],
  ['turtle', '"""one\n# two"""^^:t', ['# two=string.quoted.triple', '^^=keyword.operator.datatype']],
  ['turtle', '"open\n_:b', ['_:b=variable.other.blank-node']],
  [
    'turtle',
    '<< <a> <b> <c> ~ :r >> {| |}',
    [
      '<<=keyword.operator.triple',
      '<a>=entity.name.type.iri',
      '~=keyword.operator.triple',
      '|}=keyword.operator.triple',
    ],
  ],
  [
    'ntriples',
    '_:a <p:q> <<( _:b <p:q> "x"@en )>> . # c',
    [
      '_:a=variable.other.blank-node',
      '<<(=keyword.operator.triple',
      'x=string.quoted.double',
      '# c=comment.line.number-sign',
    ],
  ],
])('%s: %s', async (language, text, expected) => {
  expect(await tokens(language, text)).toEqual(expect.arrayContaining(expected));
});

it('gives N-Triples none of Turtle’s abbreviations', async () => {
  expect(await tokens('ntriples', 'ex:a a 1 ;')).toEqual([]);
});

it('configures comments and quotes for each language of its own', () => {
  for (const { configuration } of manifest.contributes.languages.filter(({ id }) => id !== 'xml')) {
    expect(JSON.parse(readFileSync(configuration, 'utf8'))).toMatchObject({
      comments: { lineComment: '#' },
      surroundingPairs: expect.arrayContaining([['"', '"']]),
    });
  }
});
