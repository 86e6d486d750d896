import type { Cast, Referent } from './cast';
import { mentionsIn, type Mention } from './mentions';
import { tokensOf, type Stretch, type Token } from './tokens';
import { ABBREVIATIONS, isContentWord } from './word-lists';

/** A word, a mark or a whole mention, whose `word` is empty. */
export interface Item extends Stretch {
  word: string;
  mention?: Mention;
  /** A mention that may as well be ordinary words: "album", "contact point". */
  common?: boolean;
}

export interface ReadSentence extends Stretch {
  number: number;
  /** It names a topic and claims nothing. */
  isHeading?: boolean;
  items: Item[];
}

/** In items. Reading a sentence costs the square of its length. */
const LONGEST_SENTENCE = 1000;

/** The length of a name's own closing marks, as in "Help!". A full stop is the sentence's, unless that goes on. */
function closingOf({ referents, end }: Mention, text: string): number {
  const marks =
    /[^\p{L}\p{N}]{0,8}$/u.exec(referents[0]?.entity.text.slice(-8) ?? '')?.[0].replace(/”$/, '') ?? '';
  const goesOn = /^(”.|,| \p{Ll})/u.test(text.slice(end + marks.length, end + marks.length + 2));
  const own = goesOn ? marks : marks.replace(/\.$/, '');
  return text.startsWith(own, end) ? own.length : 0;
}

function itemsOf(tokens: readonly Token[], mentions: readonly Mention[], text: string): Item[] {
  const items: Item[] = [];
  const hasCapitals = /\p{Lu}/u.test(text);
  for (let at = 0, next = 0, token; (token = tokens[at]);) {
    const mention = mentions[next]?.from === at ? mentions[next++] : undefined;
    at = mention?.to ?? at + 1;
    if (!mention) {
      items.push(token);
      continue;
    }
    mention.end += closingOf(mention, text);
    if (text[mention.end] === ')' && /\([^)]*$/.test(text.slice(mention.start, mention.end))) mention.end++;
    while ((tokens[at]?.end ?? Infinity) <= mention.end) at++;
    const written = text.slice(mention.start, mention.end);
    const common =
      /^\p{Ll}[\p{L} -]*$/u.test(written) &&
      text.charAt(mention.start - 1) !== '“' &&
      (hasCapitals || mention.referents.every(({ entity }) => /^\p{Ll}/u.test(entity.text))) &&
      !/^the /.test(written);
    items.push({ word: '', start: mention.start, end: mention.end, mention, common });
  }
  return items;
}

function endsSentence(text: string, items: readonly Item[], at: number): boolean {
  const [before, item, next] = [items[at - 1], items[at], items[at + 1]];
  if (!item || !next || text.slice(item.end, next.start).includes('\n')) return true;
  const stop = /^[”")]$/.test(item.word) ? before : item;
  if (!/^[.!?]$/.test(stop?.word ?? '') || next.start === item.end || /^[.,;:)]$/.test(next.word))
    return false;
  if (!before || before.end < item.start) return true;
  const last = /\p{L}+$/u.exec(text.slice(before.start, before.end))?.[0].toLowerCase() ?? '';
  if (stop === item && last.length !== 1 && !ABBREVIATIONS.has(last)) return true;
  // After "Inc." only a capital shows a new sentence, and after "Dr." nothing does.
  const isCapital = /^[\p{Lu}“]/u.test(text.charAt(next.start));
  return (
    isCapital &&
    (stop !== item || before.mention !== undefined || (!next.mention && !isContentWord(next.word)))
  );
}

/** A text as sentences in which the cast's names are found. A line break ends a sentence. */
export class Page {
  readonly sentences: ReadSentence[] = [];
  private naming: Map<Referent, ReadSentence[]> | undefined;

  /** `ends` are the offsets at which the sentences end, where they are known. */
  constructor(
    readonly text: string,
    cast: Cast,
    ends?: readonly number[],
  ) {
    const tokens = tokensOf(text);
    const items = itemsOf(tokens, mentionsIn(text, tokens, cast), text);
    let open: Item[] = [];
    const close = (): void => {
      const [start = 0, end = 0] = [open[0]?.start, open.at(-1)?.end];
      this.sentences.push({ number: this.sentences.length, items: open, start, end });
      open = [];
    };
    items.forEach((item, at) => {
      while (item.start >= (ends?.[this.sentences.length] ?? Infinity)) close();
      open.push(item);
      if (!ends && (endsSentence(text, items, at) || open.length >= LONGEST_SENTENCE)) close();
    });
    while (this.sentences.length < (ends?.length ?? 0)) close();
  }

  /** The sentences that name an entity. */
  about(referent: Referent): readonly ReadSentence[] {
    if (!this.naming) {
      this.naming = new Map();
      for (const sentence of this.sentences)
        for (const one of new Set(sentence.items.flatMap(({ mention }) => mention?.referents ?? [])))
          if (!this.naming.get(one)?.push(sentence)) this.naming.set(one, [sentence]);
    }
    return this.naming.get(referent) ?? [];
  }

  quote({ start, end }: Stretch): string {
    return this.text.slice(start, end);
  }
}
