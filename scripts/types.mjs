// Makes one file of tsc's declarations, which hold every internal type and import packages that users lack.
import { mkdirSync, writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

const [types] = generateDtsBundle(
  [{ filePath: '.cache/types/index.d.ts', output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: 'tsconfig.types.json' },
);
mkdirSync('dist/types', { recursive: true });
writeFileSync('dist/types/index.d.ts', types);
