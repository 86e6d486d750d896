import { MAX_NESTING } from '../../src/grammar/unifier/load';
import { type Tree, TreeError } from './tree';

export interface TreeSource {
  /** Where the tree starts, from 1. */
  readonly line: number;
  readonly text: string;
}

function openBrackets(text: string): number {
  return text.split('(').length - text.split(')').length;
}

/**
 * Cuts a file into trees, one to a line or spread over several. A tree that lacks a closing bracket ends
 * where the next begins, so that one fault spoils one tree.
 */
export function splitTrees(file: string): TreeSource[] {
  const trees: { line: number; text: string }[] = [];
  let open = 0;
  let indent = 0;
  file.split(/\r\n|\r|\n/).forEach((text, index) => {
    const column = text.search(/\S/);
    // The Penn Treebank's files begin with a notice on lines like "*x* ... *x*".
    if (column < 0 || text.startsWith('*x*')) return;
    const last = trees.at(-1);
    if (last && open > 0 && (column > indent || text[column] === ')')) {
      last.text += ` ${text}`;
    } else {
      trees.push({ line: index + 1, text: text.trim() });
      open = 0;
      indent = column;
    }
    open += openBrackets(text);
  });
  return trees;
}

interface OpenTree {
  label: string;
  word?: string;
  children: Tree[];
}

export function parseTree(text: string): Tree {
  const stack: OpenTree[] = [];
  let root: Tree | undefined;
  let previous = '';
  for (const [token] of text.matchAll(/[()]|[^ \t\r\n()]+/g)) {
    const top = stack.at(-1);
    const shown = JSON.stringify(token.slice(0, 40));
    if (root) throw new TreeError(`${shown} follows the end of the tree`);
    if (token === '(') {
      if (top?.word !== undefined) throw new TreeError(`the word "${top.word}" has no tag of its own`);
      if (stack.push({ label: '', children: [] }) > MAX_NESTING) {
        throw new TreeError(`the tree is nested more than ${MAX_NESTING} deep`);
      }
    } else if (!top) {
      throw new TreeError(`expected a Penn tree, which starts with "(", found ${shown}`);
    } else if (token === ')') {
      if (top.word === undefined && !top.children.length) throw new TreeError(`(${top.label}) is empty`);
      stack.pop();
      if (stack.length) stack.at(-1)?.children.push(top);
      else root = top;
    } else if (previous === '(') {
      top.label = token;
    } else if (top.word === undefined && !top.children.length) {
      top.word = token;
    } else {
      throw new TreeError(`the word ${shown} has no tag of its own`);
    }
    previous = token;
  }
  if (!root) throw new TreeError(stack.length ? `${stack.length} "(" left unclosed` : 'there is no tree');
  return root;
}
