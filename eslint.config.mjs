import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports point one way: each folder of `src` may import only the folders listed for it. */
const core = [
  'rdf',
  'markup',
  'content',
  'outline',
  'lexicon',
  'neural',
  'plan',
  'phrasing',
  'runtime',
  'check',
  'styles',
  'write',
  'store',
];
const layers = {
  rdf: [],
  grammar: [],
  markup: [],
  content: ['rdf', 'markup'],
  outline: ['rdf', 'content'],
  lexicon: ['rdf', 'content', 'grammar'],
  phrasing: ['rdf', 'content', 'outline', 'lexicon', 'grammar'],
  neural: ['content', 'lexicon'],
  plan: ['content', 'outline', 'neural'],
  runtime: ['content', 'lexicon', 'neural', 'plan'],
  check: ['content', 'lexicon', 'phrasing', 'neural'],
  styles: ['rdf', 'content', 'grammar', 'phrasing', 'check'],
  write: ['rdf', 'content', 'lexicon', 'neural', 'plan', 'phrasing', 'runtime', 'check', 'styles'],
  store: ['rdf', 'content', 'outline', 'lexicon', 'styles'],
  describe: core,
  export: ['rdf', 'markup', 'store', 'describe'],
  diff: ['rdf', 'markup', 'content', 'grammar', 'phrasing', 'styles', 'store', 'describe', 'export'],
  protocol: ['rdf', 'markup', 'runtime', 'store', 'describe', 'export'],
  server: [...core, 'describe', 'export', 'diff', 'protocol'],
  cli: ['rdf', 'runtime', 'store', 'describe', 'export', 'diff', 'grammar'],
  extension: ['protocol', 'server', 'store', 'export'],
};

const layerRules = Object.entries(layers).map(([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths:
          folder === 'extension' ? [] : [{ name: 'vscode', message: 'Only src/extension knows VS Code.' }],
        patterns: Object.keys(layers)
          .filter((other) => other !== folder && !allowed.includes(other))
          .map((other) => ({
            regex: `^(\\.\\./)+${other}(/|$)`,
            message: `src/${folder} may not import src/${other}: see docs/architecture.md.`,
          })),
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{src,tools,webview,site,bench,scripts,models}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
);
