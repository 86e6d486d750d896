// Rewrites common idioms for which the V8 of Node 20 is several times slower than it need be. No rewrite changes what
// the code does, so the source keeps the plain idiom.
//   `{ ...one, more }` gives each result a hidden class of its own, unless something stands before the spread.
//   `flatMap` and `flat` add each item through a call into the runtime, and `startsWith` reads a character at a time.
//   `${RDF}type` would be joined anew at each use.
import { readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import ts from 'typescript';
import * as vocabulary from '../src/rdf/vocabulary';

interface Edit {
  start: number;
  end: number;
  text: string;
}

const NAMESPACES: Record<string, unknown> = vocabulary;
const SOURCE = resolve('src');
const BUILTINS = resolve('scripts/builtins.ts');

function editsFor(node: ts.Node, file: ts.SourceFile): Edit[] {
  const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });
  if (ts.isObjectLiteralExpression(node)) {
    const [first, second] = node.properties;
    return first && second && ts.isSpreadAssignment(first)
      ? [insertion(first.getStart(file), '__proto__: Object.prototype, ')]
      : [];
  }
  if (ts.isTemplateSpan(node) && ts.isIdentifier(node.expression) && /^[A-Z]+$/.test(node.expression.text)) {
    const namespace = NAMESPACES[node.expression.text];
    return typeof namespace === 'string'
      ? [{ start: node.expression.pos, end: node.expression.end, text: JSON.stringify(namespace) }]
      : [];
  }
  if (!ts.isCallExpression(node) || ts.isOptionalChain(node)) return [];
  const callee = node.expression;
  if (!ts.isPropertyAccessExpression(callee) || !/^(flat|flatMap|startsWith)$/.test(callee.name.text))
    return [];
  const [start, end] = [callee.expression.end, node.arguments.pos];
  // Every line keeps its number.
  const breaks = file.text.slice(start, end).replace(/[^\n]/g, '');
  return [insertion(node.getStart(file), ` $${callee.name.text}(`), { start, end, text: `, ${breaks}` }];
}

export function isRewritten(path: string): boolean {
  return resolve(path).startsWith(SOURCE + sep) && path.endsWith('.ts');
}

export function withQuickBuiltins(source: string): string {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    edits.push(...editsFor(node, file));
    ts.forEachChild(node, visit);
  };
  visit(file);
  let [text, done] = ['', 0];
  // Of two calls that start at one place, the outer was visited first, and the sort keeps it first.
  for (const { start, end, text: own } of edits.sort((a, b) => a.start - b.start)) {
    text += source.slice(done, start) + own;
    done = end;
  }
  const imports = `import { flat as $flat, flatMap as $flatMap, startsWith as $startsWith } from ${JSON.stringify(BUILTINS)};`;
  return `${imports}${text}${source.slice(done)}`;
}

const rewritten = new Map<string, string>();

export const quickBuiltins: Plugin = {
  name: 'quick-builtins',
  setup(builder) {
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!isRewritten(path)) return undefined;
      if (!rewritten.has(path)) rewritten.set(path, withQuickBuiltins(readFileSync(path, 'utf8')));
      return { contents: rewritten.get(path), loader: 'ts' };
    });
  },
};
