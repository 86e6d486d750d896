import type { Clause } from '../../../src/grammar';
import { asList, type Context, type Description } from '../context';
import { hasTag, is, isAdverbial, onlyWord, type Phrase } from '../phrase';
import { fullForm, type Chain } from './verb-chain';

export interface Subject {
  readonly phrase: Phrase;
  readonly inversion?: Clause['inversion'];
}

function isNominal(phrase: Phrase, context: Context): boolean {
  return is(phrase, /^(?:NP|WHNP|PRP|EX|NNP?S?)$/) && !isAdverbial(phrase) && !context.isBracketed(phrase);
}

function takeInverted(clause: Phrase, chain: Chain, context: Context): Subject | undefined {
  for (const [index, phrases] of chain.between.entries()) {
    const candidates = index
      ? phrases.filter((phrase) => clause.children.includes(phrase) || hasTag(phrase, 'SBJ'))
      : [];
    const phrase =
      candidates.find((child) => hasTag(child, 'SBJ') || onlyWord(child)?.label === 'EX') ??
      candidates.find((child) => isNominal(child, context));
    if (!phrase) continue;
    const at = phrases.indexOf(phrase);
    const [first] = chain.verbs;
    const operator = first && (first.role !== 'main' || clause.children.includes(first.leaf));
    const adjacent = phrases.slice(0, at).every((before) => /^n(?:o|')t$/.test(before.word ?? ''));
    if (index === 1 && adjacent && operator && (first.role !== 'main' || clause.label === 'SQ')) {
      phrases.splice(at, 1);
      return { phrase, inversion: 'auxiliary' };
    }
    return index === chain.between.length - 1 ? { phrase, inversion: 'full' } : undefined;
  }
  return undefined;
}

/** Finds the subject. One that follows the whole verb stays in the chain, to divide what is around it. */
export function findSubject(
  clause: Phrase,
  chain: Chain,
  finite: boolean,
  context: Context,
): Subject | undefined {
  if (clause.label === 'VP') return undefined;
  const front = chain.between[0] ?? [];
  const invertible = finite && (is(clause, /^(?:SQ|SINV)$/) || chain.verbs[0]?.leaf.parent === clause);
  const inverted = invertible ? takeInverted(clause, chain, context) : undefined;
  if (inverted) return inverted;
  const last = front.at(-1);
  const clausal =
    finite &&
    is(last, /^(?:S|SBAR)$/) &&
    last &&
    !isAdverbial(last) &&
    !context.hasMark(last.end, 'separator');
  const phrase =
    front.findLast((child) => hasTag(child, 'SBJ')) ??
    front.findLast((child) => isNominal(child, context) && !hasTag(child, 'TPC')) ??
    (clausal ? last : undefined);
  return phrase && { phrase };
}

function parts(description: Description): Description[] {
  const inner =
    description.cat === 'coordination'
      ? description.conjuncts
      : 'head' in description
        ? asList(description.head)
        : [];
  return inner.filter((part) => typeof part !== 'string');
}

/** The grammar gives a finite clause's subject its case. */
export function clearCase(subject: Description): void {
  if (subject.cat === 'pronoun' && subject.case === 'subjective') delete subject.case;
  parts(subject).forEach(clearCase);
}

export function isPluralVerb(verb: Phrase | undefined): boolean {
  return verb !== undefined && (verb.word === 'were' || (verb.label === 'VBP' && fullForm(verb) !== 'am'));
}

/**
 * Words such as "some", "which" and "three" do not show their number, so the verb is the only evidence.
 * A noun or a personal pronoun keeps its own, and a verb that disagrees with it is not reproduced.
 */
export function markPlural(subject: Description): void {
  switch (subject.cat) {
    case 'pronoun':
      if (subject.lex) subject.number = 'plural';
      return;
    case 'number':
    case 'symbol':
    case 'foreign':
    case 'word':
    case 'implicit':
      subject.number = 'plural';
      return;
    case 'common':
      if (
        !subject.lex &&
        subject.definite !== false &&
        parts(subject).every((head) => /^ad[jv]$/.test(head.cat))
      ) {
        subject.number = 'plural';
      }
      parts(subject).forEach(markPlural);
      return;
    case 'fragment':
      parts(subject).forEach(markPlural);
  }
}
