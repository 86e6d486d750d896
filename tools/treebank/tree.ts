/** A Penn tree as written: a label over either a word or other trees. */
export interface Tree {
  readonly label: string;
  readonly word?: string;
  readonly children: readonly Tree[];
}

/** A tree that cannot be read or transformed. */
export class TreeError extends Error {
  override readonly name = 'TreeError';
}

const brackets = new Map([
  ['-LRB-', '('],
  ['-RRB-', ')'],
  ['-LSB-', '['],
  ['-RSB-', ']'],
  ['-LCB-', '{'],
  ['-RCB-', '}'],
]);

/** A leaf's word without the treebank's escapes. */
export function plainWord(word: string): string {
  return word.replace(/-[LR][RSC]B-/g, (name) => brackets.get(name) ?? name).replace(/\\([/*])/g, '$1');
}

/** Whether a leaf is part of the sentence, unlike a trace or a piece of markup. */
export function isSpoken(leaf: Tree): boolean {
  return leaf.label !== '-NONE-' && leaf.label !== 'CODE';
}

export function leavesOf(tree: Tree): Tree[] {
  return tree.word === undefined ? tree.children.flatMap(leavesOf) : [tree];
}
