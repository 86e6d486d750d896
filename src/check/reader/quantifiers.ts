import type { Bounds } from '../../content/meaning';
import { amountAt } from './numbers';
import type { Token } from './tokens';

/** How many values a rule asks for, or that it restricts all of them. */
export type Quantity = Bounds | 'only';

export interface Quantifier {
  /** Tokens, the last one excluded. */
  from: number;
  to: number;
  quantity: Quantity;
}

const FORMS: [RegExp, (a: number, b: number) => Quantity][] = [
  [/^(between|from) # (and|to) #/, (min, max) => ({ min, max })],
  [/^at least # (and|but) (at most|no more than) #/, (min, max) => ({ min, max })],
  [/^(exactly|precisely|just|# and only) #|^a single/, (count = 1) => ({ min: count, max: count })],
  [/^(at least|no (fewer|less) than|a minimum of) #|^# or more/, (min) => ({ min })],
  [/^(at most|not? more than|up to|a maximum of) #/, (max) => ({ max })],
  [/^more than #/, (min) => ({ min: min + 1 })],
  [/^(fewer|less) than #/, (max) => ({ max: max - 1 })],
  [/^any number of/, () => ({})],
  [/^(only|nothing but|solely|exclusively)\b/, () => 'only'],
  [/^some\b/, () => ({ min: 1 })],
  [/^(no|not (\S+ ){0,3}any)\b/, () => ({ max: 0 })],
];

const LONGEST_FORM = 8;

export function quantifiersIn(tokens: readonly Token[]): Quantifier[] {
  const values = tokens.map((_, at) => amountAt(tokens, at)?.value);
  const words = tokens.map(({ word }, at) => (values[at] === undefined ? word : '#'));
  // "Only one topping" is a number, and "only four cheeses toppings" is not.
  for (const [at, word] of words.entries())
    if (word === 'only' && values[at + 1] === 1 && words[at - 1] !== 'and') words[at] = 'exactly';
  const found: Quantifier[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const ahead = words.slice(from, from + LONGEST_FORM).join(' ');
    for (const [form, quantityOf] of FORMS) {
      const to = from + (form.exec(ahead)?.[0].split(' ').length ?? 0);
      if (to === from) continue;
      const numbers = values.slice(from, to).filter((value) => value !== undefined) as [number, number];
      found.push({ from, to, quantity: quantityOf(...numbers) });
      from = to - 1;
      break;
    }
  }
  return found;
}

export function quantityText(quantity: Quantity): string {
  if (quantity === 'only') return quantity;
  const { min, max } = quantity;
  if (max === 0) return 'none';
  if (min && max !== undefined) return min === max ? `exactly ${min}` : `between ${min} and ${max}`;
  return min ? `at least ${min}` : max === undefined ? 'any number' : `at most ${max}`;
}
