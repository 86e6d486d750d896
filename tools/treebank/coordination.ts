import type { Coordination } from '../../src/grammar';
import { compact, type Context, type Description } from './context';
import { CLAUSE, CONJUNCTION, group, is, isAdverbial, NOMINAL, type Phrase, textOf, VERB } from './phrase';
import type { Mark } from './punctuation/marks';
import words from './words.json';

export interface Conjuncts {
  readonly pieces: Phrase[][];
  readonly conjunction?: Phrase;
  readonly correlative?: string;
}

/** Whether a child can be the heart of a conjunct, rather than a modifier of one. */
function isCore(child: Phrase, label: string, context: Context): boolean {
  if (is(child, CONJUNCTION) || is(child, /^(?:PRN|CIT|LST)$/)) return false;
  if (label === 'VP') return child.label === 'VP' || is(child, VERB);
  if (CLAUSE.test(label)) return (is(child, CLAUSE) || child.label === 'FRAG') && !isAdverbial(child);
  if (NOMINAL.test(label)) return !is(child, /^(?:PP|SBAR|VP|RRC|ADVP|RB)$/) && !context.isBracketed(child);
  return !is(child, /^(?:ADVP|INTJ)$/) || label === child.label;
}

/** Cuts at each separator that has a core on both sides. */
function cut(children: readonly Phrase[], label: string, context: Context): Phrase[][] {
  const core = children.map((child) => isCore(child, label, context));
  const lastCore = core.lastIndexOf(true);
  const pieces: Phrase[][] = [[]];
  let complete = false;
  children.forEach((child, index) => {
    const trailing = !core[index] && !CLAUSE.test(label);
    if (complete && index <= lastCore && context.isSetOff(child) && !trailing) {
      pieces.push([]);
      complete = false;
    }
    pieces.at(-1)?.push(child);
    complete ||= core[index] ?? false;
  });
  return pieces;
}

function withoutConjunction({ children, label }: Phrase, context: Context): Conjuncts | undefined {
  const alike = children.filter((child) =>
    CLAUSE.test(label) ? isCore(child, label, context) : child.label === label && !child.tags.length,
  );
  // Two noun phrases side by side are an apposition.
  if (alike.length < (NOMINAL.test(label) ? 3 : 2)) return undefined;
  const pieces = cut(children, label, context);
  return pieces.length > 1 ? { pieces } : undefined;
}

/** Reads a phrase as a coordination. With several conjunctions, the last is the outermost. */
export function findConjuncts(phrase: Phrase, context: Context): Conjuncts | undefined {
  const { children, label } = phrase;
  const opener = children.slice(0, 1).find((child) => is(child, /^(?:CC|CONJP|DT)$/));
  const correlative = opener && words.correlatives.find((word) => word === textOf([opener]));
  const from = correlative ? 1 : 0;
  const firstCore = children.findIndex(
    (child, index) => index >= from && (label === 'UCP' || isCore(child, label, context)),
  );
  const at = children.findLastIndex(
    (child, index) =>
      is(child, CONJUNCTION) && !is(children[index - 1], CONJUNCTION) && index < children.length - 1,
  );
  if (firstCore < 0 || at <= firstCore) return withoutConjunction(phrase, context);
  const left = children.slice(from, at);
  const nested = left.slice(1).some((child) => is(child, CONJUNCTION));
  const pieces = [...(nested ? [left] : cut(left, label, context)), children.slice(at + 1)];
  return { pieces, conjunction: children[at], correlative };
}

/** Turns the commas or semicolons between conjuncts into features of the whole, if they are regular. */
function separators({ pieces, conjunction }: Conjuncts, context: Context): Partial<Coordination> {
  const between = (position: number): Mark | undefined =>
    context.marksAt(position).find((mark) => mark.type === 'separator');
  const inner = pieces.slice(1, conjunction ? -1 : undefined).map(([first]) => between(first?.start ?? -1));
  const last = conjunction && between(conjunction.start);
  const name = (inner.length ? inner[0] : last)?.name ?? 'comma';
  if ((name !== 'comma' && name !== 'semicolon') || inner.some((mark) => mark?.name !== name)) {
    return { separator: 'none' };
  }
  const serial = last?.name === name;
  for (const mark of serial ? [...inner, last] : inner) if (mark) mark.taken = true;
  return {
    separator: name === 'comma' ? undefined : name,
    serial: !conjunction || serial === pieces.length > 2 ? undefined : serial,
  };
}

export function describeCoordination(
  phrase: Phrase,
  conjuncts: Conjuncts,
  context: Context,
  describe = (piece: Phrase): Description => context.describe(piece),
): Coordination {
  const { pieces, conjunction, correlative } = conjuncts;
  const word = conjunction ? textOf([conjunction]) : 'none';
  const { filler } = context;
  const unused = filler?.used === false;
  return compact({
    cat: 'coordination',
    conjunction: word === 'and' && !correlative ? undefined : word,
    correlative,
    ...separators(conjuncts, context),
    conjuncts: pieces.map((piece) => {
      // One filler has a gap in every conjunct.
      if (unused) filler.used = false;
      return describe(piece.length === 1 && piece[0] ? piece[0] : group(phrase.label, piece, phrase.parent));
    }),
  });
}
