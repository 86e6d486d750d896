import type { Style } from '../../src/grammar';
import { group, is, type Phrase, VERB, wordsOf } from './phrase';
import { type Enclosure, isQuotation, type Mark, mendMarks, pairMarks, readMark } from './punctuation/marks';
import { isSpoken, leavesOf, plainWord, type Tree, TreeError } from './tree';

/** A tree taken apart. Treebanks attach punctuation unevenly, so only its place between words is kept. */
export interface Sentence {
  readonly root: Phrase;
  readonly gaps: Mark[][];
  readonly enclosures: readonly Enclosure[];
  readonly style: Style;
}

/** The tag, unless the word cannot be what it says. */
function wordClass(tag: string, word: string): string {
  if (tag === 'POS' || tag === 'CC') return tag;
  if (!/[\p{L}\d]/u.test(word) || tag === 'HYPH') return 'SYM';
  // "b." for "born" has no inflections.
  return tag.startsWith('VB') && word.endsWith('.') ? 'XX' : tag;
}

function traceOf(tree: Tree): string {
  const [first] = leavesOf(tree);
  return `${tree.label.replace(/[-=]\d+/g, '')} ${first?.word ?? ''}`;
}

/** "cross" and "linked" are one verb, and "and" and "or" one conjunction. */
function joinWords(label: string, children: readonly Phrase[], gaps: readonly Mark[][]): Phrase[] {
  const joined: Phrase[] = [];
  for (const child of children) {
    const last = joined.at(-1);
    const [mark] = gaps[child.start] ?? [];
    const verb = label === 'VP' && is(child, /^VB/) && mark?.name === 'hyphen';
    const conjunction = last?.label === 'CC' && child.label === 'CC' && mark?.name === 'slash';
    if (mark && last?.word !== undefined && child.word !== undefined && (verb || conjunction)) {
      mark.taken = true;
      joined[joined.length - 1] = {
        ...child,
        start: last.start,
        word: last.word + (verb ? '-' : '/') + child.word,
      };
    } else {
      joined.push(child);
    }
  }
  return joined;
}

/** Makes one phrase of sister phrases that share a pair of brackets or quotation marks. */
function bracket(phrase: Phrase, ends: ReadonlyMap<number | undefined, Enclosure[]>): void {
  const children: Phrase[] = [];
  for (const child of phrase.children) {
    children.push(child);
    for (const enclosure of ends.get(child.end) ?? []) {
      const from = children.findLastIndex(({ start }) => start <= (enclosure.start ?? -1));
      const run = children.slice(from);
      const whole = enclosure.start === phrase.start && enclosure.end === phrase.end;
      if (children[from]?.start !== enclosure.start || from < 0 || run.length < 2 || whole) continue;
      const nominal = is(phrase, /^(?:NP|NML|NX|ADJP)$/);
      if (!nominal && (isQuotation(enclosure) || run.some((part) => is(part, VERB) || part.label === 'VP')))
        continue;
      children.splice(from, run.length, group(nominal ? 'NML' : 'FRAG', run));
    }
  }
  phrase.children = children;
  for (const child of children) {
    child.parent = phrase;
    bracket(child, ends);
  }
}

export function takeApart(tree: Tree): Sentence {
  const gaps: Mark[][] = [[]];
  const style: Style = {};

  function leaf(tag: string, written: string): Phrase | undefined {
    const word = plainWord(written);
    const mark = readMark(tag, word, style);
    if (mark) {
      gaps.at(-1)?.push(mark);
      return undefined;
    }
    const clitic = /^(?:POS|MD|VB.?|RB)$/.test(tag) && word.includes('’');
    if (clitic) style.apostrophe = 'curly';
    const start = gaps.push([]) - 2;
    const label = wordClass(tag, word);
    const spelling = clitic ? word.replace('’', "'") : word;
    return { label, word: spelling, tags: [], children: [], traces: [], start, end: start + 1 };
  }

  function visit(node: Tree): Phrase | undefined {
    if (node.word !== undefined) return isSpoken(node) ? leaf(node.label, node.word) : undefined;
    const [label = '', ...tags] = node.label.split(/[-=]/);
    const children: Phrase[] = [];
    const traces: string[] = [];
    for (const child of node.children) {
      const phrase = visit(child);
      if (phrase) children.push(phrase);
      else if (child.word === undefined) traces.push(traceOf(child));
    }
    if (!children.length) return undefined;
    const index = /-(\d+)/.exec(node.label)?.[1];
    return { ...group(label, joinWords(label, children, gaps)), tags, traces, index };
  }

  const root = visit(tree);
  if (!root) throw new TreeError('the tree has no words');
  mendMarks(gaps);
  for (const word of wordsOf(root)) {
    // The "and" of "black-and-white" joins no conjuncts.
    if (word.label === 'CC' && gaps[word.end]?.some((mark) => mark.name === 'hyphen')) word.label = 'XX';
  }
  const enclosures = pairMarks(gaps);
  const ends = new Map<number | undefined, Enclosure[]>();
  for (const enclosure of enclosures)
    ends.set(enclosure.end, [...(ends.get(enclosure.end) ?? []), enclosure]);
  bracket(root, ends);
  return { root, gaps, enclosures, style };
}
