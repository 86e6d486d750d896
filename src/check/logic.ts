import type { Claim, ClassExpression } from '../content/meaning';
import { type Decision } from './judgement';
import { quantifiersIn, quantityText, type Quantity } from './reader/quantifiers';
import type { Words } from './reader/words';

const MODAL = /^(must|should|may|can|shall)$/;

function quantitiesIn(expression: ClassExpression): Quantity[] {
  if (expression.is === 'and' || expression.is === 'or') return expression.of.flatMap(quantitiesIn);
  if (expression.is === 'not') return quantitiesIn(expression.of);
  if (expression.is !== 'restriction') return [];
  const { demand, filler } = expression;
  return [
    ...(demand === 'self' || (demand !== 'only' && 'value' in demand) ? [] : [demand]),
    ...quantitiesIn(filler),
  ];
}

/** What a sentence gets wrong of an axiom's or a constraint's logic. `keys` are the places of the claim's own words. */
export function faultInLogic(
  claim: Claim,
  words: Words,
  keys: readonly number[],
  model: Words,
): Pick<Decision, 'fault' | 'message'> | undefined {
  if (claim.is === 'link') return undefined;
  const quantifiers = quantifiersIn(words.tokens).filter(
    ({ from, quantity }) => from > 0 || quantityText(quantity) !== 'none',
  );
  const differs = (said: string | undefined, meant: string): Pick<Decision, 'fault' | 'message'> => ({
    fault: 'value',
    message: `The text has ${said ? `“${said}”` : 'no number'} where the data says “${meant}”`,
  });
  if (claim.is === 'constraint') {
    const meant = quantityText(claim);
    const governing = keys
      .map((key) => quantifiers.findLast(({ to }) => to <= key))
      .map((one) => one && quantityText(one.quantity));
    // "May have a title" sets no bound, and "must have a title" a lower one.
    if (claim.path && !governing.some((one) => (one ?? (claim.min ? 'at least 1' : 'any number')) === meant))
      return differs(governing[0], meant);
    const demand = claim.strict ? 'must' : 'should';
    if (
      claim.demands.length > 0 &&
      !words.tokens.some(({ word }) => word.replace('shall', 'must') === demand)
    )
      return { fault: 'relation', message: `The text lacks the “${demand}” of the data` };
    // "Any title must be a string" only says what the values are.
    if (meant === 'any number' && claim.demands.length > 0) return undefined;
    const needed = !claim.path || claim.min ? demand : undefined;
    const modals = keys.map((key) =>
      words.lastBefore(key, (word) => MODAL.test(word))?.replace('shall', 'must'),
    );
    const isAllowed = (modal: string | undefined): boolean =>
      needed
        ? modal === needed
        : modal !== undefined &&
          (claim.max !== undefined || /^(may|can)$/.test(modal) || claim.demands.length > 0);
    return modals.some(isAllowed)
      ? undefined
      : {
          fault: 'relation',
          message: `The text has ${modals[0] ? `“${modals[0]}”` : 'a plain statement'} where the data says “${needed ?? 'may'}”`,
        };
  }
  const said = quantifiers.map(({ quantity }) => quantityText(quantity));
  const unsaid = quantitiesIn(claim.expression)
    .map(quantityText)
    .filter((meant) => !said.includes(meant) || said.splice(said.indexOf(meant), 1).length === 0);
  const hasArticle = keys.some((key) => /^an?$/.test(words.tokens[key - 1]?.word ?? ''));
  // "Has a topping" is "at least one", and a negation is compared by itself.
  const lacking = unsaid.find(
    (meant) => meant !== 'none' && (meant !== 'at least 1' || (said.length > 0 && !hasArticle)),
  );
  if (lacking) return differs(said[0], lacking);
  const [first = ''] = words.tokens.map(({ word }) => word);
  if (/^(some|many|most|few)$/.test(first)) return differs(first, model.tokens[0]?.word ?? '');
  const [subject] = words.placesOf(claim.noun);
  const isTurned =
    claim.is === 'subclass' && subject !== undefined && keys.length > 0 && keys.every((key) => key < subject);
  return isTurned ? { fault: 'direction', message: 'The text turns round what the data says' } : undefined;
}
