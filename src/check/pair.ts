import type { Expectation } from './expectation';
import type { Hearing } from './hearing';
import { quoteFact } from './judgement';
import type { Referent } from './reader/cast';
import type { Item, ReadSentence } from './reader/page';
import { rootOf } from './reader/roots';
import { means, type Statement } from './reader/statements';
import { squash } from './reader/tokens';
import type { Reading } from './reading';

/** A fact's subject and one of its objects, to be looked for in a text. */
export abstract class Pair {
  protected readonly reading: Reading;
  protected readonly subject: Referent;

  /** `within` limits the search to some sentences. */
  constructor(
    protected readonly expected: Expectation,
    protected readonly object: Referent,
    protected readonly hearing: Hearing,
    protected readonly within?: readonly ReadSentence[],
  ) {
    [this.reading, this.subject] = [hearing.reading, expected.subject];
  }

  protected get quoted(): string {
    return quoteFact({ ...this.expected.fact, object: this.object.entity });
  }

  protected inScope(sentences: readonly ReadSentence[]): ReadSentence[] {
    return sentences.filter((sentence) => this.within?.includes(sentence) ?? !sentence.isHeading);
  }

  /** Words that deny, doubt or limit a statement and are no part of the relation's own wording. */
  protected operatorsOf(statement: Statement): string[] {
    return this.reading
      .operatorsOf(statement)
      .filter(
        (word) =>
          !this.expected.vocabulary.has(rootOf(word)) &&
          !this.expected.frames.some(({ preposition }) => preposition === word) &&
          !this.expected.frames.some(({ verb }) => verb.modal === word.replace('could', 'can')),
      );
  }

  /** A name inside a longer one, as Texas is in "Austin, Texas", is named too. */
  protected names(item: Item | undefined, referent: Referent): boolean {
    if (means(item, referent)) return true;
    const name = referent.words.join(' ');
    return (
      !referent.amount &&
      name.length > 3 &&
      (item?.mention?.referents.some(({ words }) => ` ${words.join(' ')} `.includes(` ${name} `)) ?? false) &&
      squash(this.reading.page.quote(item as Item)).includes(referent.words.join(''))
    );
  }
}
