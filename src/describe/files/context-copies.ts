import { getNodeValue } from 'jsonc-parser';
import type { ContextLoader } from '../../rdf/json-ld/contexts';
import { parseJson, valueUnder } from '../../rdf/json-ld/json-tree';
import { Lines } from '../../rdf/lines';
import type { ReadError } from '../../rdf/graph';
import { looseIri } from '../../rdf/vocabulary';
import type { Fence } from '../../store/fence';
import type { Project } from '../../store/project-file';
import { localPathOf, readNamedFile, stampOf } from './named-files';

/** Where the contexts that a JSON-LD text names may be found. */
export interface ContextSources {
  /** Contexts by their addresses. */
  given?: Readonly<Record<string, object>>;
  project?: Project;
  /** The text is a file, so it may name another by a relative address. */
  isOnDisk?: boolean;
  fence?: Fence;
}

function entryFor<T>(address: string, entries: Iterable<[string, T]>): T | undefined {
  const alike = [...entries].filter(([key]) => looseIri(key) === looseIri(address));
  return (alike.find(([key]) => key === address) ?? alike[0])?.[1];
}

/** The path that a project names for a context. */
export function copyOf(address: string, project: Project | undefined): string | undefined {
  return entryFor(address, project?.contexts ?? []);
}

/** Throws where a text is no context. `name` is for the message. */
export function checkedContext(text: string, name: string): string {
  const errors: ReadError[] = [];
  const root = parseJson(text, errors, () => undefined);
  if (errors[0])
    throw new Error(`${name}, line ${new Lines(text).lineAt(errors[0].start)}: ${errors[0].message}`);
  const context = valueUnder(root, '@context');
  if (!context) throw new Error(`${name} has no "@context".`);
  return JSON.stringify({ '@context': getNodeValue(context) as unknown });
}

export function contextLoader({ given = {}, project, isOnDisk, fence }: ContextSources): ContextLoader {
  return (address) => {
    const context = entryFor(address, Object.entries(given));
    if (context) return JSON.stringify('@context' in context ? context : { '@context': context });
    const path = copyOf(address, project) ?? (isOnDisk ? localPathOf(address) : undefined);
    return path === undefined ? undefined : checkedContext(readNamedFile(path, fence), path);
  };
}

/** Changes when one of a project's local copies does. */
export function contextsStamp(project: Project | undefined, fence?: Fence): string {
  return [...(project?.contexts ?? [])]
    .map(([address, path]) => `${address} ${stampOf(path, fence)}`)
    .join('\n');
}
