// A large data file costs tens of milliseconds at each start if it is bundled as an object literal. It is bundled as
// text instead, and each of its top-level members is parsed when it is first used.
import { readFileSync, statSync } from 'node:fs';
import type { Plugin } from 'esbuild';

const LEAST_BYTES = 100_000;

function moduleFor(path: string): string {
  const members = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as object).map(([name, value]) => {
    const [key, json] = [JSON.stringify(name), JSON.stringify(JSON.stringify(value))];
    return `get ${key}() { return (parsed[${key}] ??= JSON.parse(${json})); }`;
  });
  return `const parsed = {}; export default { ${members.join(', ')} };`;
}

export const largeJson: Plugin = {
  name: 'large-json',
  setup(builder) {
    builder.onLoad({ filter: /\.json$/ }, ({ path }) =>
      path.includes('node_modules') || statSync(path).size < LEAST_BYTES
        ? undefined
        : { contents: moduleFor(path) },
    );
  },
};
