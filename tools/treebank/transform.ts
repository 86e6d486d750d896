import type { FunctionalDescription } from '../../src/grammar';
import { lowerCapitals, markCapitals } from './capitals';
import { describeClause } from './clause/clause';
import { describeSubordinate } from './clause/subordinate';
import { Context, type Description } from './context';
import { describeFragment } from './fragment';
import { describeModifierPhrase } from './modifier-phrase';
import { describeNounPhrase } from './noun-phrase';
import { type Phrase, wordsOf } from './phrase';
import { describePrepositionalPhrase } from './prepositional-phrase';
import { enclose } from './punctuation/enclose';
import { Hosts } from './punctuation/hosts';
import { separate } from './punctuation/separate';
import { takeApart } from './sentence';
import { isSpoken, leavesOf, type Tree, TreeError } from './tree';
import { describeWord } from './word';

/** Flat phrases with many conjunctions nest once for each, so a tree's own depth is not the only limit. */
const MAX_WORDS = 1000;

function dispatch(phrase: Phrase, context: Context): Description {
  if (phrase.word !== undefined) return describeWord(phrase, context);
  switch (phrase.label) {
    case 'S':
    case 'SQ':
    case 'SINV':
    case 'VP':
      return describeClause(phrase, context);
    case 'SBAR':
    case 'SBARQ':
      return describeSubordinate(phrase, context);
    case 'NP':
    case 'NX':
    case 'NML':
    case 'NAC':
    case 'QP':
    case 'CIT':
    case 'WHNP':
      return describeNounPhrase(phrase, context);
    case 'PP':
    case 'WHPP':
      return describePrepositionalPhrase(phrase, context);
    case 'ADJP':
    case 'ADVP':
    case 'WHADJP':
    case 'WHADVP':
      return describeModifierPhrase(phrase, context);
    default:
      return describeFragment(phrase, context);
  }
}

/** Lifts out a list item's marker, wherever along the left edge the tree attaches it. */
function takeLabel(phrase: Phrase): Phrase | undefined {
  const [first, second] = phrase.children;
  if (!first) return undefined;
  const label = first.label === 'LST' && second ? phrase.children.shift() : takeLabel(first);
  if (label) phrase.start = label.end;
  return label;
}

function punctuate(body: Description, context: Context): { root: Description; hosts: Hosts } {
  const { gaps, enclosures } = context.sentence;
  const last = gaps.at(-1) ?? [];
  // In "(See below)." the stop belongs to something outside the brackets.
  const wrapped = last.at(-1)?.type === 'stop' && last.some((mark) => mark.type === 'close');
  let hosts = new Hosts(context.extents);
  const closers = enclose(enclosures, hosts);
  let root = body;
  if (wrapped && (body.parenthetical || body.quoted)) {
    root = context.place<Description>({ cat: 'fragment', head: body }, hosts.extentOf(body));
    hosts = new Hosts(context.extents);
  }
  separate(hosts, closers, context);
  root.ending ??= 'none';
  if (root.cat === 'clause' && root.ending === (root.mood === 'interrogative' ? 'question' : 'period')) {
    delete root.ending;
  }
  return { root, hosts };
}

/**
 * The functional description of a Penn tree, with or without function tags and traces.
 * @throws TreeError if the tree has no words or too many.
 */
export function transform(tree: Tree): FunctionalDescription {
  if (leavesOf(tree).filter(isSpoken).length > MAX_WORDS) {
    throw new TreeError(`the tree has more than ${MAX_WORDS} words and marks`);
  }
  const sentence = takeApart(tree);
  const context = new Context(sentence, dispatch);
  const words = wordsOf(sentence.root);
  const label = takeLabel(sentence.root);
  const first = sentence.root.start;
  const lowerCase = /^\p{Ll}/u.test(words.find((word) => word.start === first)?.word ?? '');
  const capitals = lowerCapitals(words, first, context);

  const head = context.describe(sentence.root);
  const extent = { start: 0, end: sentence.root.end };
  const body = label
    ? context.place<Description>({ cat: 'fragment', label: context.describe(label), head }, extent)
    : head;
  const { root, hosts } = punctuate(body, context);
  markCapitals(words, capitals, first, hosts);
  if (lowerCase) (label ? head : root).capitalized = false;
  if (Object.keys(context.style).length) root.style = context.style;
  return root;
}
