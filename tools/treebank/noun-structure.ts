import type { Context } from './context';
import { CONJUNCTION, group, is, isArticle, NOMINAL, NOUN, type Phrase } from './phrase';

const QUALIFIER = /^(?:PP|SBAR|VP|S|RRC|PRN|CIT|WHPP)$/;
const ADJECTIVAL = /^(?:JJ.?|ADJP|VB[NG]|RB|CD)$/;

export function isPossessor(phrase: Phrase | undefined): boolean {
  return is(phrase, /^(?:PRP|WP)\$$/) || (is(phrase, NOMINAL) && phrase?.children.at(-1)?.label === 'POS');
}

export function isDeterminer(phrase: Phrase | undefined): boolean {
  return is(phrase, /^(?:DT|WDT|WP)$/) || isPossessor(phrase);
}

/** Joins the words of a name, and gives "Ada 's" in a flat phrase a bracket of its own. */
export function joinNames(children: readonly Phrase[], context: Context): Phrase[] {
  let joined: Phrase[] = [];
  for (const child of children) {
    const last = joined.at(-1);
    if (last && is(last, /^NNP/) && is(child, /^NNP/) && !context.marksAt(child.start).length) {
      joined[joined.length - 1] = { ...child, start: last.start, word: `${last.word} ${child.word}` };
    } else if (last && child.label === 'POS' && child !== children.at(-1)) {
      // In "a children's book" the article cannot be the owners'.
      const outside = is(last, /^NNP?S$/) && /^an?$/.test(joined[0]?.word ?? '') ? 1 : 0;
      joined = [...joined.slice(0, outside), group('NP', [...joined.slice(outside), child])];
    } else {
      joined.push(child);
    }
  }
  return joined;
}

/** Brackets conjoined modifiers in a flat phrase: "red and green apples", "spring and summer months". */
export function joinModifiers(children: readonly Phrase[], context: Context): Phrase[] {
  const at = children.findIndex((child, index) => index > 0 && is(child, CONJUNCTION));
  const [left, right, next] = [children[at - 1], children[at + 1], children[at + 2]];
  if (!left || !right || !next || is(left, /^(?:NP|NX|NNS|NNPS)$/) || isDeterminer(right))
    return [...children];
  if (!is(next, /^(?:NN.*|JJ.?|NML)$/) || context.marksAt(next.start).length) return [...children];
  let from = at - 1;
  while (from > 0 && context.hasMark(children[from]?.start ?? -1, 'separator', 'link')) from--;
  const alone = from === 0 || isDeterminer(children[from - 1]);
  if (!is(left, ADJECTIVAL) && !(alone && !is(right, ADJECTIVAL))) return [...children];
  const joined = group(is(left, ADJECTIVAL) ? 'ADJP' : 'NML', children.slice(from, at + 2));
  return [...children.slice(0, from), joined, ...children.slice(at + 2)];
}

/** Where the phrases that follow the noun, or all the conjoined nouns, begin. */
export function qualifiersStart(children: readonly Phrase[]): number {
  const last = children.findLastIndex((child) => !is(child, QUALIFIER));
  return is(children[last], CONJUNCTION) || last < 0 ? children.length : last + 1;
}

function isCompoundNoun(phrase: Phrase): boolean {
  return phrase.label === 'NML' && is(phrase.children.at(-1), NOUN);
}

export function findHead(children: readonly Phrase[], context: Context): number {
  let end = children.findIndex(
    (child, index) =>
      index > 0 &&
      is(children[index - 1], /^(?:NN.*|NP|NX|WHNP|PRP)$/) &&
      !isPossessor(children[index - 1]) &&
      (context.isSetOff(child) || is(child, /^(?:PP|SBAR|RRC)$/)) &&
      !context.hasMark(child.start, 'link'),
  );
  if (end < 0) end = children.length;
  const front = children.slice(0, end).filter((child, index) => index === 0 || !context.isBracketed(child));
  const head =
    front.findLast((child) => is(child, NOUN) || is(child, /^(?:NX|PRP)$/) || isCompoundNoun(child)) ??
    front.find((child) => is(child, /^(?:NP|WHNP)$/) && !isPossessor(child)) ??
    front.findLast((child) => is(child, /^(?:NML|CD|QP|FW|JJ.?|VBG|ADJP)$/)) ??
    front.findLast((child) => !is(child, QUALIFIER) && !isArticle(child)) ??
    front.at(-1);
  return head ? children.indexOf(head) : 0;
}
