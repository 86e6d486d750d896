import type { Style } from '../description';
import { indefiniteArticle } from '../morphology/article';
import { cliticOf } from '../morphology/finite-verb';
import type { WordToken } from './token';

/** Settles the forms that depend on the sound of the next or the last word, and their apostrophes. */
export function settleNeighbours(words: readonly WordToken[], style: Style): void {
  words.forEach((word, index) => {
    const previous = words[index - 1];
    if (word.kind === 'indefinite') word.text = indefiniteArticle(words[index + 1]?.text ?? '');
    if (word.kind === 'genitive' && previous?.plural && previous.text.endsWith('s')) word.text = "'";
    if (word.clitic && previous) word.text = cliticOf(word.text, previous.text);
    if (style.apostrophe === 'curly' && ['verb', 'modal', 'genitive'].includes(word.kind)) {
      word.text = word.text.replace("'", '’');
    }
  });
}
