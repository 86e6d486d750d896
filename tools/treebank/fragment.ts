import { asList, compact, type Context, type Description } from './context';
import { describeCoordination, findConjuncts } from './coordination';
import { CLAUSE, group, hasTag, is, isAdverbial, isArticle, type Phrase } from './phrase';

/** Adds modifiers to a description: as adverbials where it is a plain clause, else in a fragment. */
export function withModifiers(
  head: Description,
  before: Phrase[],
  after: Phrase[],
  context: Context,
): Description {
  if (!before.length && !after.length) return head;
  const inner = context.extents.get(head) ?? { start: 0, end: 0 };
  const whole = { start: before[0]?.start ?? inner.start, end: after.at(-1)?.end ?? inner.end };
  const front = context.modify(before, 'front');
  const plain = head.cat === 'clause' && !head.binder && (!head.wh || head.mood === 'interrogative');
  if (
    !plain ||
    context.standsAlone(inner, whole) ||
    context.hasMark(inner.start, 'stop') ||
    (after.length && context.hasMark(inner.end, 'stop'))
  ) {
    return { cat: 'fragment', head, modifier: [...front, ...context.modify(after)] };
  }
  return Object.assign(
    head,
    compact({ adverbial: [...front, ...asList(head.adverbial), ...context.modify(after, 'end')] }),
  );
}

export function around(children: readonly Phrase[], at: number, context: Context): Description {
  const head = children[at] ?? group('FRAG', [...children]);
  return withModifiers(context.describe(head), children.slice(0, at), children.slice(at + 1), context);
}

/** An article among loose words opens a noun phrase that the tree does not show. */
export function bindArticle(children: readonly Phrase[]): Phrase[] {
  const at = children.findIndex(isArticle);
  if (at < 0 || at === children.length - 1) return [...children];
  return [...children.slice(0, at), group('NP', children.slice(at))];
}

/** A phrase without a verb, or of no known kind: its likeliest head, with the rest as modifiers. */
export function describeFragment(phrase: Phrase, context: Context): Description {
  const conjuncts = findConjuncts(phrase, context);
  if (conjuncts) return describeCoordination(phrase, conjuncts, context);
  const children = bindArticle(phrase.children);
  const preferences: ((child: Phrase) => boolean)[] = [
    (child) => is(child, CLAUSE) && !isAdverbial(child),
    (child) => hasTag(child, 'PRD') || child.label === 'VP',
    (child) => is(child, /^(?:NP|NN.*|CD|FRAG)$/) && !isAdverbial(child),
    (child) => child.word === undefined && child.label !== 'LST',
  ];
  const candidates = children.filter((child) => !context.isBracketed(child));
  const head = preferences.map((prefers) => candidates.find(prefers)).find(Boolean);
  return around(children, head ? children.indexOf(head) : 0, context);
}
