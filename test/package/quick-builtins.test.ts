import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { withQuickBuiltins } from '../../scripts/quick-builtins';

function valueOf(code) {
  const { outputFiles } = buildSync({
    stdin: { contents: code, loader: 'ts', resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'built',
  });
  return new Function(`${outputFiles[0].text}; return built.default;`)();
}

it.each([
  '[1, , 3, undefined].flatMap((n, i, all) => (n === 1 ? [[n], , i] : all.length))',
  '[[1, [2, [3]]], , [4]]\n  // why\n  .flat(2)\n  .flatMap((n) => [n, n])\n  .flat()',
  "['abcde', 'abc', ''].map((text) => [text.startsWith('abcd'), text.startsWith('bcde', 1), !text.startsWith('')])",
  '[undefined, [[1]]].map((list) => [list?.flat(), list?.[0].flatMap((n) => n), (list ?? []).flat()])',
  `Object.entries({ ...JSON.parse('{"b": 1, "__proto__": 2}'), a: 3, b: 4 })`,
  '(({ a, ...rest }) => ({ ...rest, a }))({ a: 1, b: 2 })',
])('the build rewrites %j to the same effect', (expression) => {
  const source = `export default ${expression};`;
  const rewritten = withQuickBuiltins(source);
  expect(rewritten).not.toContain(expression);
  expect(rewritten.split('\n')).toHaveLength(source.split('\n').length);
  expect(valueOf(rewritten)).toStrictEqual(valueOf(source));
});
