import type { Clause, Process } from '../../../src/grammar';
import { compact, type Context, type Description } from '../context';
import { describeCoordination } from '../coordination';
import { describeFragment } from '../fragment';
import { group, is, type Phrase, VERB } from '../phrase';
import { formAndMood } from './mood';
import { describePredicate } from './predicate';
import { demandedForm, describeProcess, leadingVerb, takeNegation } from './process';
import { clearCase, findSubject, isPluralVerb, markPlural, type Subject } from './subject';
import { type Chain, flatten, type Inherited } from './verb-chain';

function understoodSubject(verb: Phrase | undefined, context: Context): Description {
  const { filler } = context;
  if (!filler || filler.used)
    return verb?.word === 'am' ? { cat: 'implicit', person: 'first' } : { cat: 'implicit' };
  filler.used = true;
  filler.plural = isPluralVerb(verb);
  return { cat: 'gap' };
}

/** Reads negation and emphasis, and whether a lone "do" or "have" is the rest of an ellipsis. */
function readOperator(chain: Chain, process: Process, tensed: boolean, subject: Subject | undefined): void {
  const [first] = chain.verbs;
  if (!first) return;
  if (!tensed && first.role !== 'do') return takeNegation(chain.between[0], process, 'last');
  if (first.role !== 'main' || /^(?:be|do|have)$/.test(process.lex ?? ''))
    takeNegation(chain.between[1], process, 'first');
  const needed = process.polarity === 'negative' || subject?.inversion === 'auxiliary';
  if (first.role === 'do' && !needed) process.emphatic = true;
  const lone = process.lex === 'do' && !chain.between[1]?.length;
  if (first.role === 'main' && process.lex !== 'be' && (needed || lone || process.contraction)) {
    process.elided = true;
    if (process.lex === 'have') process.perfect = true;
  }
}

/** The modifiers among the verbs, by their position in the clause or in its verb group. */
function innerModifiers(
  chain: Chain,
  early: Phrase[],
  operator: boolean,
  context: Context,
): [Description[], Description[]] {
  const [, second = [], ...later] = chain.between.slice(0, -1);
  const role = chain.verbs[0]?.role;
  if (!operator && role !== 'to')
    return [context.modify(early, 'middle'), context.modify([second, ...later].flat(), 'middle')];
  return [
    context.modify(second, 'middle'),
    [...context.modify(early, 'front'), ...context.modify(later.flat(), 'middle')],
  ];
}

function conjoinedPredicates(chain: Chain, form: Inherited, context: Context): Description | undefined {
  if (!chain.predicate) return undefined;
  const { phrase, conjuncts } = chain.predicate;
  const inherited = demandedForm(chain) ?? form;
  const describe = (piece: Phrase): Description => {
    if (piece.label !== 'VP' && !is(piece, VERB)) return context.describe(piece);
    return context.place(
      describeClause(piece.label === 'VP' ? piece : group('VP', [piece]), context, inherited),
      piece,
    );
  };
  return context.place(describeCoordination(phrase, conjuncts, context, describe), phrase);
}

/** A clause or a verb phrase. `inherited` is given to a conjunct that shares a subject and auxiliaries. */
export function describeClause(phrase: Phrase, context: Context, inherited?: Inherited): Description {
  const chain = flatten(phrase, context);
  const verb = leadingVerb(chain);
  if (!verb) return describeFragment(phrase, context);
  const { form: ownForm, mood } = formAndMood(phrase, chain);
  const participle = is(verb, /^VB[ND]$/) && (inherited === 'participle' || inherited === 'past-participle');
  const form = participle ? inherited : (ownForm ?? 'bare-infinitive');
  const finite = form === 'finite';

  const found = findSubject(phrase, chain, finite, context);
  const front = chain.between[0] ?? [];
  const process = describeProcess(chain, finite, context);
  readOperator(chain, process, finite, found);
  // Without a subject, what precedes the verb inside its own phrase is in the middle of the clause.
  const at = found && !found.inversion ? front.indexOf(found.phrase) : -1;
  const firstInner = front.findIndex(
    (child) =>
      is(child.parent, /^(?:VP|SQ)$/) &&
      !is(child, /^(?:CC|INTJ)$/) &&
      !context.hasMark(child.end, 'separator'),
  );
  const early =
    at >= 0 ? front.splice(at).slice(1) : front.splice(firstInner < 0 || found ? front.length : firstInner);
  const operator =
    (finite || mood === 'imperative') &&
    chain.verbs.length > 0 &&
    (chain.verbs[0]?.role !== 'main' || process.lex === 'be' || process.elided === true);
  const [middle, modifiers] = innerModifiers(chain, early, operator, context);

  const subject = (describe: Phrase | undefined): Description | undefined => {
    const description = describe
      ? context.describe(describe)
      : finite && !inherited
        ? understoodSubject(verb, context)
        : undefined;
    if (description && (finite || mood)) clearCase(description);
    if (description && finite && isPluralVerb(verb)) markPlural(description);
    return description;
  };

  const passive = form === 'past-participle' || process.voice === 'passive';
  const rest = describePredicate({ chain, process, front, found, passive, finite, subject }, context);
  const modifier = [...modifiers, ...rest.verbModifiers];
  if (modifier.length) process.modifier = modifier;
  const question = phrase.label === 'SQ' && !mood && (found?.inversion === 'auxiliary' || (!found && finite));
  return compact<Clause>({
    cat: 'clause',
    mood: question ? 'interrogative' : mood,
    form:
      form === (inherited ?? 'finite') || form === 'participle' || mood === 'imperative' ? undefined : form,
    inversion: question ? undefined : found?.inversion,
    process: Object.keys(process).length ? process : undefined,
    ...rest.features,
    predicate: conjoinedPredicates(chain, form, context),
    adverbial: [...context.modify(front, 'front'), ...middle, ...rest.adverbials],
  });
}
