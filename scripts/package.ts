// Packs the last build for the targets that are named, or for all.
import { packVsix, TARGETS } from './vsix';

async function main(named: string[]): Promise<void> {
  const unknown = named.find((target) => !TARGETS.includes(target));
  if (unknown) throw new Error(`There is no target ${unknown}. Choose among ${TARGETS.join(', ')}.`);
  for (const target of named.length > 0 ? named : TARGETS) console.log(await packVsix('.', target));
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
