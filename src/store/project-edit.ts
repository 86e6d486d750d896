import { existsSync, readFileSync } from 'node:fs';
import { applyEdits, findNodeAtLocation, modify, parseTree, type JSONPath } from 'jsonc-parser';
import { decode } from '../rdf/decode';
import { systemCause, updateAtomically } from './atomic-write';
import { parseProject } from './project-file';

export const EMPTY_PROJECT = '{\n  "version": 1\n}\n';

export type ProjectField = 'phrases' | 'names' | 'contexts';

/** Undefined where there is no such file. Throws for one that must not be overwritten. */
export function readProjectText(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const text = decode(readFileSync(path));
    const problem = parseProject(text, path).problems.find(({ code }) => code === 'unreadable-file');
    if (problem) throw new Error(`line ${problem.range.line}: ${problem.message}`);
    return text;
  } catch (cause) {
    throw new Error(`${path} cannot be changed: ${systemCause(cause)}`, { cause });
  }
}

/** The keys of a field, those of entries that cannot be used included. */
export function keysIn(text: string, field: ProjectField): string[] {
  const root = parseTree(text);
  const node = root && findNodeAtLocation(root, [field]);
  return node?.type === 'object'
    ? (node.children ?? []).map(({ children }) => String(children?.[0]?.value))
    : [];
}

/**
 * The text with one entry set, or, for an empty value, removed. The rest keeps its comments and its layout, and a
 * phrase keeps its `object`, its `topic` and its further wordings.
 */
export function withEntry(text: string, field: ProjectField, key: string, value: string): string {
  const root = parseTree(text);
  const typeAt = (at: JSONPath): string | undefined => root && findNodeAtLocation(root, at)?.type;
  if (typeAt([field]) !== undefined && typeAt([field]) !== 'object')
    throw new Error(`“${field}” in rdf-prose.json must be an object. Mend it first.`);
  const path: JSONPath = [field, key];
  if (!value && typeAt(path) === undefined) return text;
  if (value && field === 'phrases' && typeAt(path) === 'object') path.push('say');
  if (value && field === 'phrases' && typeAt([...path, 0]) !== undefined) path.push(0);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const edits = modify(text, path, value || undefined, {
    formattingOptions: {
      insertSpaces: !indent.includes('\t'),
      tabSize: indent.length,
      eol: text.includes('\r\n') ? '\r\n' : '\n',
    },
    getInsertionIndex: (keys) => keys.filter((other) => other < (typeAt([field]) ? key : field)).length,
  });
  return applyEdits(text, edits);
}

/** Undefined stands for no file. Throws where the file is no longer as `from` has it. */
export function replaceProjectText(path: string, from: string | undefined, to: string | undefined): void {
  updateAtomically(path, () => {
    if (readProjectText(path) !== from)
      throw new Error(`${path} has changed meanwhile, and is left as it is. Make the change again.`);
    return to;
  });
}
