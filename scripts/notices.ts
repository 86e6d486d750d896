import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  homepage?: string;
}

/** The licences of the packages whose files went into a bundle. */
export function thirdPartyNotices(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const {
      name,
      version,
      license = '',
      homepage = '',
    } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    // ONNX Runtime's packages ship without their licence file.
    if (name.startsWith('onnxruntime'))
      texts.push(
        readFileSync('LICENSE', 'utf8').replace(/^[^]*?Copyright .*/, 'Copyright (c) Microsoft Corporation'),
      );
    return [`${name} ${version} (${license}) ${homepage}`, ...texts].join('\n\n');
  });
  return notices.join(`\n\n${'='.repeat(80)}\n\n`);
}
