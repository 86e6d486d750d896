import type { Referent } from './cast';
import type { Item, Page } from './page';
import { isFinite } from './roots';
import { squash } from './tokens';
import { isContentWord } from './word-lists';

const PRONOUN = /^(it|its|he|his|him|she|her|they|their|them)$/;
export const POSSESSIVE = /^(its|his|her|their|whose|'s)$/;

const LONGEST_DESCRIPTION = 5;
/** How many things a reader keeps in mind. */
const REMEMBERED = 12;

function mayMean(pronoun: string, { entity: { gender, person, kind }, amount }: Referent): boolean {
  if (amount || kind === 'date' || kind === 'year') return false;
  if (pronoun.startsWith('it')) return !person && !gender;
  if (pronoun.startsWith('th')) return true;
  return person !== false && gender !== (/^(she|her)$/.test(pronoun) ? 'male' : 'female');
}

/** What pronouns and phrases such as "the album" mean, as a text is read from its start. */
export class Anaphors {
  /** The most prominent first: subjects of main clauses, then the rest by recency. */
  private salient: Referent[];

  /** `topic` is what the text is known to be about. */
  constructor(
    private readonly page: Page,
    topic?: Referent,
  ) {
    this.salient = topic ? [topic] : [];
  }

  remember(referents: readonly Referent[], asSubject: boolean): void {
    const kept = asSubject ? [] : this.salient.slice(0, 1);
    this.salient = [...new Set([...kept, ...referents, ...this.salient])].slice(0, REMEMBERED);
  }

  /** Of the entities that a short name fits, the one that was last spoken of. */
  likeliest(referents: readonly Referent[]): Referent[] {
    const known = this.salient.find((one) => referents.includes(one));
    return known ? [known] : [...referents];
  }

  /** The anaphor that starts at an item, and the number of items that it takes. */
  at(items: readonly Item[], at: number): { item: Item; length: number } | undefined {
    const first = items[at];
    if (!first) return undefined;
    const found = (referent: Referent | undefined, length: number): ReturnType<Anaphors['at']> => {
      const { start, end } = { start: first.start, end: items[at + length - 1]?.end ?? first.end };
      const mention = {
        start,
        end,
        from: 0,
        to: 0,
        referents: referent ? [referent] : [],
        fit: 'anaphor' as const,
      };
      return { item: { word: '', start, end, mention }, length };
    };
    if (PRONOUN.test(first.word))
      return found(
        this.salient.find((one) => mayMean(first.word, one)),
        1,
      );
    if (!/^(the|this)$/.test(first.word)) return undefined;
    for (let length = 1; length <= LONGEST_DESCRIPTION; length++) {
      const [last, next] = [items[at + length], items[at + length + 1]];
      if (last?.word === '-') continue;
      if (!last || !(last.common ?? isContentWord(last.word))) return undefined;
      const ends =
        !next || /^('s|[.,;]|also|and)$/.test(next.word) || isFinite(next.word, items[at + length + 2]?.word);
      const noun = squash(this.page.quote({ start: first.end, end: last.end }));
      const meant = this.salient.find(
        ({ nouns, words }) =>
          nouns.has(noun) ||
          (words.length > 1 && words.includes(noun)) ||
          [...nouns].some((one) => one.endsWith(noun)),
      );
      const isTopic = first.word === 'this' && length === 1;
      if (ends && (meant ?? isTopic)) return found(meant ?? this.salient[0], length + 1);
    }
    return undefined;
  }
}
