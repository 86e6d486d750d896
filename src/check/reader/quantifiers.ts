import { amountAt } from './numbers';
import type { Token } from './tokens';

export interface Quantifier {
  /** Tokens, the last one excluded. */
  from: number;
  to: number;
  /** The same for all ways to say it: "at least 2", "only". */
  amount: string;
}

const FORMS: [RegExp, (a: number, b: number) => string][] = [
  [
    /^between # and #|^at least # (and|but) (at most|no more than) #/,
    (min, max) => `between ${min} and ${max}`,
  ],
  [/^(exactly|precisely|# and only) #|^a single/, (count = 1) => `exactly ${count}`],
  [/^(at least|no (fewer|less) than|a minimum of) #|^# or more/, (min) => `at least ${min}`],
  [/^(at most|not? more than|up to|a maximum of) #/, (max) => `at most ${max}`],
  [/^more than #/, (min) => `at least ${min + 1}`],
  [/^(fewer|less) than #/, (max) => `at most ${max - 1}`],
  [/^any number of/, () => 'any number'],
  [/^(only|nothing but|solely|exclusively)\b/, () => 'only'],
];

const LONGEST_FORM = 8;

export function quantifiersIn(tokens: readonly Token[]): Quantifier[] {
  const values = tokens.map((_, at) => amountAt(tokens, at)?.value);
  const words = tokens.map(({ word }, at) => (values[at] === undefined ? word : '#'));
  const found: Quantifier[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const ahead = words.slice(from, from + LONGEST_FORM).join(' ');
    const [form, amountOf] = FORMS.find(([one]) => one.test(ahead)) ?? [];
    if (!form || !amountOf) continue;
    const to = from + (form.exec(ahead)?.[0].split(' ').length ?? 1);
    const numbers = values.slice(from, to).filter((value) => value !== undefined) as [number, number];
    found.push({ from, to, amount: amountOf(...numbers) });
    from = to - 1;
  }
  return found;
}
