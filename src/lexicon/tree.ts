// A wording that is given as a Penn tree.

export interface TaggedWord {
  text: string;
  /** Its Penn tag, where a tree gives one. */
  tag?: string;
}

export function isTree(wording: string): boolean {
  return wording.trim().startsWith('(');
}

export function isBalanced(tree: string): boolean {
  return tree.split('(').length === tree.split(')').length;
}

/** A tree's words in order, each with its tag. A particle has the tag RP, however its phrase tags it. */
export function leavesOf(tree: string): TaggedWord[] {
  return [...tree.matchAll(/(\(PRT\s*)?\(([^\s()]+)\s+([^\s()]+)\s*\)|\{\w+\}/g)].map(
    ([slot, particle, tag, text = slot]) => ({ text, tag: particle ? 'RP' : tag }),
  );
}
