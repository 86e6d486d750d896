import type { Clause } from '../../../src/grammar';
import { compact, type Context, type Description, type Extent } from '../context';
import { describeCoordination, findConjuncts } from '../coordination';
import { describeFragment, withModifiers } from '../fragment';
import { CLAUSE, CONJUNCTION, group, is, NOMINAL, type Phrase, textOf, wordsOf } from '../phrase';
import { markPlural } from './subject';
import { firstVerb } from './verb-chain';
import words from '../words.json';

function isWhPhrase(phrase: Phrase): boolean {
  return (
    is(phrase, /^W/) || (is(phrase, /^(?:NP|ADVP|PP)$/) && wordsOf(phrase).some((word) => is(word, /^W/)))
  );
}

/** "If it were". A plural subject gives the same word either way, and stays indicative. */
function isUnreal(binder: string | undefined, body: Phrase, clause: Description): boolean {
  if (
    !words.unrealBinders.includes(binder ?? '') ||
    firstVerb(body)?.word !== 'were' ||
    clause.cat !== 'clause'
  )
    return false;
  const subject = body.children.findLast((child) => child.label === 'NP');
  return (
    subject !== undefined &&
    !wordsOf(subject).some((word) => is(word, /^NNP?S$/) || /^(?:we|you|they)$/.test(word.word ?? ''))
  );
}

/** The children of a subordinate clause, in order. */
interface Layout {
  readonly before: Phrase[];
  readonly wh?: Phrase;
  readonly binder?: string;
  readonly body: Phrase;
  readonly after: Phrase[];
  /** The body with its `wh` or binder. */
  readonly extent: Extent;
}

function layOut(phrase: Phrase, clauseAt: number, context: Context): Layout {
  const { children } = phrase;
  const to = children.slice(clauseAt).some((child) => is(child, CONJUNCTION))
    ? children.length
    : clauseAt + 1;
  const endsOpener = (child: Phrase, index: number): boolean =>
    isWhPhrase(child) ||
    is(child, /^(?:IN|TO)$/) ||
    (child.label === 'DT' && child.word === 'that') ||
    (is(child, /^(?:RB|NN)$/) && children[index - 1]?.label === 'IN');
  const opener = children.slice(0, clauseAt).findLastIndex(endsOpener);
  const at = opener < 0 ? clauseAt : opener + 1;
  const wh = opener < 0 ? undefined : children.slice(opener, at).find(isWhPhrase);
  let from = opener < 0 ? at : opener;
  // A binder may be several words: "even though", "in order that".
  const extendsBack = (): boolean =>
    is(children[from - 1], /^(?:IN|RB|JJ|NN)$/) && !context.marksAt(children[from]?.start ?? -1).length;
  while (opener >= 0 && !wh && extendsBack()) from--;
  const inside = children.slice(at, to);
  const body = inside.length === 1 && inside[0] ? inside[0] : group('S', inside, phrase);
  return {
    before: children.slice(0, from),
    wh,
    binder: wh || from === at ? undefined : textOf(children.slice(from, at)),
    body,
    after: children.slice(to),
    extent: { start: children[from]?.start ?? body.start, end: body.end },
  };
}

function describeOpened(phrase: Phrase, layout: Layout, context: Context): Description {
  const { wh: whPhrase, binder, body, extent } = layout;
  const modifiesNoun = is(phrase.parent, NOMINAL) && phrase.parent?.start !== phrase.start;
  const unspoken =
    !whPhrase && !binder && modifiesNoun && phrase.traces.some((trace) => trace.startsWith('WH'));
  const outer = context.filler;
  // "Why" and "in which" leave no gap that a subject could fill.
  if (whPhrase || unspoken) context.filler = { used: is(whPhrase, /ADVP|PP|WRB/) };
  const { filler } = context;
  const inner = context.describe(body);
  context.filler = outer;
  if (!whPhrase && !binder && !unspoken) return inner;

  const wh: Description | undefined = whPhrase
    ? context.describe(whPhrase)
    : unspoken
      ? { cat: 'implicit' }
      : undefined;
  const relative = wh !== undefined && modifiesNoun && phrase.label === 'SBAR';
  if (wh && filler?.plural && (!relative || wh.cat === 'common')) markPlural(wh);
  const mood = relative ? 'relative' : isUnreal(binder, body, inner) ? 'subjunctive' : undefined;
  const features = compact<Partial<Clause>>({ binder, wh, mood });
  const plain = inner.cat === 'clause' && !inner.binder && !inner.wh && !(relative && inner.mood);
  return plain && !context.standsAlone(body, extent)
    ? Object.assign(inner, features)
    : { cat: 'clause', ...features, predicate: inner };
}

/** A clause with a binder, a relative phrase or a question phrase in front. */
export function describeSubordinate(phrase: Phrase, context: Context): Description {
  const { children } = phrase;
  // A question whose inversion has no bracket of its own.
  if (children.some((child) => is(child, /^(?:VB[DPZ]|MD)$/)) && !children.some(isWhPhrase)) {
    return context.describe(group('SQ', children, phrase.parent));
  }
  const at = children.findIndex((child) => is(child, CLAUSE) || is(child, /^(?:FRAG|VP)$/));
  const opened = children
    .slice(0, Math.max(at, 0))
    .some((child) => isWhPhrase(child) || child.label === 'IN');
  const single = opened && !children.some((child) => child.label === phrase.label);
  const conjuncts = single ? undefined : findConjuncts(phrase, context);
  if (conjuncts) return describeCoordination(phrase, conjuncts, context);
  if (at < 0) return describeFragment(phrase, context);
  const layout = layOut(phrase, at, context);
  const clause = context.place(describeOpened(phrase, layout, context), layout.extent);
  return withModifiers(clause, layout.before, layout.after, context);
}
