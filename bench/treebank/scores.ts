import { distance } from 'fastest-levenshtein';
import { leavesOf, type Tree } from '../../tools/treebank/tree';
import type { Item } from './corpus';

export interface Scores {
  readonly sentences: number;
  readonly coverage: number;
  readonly exact: number;
  /** One minus all character edits over all characters, of the covered sentences. */
  readonly accuracy: number;
  readonly clauses: number;
  readonly exactClauses: number;
}

/** A clause with a verb of its own at the top, under any wrappers such as `CAPTION`. */
function isFullClause(tree: Tree): boolean {
  if (/^(?:S|SQ|SINV|SBARQ)(?:-|$)/.test(tree.label)) {
    return leavesOf(tree).some((leaf) => /^(?:VB[DPZ]?|MD)$/.test(leaf.label));
  }
  return /^(?:|ROOT|TOP|CAPTION|HEADING|TITLE)$/.test(tree.label) && tree.children.some(isFullClause);
}

export function score(items: readonly Item[]): Scores {
  const isExact = (item: Item): boolean => item.sentence === item.reference;
  const covered = items.filter((item) => item.sentence);
  const clauses = items.filter((item) => item.tree && isFullClause(item.tree));
  const edits = covered.reduce((sum, item) => sum + distance(item.sentence ?? '', item.reference), 0);
  const characters = covered.reduce((sum, item) => sum + item.reference.length, 0);
  return {
    sentences: items.length,
    coverage: covered.length / items.length,
    exact: items.filter(isExact).length / items.length,
    accuracy: 1 - edits / characters,
    clauses: clauses.length,
    exactClauses: clauses.filter(isExact).length / clauses.length,
  };
}
