// A small model cannot do sums, so a sentence's numbers and dates are compared with the data's before it is asked.
import { remembered } from '../../remembered';
import { coarserThan, datesIn } from '../reader/dates';
import { amountAt, isSameAmount, standsFor, type Amount } from '../reader/numbers';
import { tokensOf, type Stretch } from '../reader/tokens';

interface WrittenValue extends Stretch {
  text: string;
  /** A date's. */
  readings?: string[];
  amount?: Amount;
}

/** A number or a date of a sentence. `inData` is how the data writes it, if the data has it. */
export type ComparedValue = Stretch & { inData?: string };

const valuesIn = remembered((text: string): WrittenValue[] => {
  const [tokens, dates] = [tokensOf(text), datesIn(text)];
  const amounts: WrittenValue[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const amount = amountAt(tokens, at);
    if (!amount) continue;
    const [start = 0, end = 0] = [tokens[amount.from]?.start, tokens[amount.end - 1]?.end];
    amounts.push({ start: start - Number(/\p{Sc}/u.test(text.charAt(start - 1))), end, amount, text: '' });
    at = amount.to - 1;
  }
  return [...dates, ...amounts].map((value) => ({ ...value, text: text.slice(value.start, value.end) }));
});

/** Holds a sentence's values against those in some texts of the data, the likeliest first. */
export function comparedValues(sentence: string, data: readonly string[]): ComparedValue[] {
  const [own, tokens] = [valuesIn(sentence), tokensOf(sentence)];
  const plain = own.length > 0 ? data.flatMap(valuesIn) : [];
  // Statistics often keep the scale apart from the number: 5,134 in the unit "GBP million".
  const scale = /\b(thousand|million|billion)s?\b/i.exec(
    plain.length > 0 ? data.filter((text) => !/\d/.test(text)).join() : '',
  )?.[1];
  const known = [
    ...plain,
    ...plain.flatMap(({ text, amount }) =>
      scale && amount && !amount.unit ? valuesIn(`${text} ${scale.toLowerCase()}`) : [],
    ),
  ];
  const afternoons = [...sentence.matchAll(/\b(\d|1[01])(:\d\d)? ?p\.?m\b/gi)].flatMap(
    ({ 0: text, 1: hour, 2: minutes = ':00', index }) => {
      const inData = `${Number(hour) + 12}${minutes}`;
      return data.some((one) => one.includes(inData))
        ? { start: index, end: index + text.length, inData }
        : [];
    },
  );
  const values = own.flatMap(({ start, end, text, readings = [], amount }): ComparedValue[] => {
    if (!amount) {
      const same = known.find((one) => readings.includes(one.readings?.[0] ?? ''));
      const isCoarser = known.some((one) =>
        coarserThan(one.readings?.[0] ?? '--').some((part) => readings.includes(part)),
      );
      return [{ start, end, inData: same?.text ?? (isCoarser ? text : undefined) }];
    }
    // The digits in a date or an id are not a value of their own, nor is the "one" in "one of them".
    const isPart =
      own.some((one) => one.readings && one.start <= start && start < one.end) ||
      /[\p{L}\d/:][-_.]?$/u.test(sentence.slice(Math.max(0, start - 2), start));
    if (isPart || (amount.inWords && amount.value < 2 && !amount.unit)) return [];
    const same = known.find((one) => one.amount && isSameAmount(amount, one.amount));
    if (same)
      return [
        {
          start,
          end,
          inData:
            amount.inWords && text !== 'second' && /^\d+$/.test(same.text) && !amount.unit ? same.text : text,
        },
      ];
    const near = known.find((one) => one.amount && standsFor(amount, one.amount));
    if (!near?.amount) return amount.inWords && /(st|nd|rd|th)$/.test(text) ? [] : [{ start, end }];
    // Where the data has no unit, the sentence keeps its own for the model to judge.
    const keepsUnit = !near.amount.unit && amount.unit?.dimension !== 'share';
    const currency = keepsUnit ? (/^\p{Sc}/u.exec(text)?.[0] ?? '') : '';
    return [
      {
        start: tokens[amount.hedge?.from ?? -1]?.start ?? start,
        end: keepsUnit ? (tokens[amount.to - 1]?.end ?? end) : end,
        inData: currency + near.text,
      },
    ];
  });
  return [...afternoons, ...values];
}
