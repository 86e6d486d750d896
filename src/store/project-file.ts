import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import * as z from 'zod/mini';
import { OBJECT_KINDS, TOPICS } from '../content/meaning';
import { parseFrame, WordingError } from '../lexicon/frame';
import type { EntryData } from '../lexicon/lexicon';
import { decode } from '../rdf/decode';
import { Lines, type Range } from '../rdf/lines';
import { systemCause } from './atomic-write';
import type { Fence } from './fence';
import { conflictsIn } from './merge-conflict';
import { unknownKey } from './project-keys';
import { linkTarget } from './sidecar';

export const PROJECT_FILE = 'rdf-prose.json';

const wordings = z.union([z.string(), z.array(z.string()).check(z.minLength(1))]);
const phrase = z.union([
  wordings,
  z.looseObject({
    say: wordings,
    object: z.optional(z.enum(OBJECT_KINDS)),
    topic: z.optional(z.enum(TOPICS)),
  }),
]);
export const languageTags = z.array(z.string().check(z.regex(/^[a-z]{2,8}(-[a-z\d]{1,8})*$/i)));
const fields = {
  locale: z.enum(['en-US', 'en-GB']),
  with: z.array(z.string()),
  labels: languageTags,
  neighbours: z.boolean(),
};
const name = z.string().check(z.regex(/\S/));

/** `rdf-prose.json`, for the JSON Schema. It is read entry by entry, so that a bad one spoils no other. */
export const projectFile = z.partial(
  z.looseObject({
    version: z.literal([1, 2]),
    ...fields,
    phrases: z.record(z.string(), phrase),
    names: z.record(z.string(), name),
    contexts: z.record(z.string(), name),
  }),
);

export interface Problem {
  code: 'unreadable-file' | 'invalid-entry' | 'unused-entry';
  message: string;
  range: Range;
}

/** What the author set for the data in and below one folder. Keys are IRIs or prefixed names. */
export interface Project {
  path: string;
  locale?: z.infer<typeof fields.locale>;
  /** Absolute paths. */
  with: string[];
  /** The languages of names and quotations, best first. */
  labels?: string[];
  /** `false` where the files of a folder are not to lend each other their labels. */
  neighbours?: boolean;
  /** The absolute path of a local copy for each JSON-LD context's address. */
  contexts: Map<string, string>;
  phrases: Map<string, EntryData>;
  names: Map<string, string>;
  problems: Problem[];
  /** The keys of `phrases` and `names`, with their places. */
  keys: { key: string; range: Range }[];
}

/** The places where a data file's project file may be, nearest first. */
export function projectPaths(dataPath: string): string[] {
  const paths: string[] = [];
  for (let folder = resolve(dataPath); dirname(folder) !== folder;)
    paths.push(join((folder = dirname(folder)), PROJECT_FILE));
  return paths;
}

export function parseProject(text: string, path: string, fence?: Fence): Project {
  const project: Project = {
    path,
    with: [],
    contexts: new Map(),
    phrases: new Map(),
    names: new Map(),
    problems: [],
    keys: [],
  };
  const lines = new Lines(text);
  const report = (
    { offset, length }: Pick<Node, 'offset' | 'length'>,
    message: string,
    code: Problem['code'] = 'invalid-entry',
  ): Project => {
    project.problems.push({ code, message, range: lines.rangeOf({ start: offset, end: offset + length }) });
    return project;
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const ignored = `${PROJECT_FILE} is ignored`;
  const [conflict] = conflictsIn(text);
  if (conflict && errors[0])
    return report(
      { offset: conflict.start, length: conflict.end - conflict.start },
      `${ignored}: it holds a merge conflict. Resolve it, keeping both sides' entries.`,
      'unreadable-file',
    );
  if (errors[0])
    return report(
      errors[0],
      `${ignored}: it is not valid JSON (${printParseErrorCode(errors[0].error)}).`,
      'unreadable-file',
    );
  if (root?.type !== 'object')
    return report({ offset: 0, length: 1 }, `${ignored}: it must hold one JSON object.`, 'unreadable-file');
  const version = findNodeAtLocation(root, ['version']);
  if (version && version.value !== 1 && version.value !== 2)
    return report(
      version,
      version.type === 'number'
        ? `${ignored}: this release reads versions 1 and 2 only. Update RDF Prose.`
        : `${ignored}: its version must be a number. Write "version": 1.`,
      'unreadable-file',
    );

  const read = <T>(node: Node | undefined, schema: z.ZodMiniType<T>, expected: string): T | undefined => {
    const { data } = node ? schema.safeParse(getNodeValue(node)) : {};
    if (node && data === undefined) report(node, `Expected ${expected}.`);
    return data;
  };
  const entriesOf = (field: string): [string, Node][] => {
    const node = findNodeAtLocation(root, [field]);
    if (node && node.type !== 'object')
      report(node, 'Expected an object whose keys are IRIs or prefixed names.');
    return (node?.type === 'object' ? (node.children ?? []) : []).flatMap(
      ({ children: [key, value] = [] }): [string, Node][] => {
        if (!key || !value) return [];
        const range = lines.rangeOf({ start: key.offset, end: key.offset + key.length });
        if (field !== 'contexts') project.keys.push({ key: String(key.value), range });
        return [[String(key.value), value]];
      },
    );
  };
  const checkKeys = (object: Node, known: readonly string[]): void => {
    const seen = new Set<unknown>();
    for (const key of (object.children ?? []).flatMap(({ children }) => children?.[0] ?? [])) {
      const message = seen.has(key.value)
        ? `“${key.value}” is here twice, and only the first is used. Join the two.`
        : unknownKey(String(key.value), known);
      if (message) report(key, message);
      seen.add(key.value);
    }
  };
  checkKeys(root, Object.keys(projectFile.shape));
  project.locale = read(findNodeAtLocation(root, ['locale']), fields.locale, '"en-US" or "en-GB"');
  project.labels = read(
    findNodeAtLocation(root, ['labels']),
    fields.labels,
    'a list of language tags, such as ["nl", "en"]',
  );
  project.neighbours = read(findNodeAtLocation(root, ['neighbours']), fields.neighbours, 'true or false');
  for (const [address, node] of entriesOf('contexts')) {
    const copy = read(node, name, "the path of the context's local copy");
    if (copy) project.contexts.set(address, resolve(dirname(path), copy));
  }
  const lenders = findNodeAtLocation(root, ['with']);
  for (const [i, name] of (read(lenders, fields.with, 'a list of file paths') ?? []).entries()) {
    const file = resolve(dirname(path), name);
    const objection = fence?.objection(file);
    if (objection) report(lenders?.children?.[i] ?? root, objection);
    else project.with.push(file);
  }
  for (const [key, node] of entriesOf('names')) {
    const value = read(node, name, 'a name');
    if (value) project.names.set(key, value);
  }
  for (const [key, node] of entriesOf('phrases')) {
    if (node.type === 'object') checkKeys(node, ['say', 'object', 'topic']);
    const value = read(
      node,
      phrase,
      'an example sentence, a list of them, or an object with "say" and a known "object" and "topic"',
    );
    const entry =
      value === undefined
        ? undefined
        : typeof value === 'string' || Array.isArray(value)
          ? { say: [value].flat() }
          : { ...value, say: [value.say].flat() };
    try {
      entry?.say.forEach(parseFrame);
      if (entry) project.phrases.set(key, entry);
    } catch (error) {
      if (!(error instanceof WordingError)) throw error;
      report(node, `The wording for ${key} is not used: ${error.message}.`);
    }
  }
  return project;
}

export function loadProject(dataPath: string, fence?: Fence): Project | undefined {
  const target = linkTarget(dataPath, fence?.around(dataPath));
  const path = [...projectPaths(dataPath), ...(target ? projectPaths(target) : [])].find((one) =>
    existsSync(one),
  );
  if (!path) return undefined;
  try {
    const own = fence?.around(dataPath);
    return parseProject(decode(readFileSync(own?.admit(path) ?? path)), path, own);
  } catch (error) {
    const range = { line: 1, column: 1, endLine: 1, endColumn: 1 };
    return {
      ...parseProject('{}', path),
      problems: [
        { code: 'unreadable-file', message: `${PROJECT_FILE} is ignored: ${systemCause(error)}`, range },
      ],
    };
  }
}
