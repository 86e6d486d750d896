import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  homepage?: string;
  author?: string | { name: string };
}

/** Some npm packages lack these. ONNX Runtime's first two are from its Python package of the same version. */
const UNSHIPPED: Record<string, string[]> = {
  '@rubensworks/saxes': ['saxes.txt'],
  'onnxruntime-common': ['onnxruntime.txt'],
  'onnxruntime-node': ['onnxruntime.txt', 'onnxruntime-third-party.txt', 'onnxruntime-windows.txt'],
};

/** For a package that names its licence and leaves the text out. */
function standardText({ name, license, author = `the authors of ${name}` }: Manifest): string {
  if (license !== 'MIT') throw new Error(`${name} comes without its licence. Add it to scripts/licences.`);
  const holder = typeof author === 'string' ? author : author.name;
  return readFileSync('LICENSE', 'utf8').replace(/^[^]*?Copyright .*/, () => `Copyright (c) ${holder}`);
}

/** The licences of the packages whose files went into a bundle. */
export function thirdPartyNotices(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const { name, version, license = '', homepage = '' } = manifest;
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    texts.push(
      ...(UNSHIPPED[name] ?? []).map((file) => readFileSync(join('scripts/licences', file), 'utf8')),
    );
    if (texts.length === 0) texts.push(standardText(manifest));
    return [`${name} ${version} (${license}) ${homepage}`, ...texts].join('\n\n');
  });
  return notices.join(`\n\n${'='.repeat(80)}\n\n`);
}
