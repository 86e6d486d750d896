import type { Clause } from '../../grammar';
import { compact, type Context, type Description } from '../context';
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

/** A clause with a binder, a relative phrase or a question phrase in front. */
export function describeSubordinate(phrase: Phrase, context: Context): Description {
  const { children } = phrase;
  let at = children.findIndex((child) => is(child, CLAUSE) || is(child, /^(?:FRAG|VP)$/));
  const opened = children
    .slice(0, Math.max(at, 0))
    .some((child) => isWhPhrase(child) || child.label === 'IN');
  const conjuncts =
    opened && !children.some((child) => child.label === phrase.label)
      ? undefined
      : findConjuncts(phrase, context);
  if (conjuncts) return describeCoordination(phrase, conjuncts, context);
  if (at < 0) return describeFragment(phrase, context);
  const to = children.slice(at).some((child) => is(child, CONJUNCTION)) ? children.length : at + 1;

  const opener = children
    .slice(0, at)
    .findLastIndex(
      (child) =>
        isWhPhrase(child) ||
        is(child, /^(?:IN|DT|TO)$/) ||
        (child.word !== undefined && children[children.indexOf(child) - 1]?.label === 'IN'),
    );
  if (opener >= 0) at = opener + 1;
  const inside = children.slice(at, to);
  const body = inside.length === 1 && inside[0] ? inside[0] : group('S', inside, phrase);
  const whPhrase = children.slice(opener, at).find(isWhPhrase);
  let from = opener < 0 ? at : opener;
  while (
    !whPhrase &&
    opener >= 0 &&
    is(children[from - 1], /^(?:IN|RB|JJ|NN)$/) &&
    !context.marksAt(children[from]?.start ?? -1).length
  )
    from--;
  const binder = whPhrase || from === at ? undefined : textOf(children.slice(from, at));

  const modifiesNoun = is(phrase.parent, NOMINAL) && phrase.parent?.start !== phrase.start;
  const unspoken =
    !whPhrase && !binder && modifiesNoun && phrase.traces.some((trace) => trace.startsWith('WH'));
  const outer = context.filler;
  const filler = whPhrase || unspoken ? { used: is(whPhrase, /ADVP|PP|WRB/), plural: false } : outer;
  context.filler = filler;
  const inner = context.describe(body);
  context.filler = outer;

  const wh: Description | undefined = whPhrase
    ? context.describe(whPhrase)
    : unspoken
      ? { cat: 'implicit' }
      : undefined;
  const relative = wh !== undefined && modifiesNoun && phrase.label === 'SBAR';
  if (wh && filler?.plural && (!relative || wh.cat === 'common')) markPlural(wh);
  const features = compact<Partial<Clause>>({
    binder,
    wh,
    mood: relative ? 'relative' : isUnreal(binder, body, inner) ? 'subjunctive' : undefined,
  });
  const extent = { start: children[from]?.start ?? body.start, end: body.end };
  const plain =
    inner.cat === 'clause' &&
    !inner.binder &&
    !inner.wh &&
    !(relative && inner.mood) &&
    !context.standsAlone(body, extent);
  const clause: Description =
    !binder && !wh
      ? inner
      : plain
        ? Object.assign(inner, features)
        : { cat: 'clause', ...features, predicate: inner };
  return withModifiers(context.place(clause, extent), children.slice(0, from), children.slice(to), context);
}
