// Writes a site into a folder. A list of what it wrote there keeps it from touching anything else.
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { writeAtomically, writing } from '../../store/atomic-write';
import { hashOf } from '../../store/hashing';
import { ASSETS, NO_OWN_STYLE } from './frame';
import { PAGE_FOLDER } from './site-map';

const LIST = '.rdf-prose-site.json';

/** By path, the hashes that a file of ours may have. It has two while a rebuild is under way. */
const listSchema = z.object({
  version: z.literal(1),
  files: z.record(
    z.string().check(z.regex(new RegExp(`^(${PAGE_FOLDER}/)?\\.?[\\w-][\\w.-]*$`))),
    z.array(z.string()),
  ),
});

export interface SiteReport {
  written: number;
  removed: number;
  /** The pages that the site no longer has, and that are kept because someone changed them. */
  kept: string[];
}

/** Version control may change the line endings. */
function digestOf(text: string): string {
  return hashOf(text.replaceAll('\r\n', '\n'));
}

function readList(path: string): Map<string, string[]> {
  if (!existsSync(path)) return new Map();
  try {
    return new Map(Object.entries(listSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).files));
  } catch (cause) {
    throw new Error(
      `${path} is damaged or from a newer release, so it is not known which files are the site's. Name an empty folder.`,
      { cause },
    );
  }
}

function saveList(path: string, files: ReadonlyMap<string, string[]>): void {
  const lines = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([file, digests]) => `    ${JSON.stringify(file)}: ${JSON.stringify(digests)}`);
  const text = `{\n  "version": 1,\n  "files": {\n${lines.join(',\n')}\n  }\n}\n`;
  if (!existsSync(path) || digestOf(readFileSync(path, 'utf8')) !== digestOf(text))
    writeAtomically(path, text);
}

/** Undefined for a file that is not there. A link or a folder has a digest that no file has. */
function digestAt(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? digestOf(readFileSync(path, 'utf8')) : '');
}

/**
 * Writes only the files that changed, and removes only those that it wrote itself. Throws, before it writes anything,
 * where a file that is not its own is in the way.
 */
export function writeSite(folder: string, files: ReadonlyMap<string, string>): SiteReport {
  const [pages, listPath] = [join(folder, PAGE_FOLDER), join(folder, LIST)];
  const linked = [pages, listPath].find((path) =>
    writing(folder, () => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink(),
  );
  if (linked)
    throw new Error(`${linked} is a link, and a site is not written through one. Name another folder.`);
  const list = readList(listPath);
  const wanted = new Map([...files].map(([file, text]) => [file, digestOf(text)]));
  const present = new Map(
    [...new Set([...files.keys(), ...list.keys()])].map((file) => [file, digestAt(join(folder, file))]),
  );
  const isForeign = (file: string): boolean =>
    present.get(file) !== undefined && !list.get(file)?.includes(present.get(file) ?? '');
  const isAuthors = (file: string): boolean =>
    isForeign(file) &&
    (file === '.nojekyll' || (file === ASSETS.ownStyle && files.get(file) === NO_OWN_STYLE));
  const changed = [...files.keys()].filter(
    (file) => present.get(file) !== wanted.get(file) && !isAuthors(file),
  );
  const obstacle = changed.find(isForeign);
  if (obstacle) {
    const what = list.has(obstacle)
      ? 'has been changed since the site was written'
      : 'was not written by RDF Prose';
    throw new Error(
      `${join(folder, obstacle)} ${what}, and an export does not replace it. Move it away, or name another folder.`,
    );
  }

  writing(pages, () => mkdirSync(pages, { recursive: true }));
  saveList(
    listPath,
    new Map([
      ...list,
      ...changed.map((file): [string, string[]] => [
        file,
        [...(list.get(file) ?? []), wanted.get(file) ?? ''],
      ]),
    ]),
  );
  const draft = `${listPath}.${process.pid}.tmp`;
  for (const file of changed)
    writing(join(folder, file), () => {
      writeFileSync(draft, files.get(file) ?? '', { flag: 'wx' });
      renameSync(draft, join(folder, file));
    });
  const old = [...list.keys()].filter((file) => !files.has(file) && present.get(file) !== undefined);
  const [kept, removed] = [old.filter(isForeign), old.filter((file) => !isForeign(file))];
  for (const file of removed) writing(join(folder, file), () => rmSync(join(folder, file)));
  saveList(
    listPath,
    new Map([
      ...[...wanted].map(([file, digest]): [string, string[]] => [file, [digest]]),
      ...kept.map((file): [string, string[]] => [file, list.get(file) ?? []]),
    ]),
  );
  return { written: changed.length, removed: removed.length, kept: kept.map((file) => join(folder, file)) };
}

/** For the user. */
export function siteSummary({ written, removed, kept }: SiteReport): string {
  const done =
    written + removed === 0
      ? 'The site is up to date.'
      : `Files written: ${written.toLocaleString('en')}; removed: ${removed.toLocaleString('en')}.`;
  return [
    done,
    ...kept.map((path) => `${path} is no longer part of the site, but has been changed, so it is kept.`),
  ].join(' ');
}
