// Bundles everything into dist, with ONNX Runtime's native files for this platform.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import * as z from 'zod/mini';
import { DIGESTS_FILE, modelDigests } from '../src/runtime/model-digests';
import { projectFile } from '../src/store/project-file';
import { storedFile } from '../src/store/stored-file';
import { largeJson } from './large-json';
import { copyNative, PLATFORMS, THIS_PLATFORM } from './native';
import { thirdPartyNotices } from './notices';
import { quickBuiltins } from './quick-builtins';
import { wordTables } from './word-tables';

/** The native binding cannot be bundled, so its `require` is pointed at the copy beside the bundle. */
const nativeBinding: Plugin = {
  name: 'native-binding',
  setup(builder) {
    builder.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const contents = source.replace(
        /require\(`\.\.\/bin\/[^`]*`\)/,
        "require('./native/onnxruntime_binding.node')",
      );
      if (contents === source) throw new Error(`${path} no longer loads its binding as the build expects.`);
      return { contents };
    });
  },
};

const common = {
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  outdir: 'dist',
  logLevel: 'warning',
  // Otherwise each such regular expression is compiled anew whenever it is reached.
  supported: { 'regexp-unicode-property-escapes': true },
} as const;
const forNode: BuildOptions = {
  ...common,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's other build loads its parts in a way that cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js', 'readable-stream': 'node:stream' },
  external: ['vscode', '*.node'],
  plugins: [nativeBinding, wordTables, largeJson, quickBuiltins],
};

async function main(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  const results = await Promise.all([
    build({ ...forNode, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
    build({
      ...forNode,
      entryPoints: {
        actions: 'src/cli/actions.ts',
        index: 'src/index.ts',
        worker: 'src/runtime/worker.ts',
        server: 'src/server/main.ts',
        extension: 'src/extension/extension.ts',
      },
    }),
    // For the sandbox in src/rdf/json-ld.
    build({
      ...forNode,
      entryPoints: { 'json-ld': 'src/rdf/json-ld/expansion.ts' },
      format: 'iife',
      globalName: 'expansion',
      external: ['rdf-canonize'],
    }),
    build({
      ...common,
      entryPoints: [
        { in: 'webview/main.ts', out: 'panel' },
        { in: 'webview/panel.css', out: 'panel' },
        { in: 'site/main.ts', out: 'site' },
        { in: 'site/site.css', out: 'site' },
      ],
      target: 'es2022',
    }),
  ]);
  chmodSync('dist/cli.js', 0o755);
  if (PLATFORMS.includes(THIS_PLATFORM)) copyNative(THIS_PLATFORM, 'dist/native');
  else console.warn(`ONNX Runtime has no build for ${THIS_PLATFORM}, so the models will not run.`);
  writeFileSync(`models/${DIGESTS_FILE}`, JSON.stringify(modelDigests('models')));
  for (const [name, schema] of Object.entries({ prose: storedFile, project: projectFile })) {
    writeFileSync(`dist/${name}.schema.json`, JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' })));
  }
  // In a process of its own, since bytecode holds only for the V8 options that it was made with.
  execFileSync(process.execPath, ['--require', 'tsx/cjs', 'scripts/save-bytecode.ts'], { stdio: 'ignore' });
  writeFileSync(
    'dist/THIRD-PARTY-NOTICES.txt',
    thirdPartyNotices(results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))),
  );
}

void main();
