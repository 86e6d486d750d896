import { indefiniteArticle } from '../morphology/article';
import type { WordToken } from './token';

/** Settles the forms that depend on the sound of the next or the last word. */
export function settleNeighbours(words: readonly WordToken[]): void {
  words.forEach((word, index) => {
    if (word.kind === 'indefinite') word.text = indefiniteArticle(words[index + 1]?.text ?? '');
    const owner = words[index - 1];
    if (word.kind === 'genitive' && owner?.plural && owner.text.endsWith('s'))
      word.text = word.text.charAt(0);
  });
}
