import { type FunctionalDescription, RealizationError, realize } from '../../src/grammar';
import { parseTree } from './read-trees';
import { transform } from './transform';
import { type Tree, TreeError } from './tree';

/** How far a tree got. There is a `sentence` or else a `failure`. */
export interface Regeneration {
  tree?: Tree;
  description?: FunctionalDescription;
  sentence?: string;
  failure?: string;
}

/** From a Penn tree's text to its description, and from that alone to a sentence. */
export function regenerate(text: string): Regeneration {
  const result: Regeneration = {};
  try {
    result.tree = parseTree(text);
    result.description = transform(result.tree);
    result.sentence = realize(result.description);
  } catch (error) {
    if (!(error instanceof TreeError || error instanceof RealizationError)) throw error;
    result.failure = error.message;
  }
  return result;
}
