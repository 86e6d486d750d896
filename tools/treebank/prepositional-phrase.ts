import { compact, type Context, type Description } from './context';
import { describeCoordination, findConjuncts } from './coordination';
import { describeFragment } from './fragment';
import { group, is, type Phrase, textOf } from './phrase';

const PREPOSITION = /^(?:IN|TO|RP|VB[GN])$/;

/** Where the preposition lies among the children. It may be several words: "such as", "instead of". */
function findPreposition(children: readonly Phrase[], context: Context): [number, number] | undefined {
  let from = children.findIndex((child) => is(child, PREPOSITION));
  const first = children[from];
  if (!first) return undefined;
  const adjacent = (child: Phrase | undefined): boolean =>
    child !== undefined && !context.marksAt(child.start).length;
  let to = from + 1;
  while (is(children[to], /^(?:IN|TO)$/) && adjacent(children[to])) to++;
  const before = children[from - 1];
  const fixed = is(before, /^JJ$/) || (is(before, /^RB$/) && /^(?:of|than)$/.test(first.word ?? ''));
  if (fixed && adjacent(first)) from--;
  // A hyphenated or quoted preposition needs to be a constituent.
  return context.hasMark(children[to - 1]?.end ?? -1, 'link') && to < children.length
    ? undefined
    : [from, to];
}

export function describePrepositionalPhrase(phrase: Phrase, context: Context): Description {
  const { children } = phrase;
  const span = findPreposition(children, context);
  const objects = span ? children.slice(span[1]) : [];
  const flat =
    objects.length > 1 && objects.every((child) => child.word !== undefined) && !is(objects[0], /^CC$/);
  const conjuncts = flat ? undefined : findConjuncts(phrase, context);
  if (conjuncts) return describeCoordination(phrase, conjuncts, context);
  if (!span) return describeFragment(phrase, context);
  const rest = flat ? [group('NP', objects)] : objects;
  const at = Math.max(
    0,
    rest.findIndex((child) => !is(child, /^(?:ADVP|RB|PRN|INTJ|EDITED)$/)),
  );
  const object = rest[at];
  const stranded = !object && context.filler && phrase.traces.some((trace) => /^NP.* \*T\*/.test(trace));
  return compact({
    cat: 'pp',
    prep: textOf(children.slice(...span)),
    np: object ? context.describe(object) : stranded ? { cat: 'gap' } : undefined,
    modifier: [
      ...context.modify(children.slice(0, span[0])),
      ...context.modify(rest.slice(0, at), 'middle'),
      ...context.modify(rest.slice(at + 1), 'end'),
    ],
  });
}
