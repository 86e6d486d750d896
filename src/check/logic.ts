// Holds a sentence's numbers and modal verbs against those of an axiom or a constraint.
import type { Claim } from '../content/meaning';
import { boundsOf, partsOf, type Axiom, type ClassExpression } from '../content/owl/claims';
import { classOfRule, expressionsIn } from '../content/rules/rules';
import { soleValuesOf, type Constraint } from '../content/shacl/claims';
import { type Decision } from './judgement';
import { quantifiersIn, quantityText, type Quantifier, type Quantity } from './reader/quantifiers';
import type { Words } from './reader/words';

type Fault = Pick<Decision, 'fault' | 'message'>;

const MODAL = /^(must|should|may|can|shall|would)$/;

function differs(said: string | undefined, meant: string): Fault {
  return {
    fault: 'value',
    message: `The text has ${said ? `“${said}”` : 'no number'} where the data says “${meant}”`,
  };
}

/** Without the "no" that opens a sentence, which is compared as a negation. */
function quantifiersOf({ tokens }: Words): Quantifier[] {
  return quantifiersIn(tokens).filter(({ from, quantity }) => from > 0 || quantityText(quantity) !== 'none');
}

function amountsIn(words: Words): string[] {
  return quantifiersOf(words).map(({ quantity }) => quantityText(quantity));
}

function modalsIn({ tokens }: Words): string[] {
  return tokens.flatMap(({ word }) => (MODAL.test(word) ? word.replace('shall', 'must') : []));
}

function quantitiesIn(expression: ClassExpression): Quantity[] {
  const isOnly = expression.is === 'restriction' && expression.demand === 'only';
  const own: Quantity | undefined = isOnly ? 'only' : boundsOf(expression);
  return [...(own ? [own] : []), ...partsOf(expression).flatMap(quantitiesIn)];
}

/** The first of some amounts that a sentence lacks. */
function faultInAmounts(meant: readonly string[], words: Words, keys: readonly number[]): Fault | undefined {
  const said = amountsIn(words);
  const unsaid = meant.filter((one) => !said.includes(one) || said.splice(said.indexOf(one), 1).length === 0);
  const hasArticle = keys.some((key) => /^an?$/.test(words.tokens[key - 1]?.word ?? ''));
  // "Has a topping" is "at least one", and a negation is compared by itself.
  const lacking = unsaid.find(
    (one) => one !== 'none' && (one !== 'at least 1' || (said.length > 0 && !hasArticle)),
  );
  return lacking ? differs(said[0], lacking) : undefined;
}

function faultInConstraint(
  claim: Constraint,
  words: Words,
  keys: readonly number[],
  model: Words,
): Fault | undefined {
  const values = soleValuesOf(claim);
  const [{ force }] = claim.rules;
  const demand = force === 'violation' ? 'must' : force === 'off' ? 'would' : 'should';
  const isCounted = values && (Boolean(values.min) || values.max !== undefined || values.each.length === 0);
  const lacksDemand = modalsIn(model).includes(demand) && !modalsIn(words).includes(demand);
  const weaker: Fault = { fault: 'relation', message: `The text lacks the “${demand}” of the data` };
  if (!isCounted) return faultInAmounts(amountsIn(model), words, keys) ?? (lacksDemand ? weaker : undefined);

  const meant = quantityText(values);
  const quantifiers = quantifiersOf(words);
  const governing = keys
    .map((key) => quantifiers.findLast(({ to }) => to <= key))
    .map((one) => one && quantityText(one.quantity));
  // "May have a title" sets no bound, and "must have a title" a lower one.
  if (!governing.some((one) => (one ?? (values.min ? 'at least 1' : 'any number')) === meant))
    return differs(governing[0], meant);
  if (values.each.length > 0 && lacksDemand) return weaker;
  const needed = values.min || force === 'off' ? demand : undefined;
  const modals = keys.map((key) =>
    words.lastBefore(key, (word) => MODAL.test(word))?.replace('shall', 'must'),
  );
  const isAllowed = (modal: string | undefined): boolean =>
    needed
      ? modal === needed
      : modal !== undefined && (values.max !== undefined || /^(may|can)$/.test(modal));
  return modals.some(isAllowed)
    ? undefined
    : {
        fault: 'relation',
        message: `The text has ${modals[0] ? `“${modals[0]}”` : 'a plain statement'} where the data says “${needed ?? 'may'}”`,
      };
}

function faultInAxiom(claim: Axiom, words: Words, keys: readonly number[], model: Words): Fault | undefined {
  // The grammar has other words for some amounts, as "no child other than Bo" is for "only Bo".
  const shown = amountsIn(model);
  const meant = expressionsIn(claim).flatMap(quantitiesIn).map(quantityText);
  const fault = faultInAmounts(
    shown.filter((one) => meant.includes(one)),
    words,
    keys,
  );
  if (fault) return fault;
  const [first = ''] = words.tokens.map(({ word }) => word);
  if (/^(some|many|most|few)$/.test(first)) return differs(first, model.tokens[0]?.word ?? '');
  const [subject] = words.placesOf(classOfRule(claim) ?? '');
  const isTurned =
    claim.is === 'subclass' && subject !== undefined && keys.length > 0 && keys.every((key) => key < subject);
  return isTurned ? { fault: 'direction', message: 'The text turns round what the data says' } : undefined;
}

/** What a sentence gets wrong of an axiom's or a constraint's logic. `keys` are the places of the claim's own words. */
export function faultInLogic(
  claim: Claim,
  words: Words,
  keys: readonly number[],
  model: Words,
): Fault | undefined {
  if (claim.is === 'link') return undefined;
  return claim.is === 'constraint'
    ? faultInConstraint(claim, words, keys, model)
    : faultInAxiom(claim, words, keys, model);
}

export type Side = 'domain' | 'range';

const LINKS = /^(link|relate|connect)s?$/;
const BEFORE_DOMAIN = /^(applies|apply|describes?|domain|anything)$/;
const BEFORE_RANGE = /^(takes?|values?|range)$/;

/** Whether a class stands where a property's domain, or its range, does: "links a pizza to a dough". `keys` are the places of its words. */
export function isOnItsSide(side: Side, { tokens }: Words, keys: readonly number[]): boolean {
  let current: Side | undefined;
  let isLinking = false;
  return tokens.some(({ word }, at) => {
    if (keys.includes(at) && current === side) return true;
    if (isLinking && word === 'another') return true;
    if (!isLinking && (LINKS.test(word) || BEFORE_DOMAIN.test(word)))
      [current, isLinking] = ['domain', LINKS.test(word)];
    else if (isLinking ? word === 'to' : BEFORE_RANGE.test(word)) current = 'range';
    return false;
  });
}
