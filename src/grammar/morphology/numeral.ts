import type { FeatureNode } from '../unifier/feature-node';
import forms from './forms.json';
import { table } from './table';

const irregularOrdinals = table(forms.ordinals);

function inWords(value: number): string | undefined {
  if (!Number.isInteger(value) || value < 0) return undefined;
  if (value < 20) return forms.units[value];
  const tens = forms.tens[Math.floor(value / 10) - 2];
  return tens && value % 10 ? `${tens}-${forms.units[value % 10]}` : tens;
}

function inDigits(value: number, grouped: boolean): string {
  // String() would write very large and very small numbers with an exponent.
  return (value || 0).toLocaleString('en-US', { useGrouping: grouped, maximumSignificantDigits: 21 });
}

function ordinalOf(cardinal: string): string {
  if (/\d$/.test(cardinal)) {
    const suffix = /1\d$/.test(cardinal) ? undefined : ['th', 'st', 'nd', 'rd'][Number(cardinal.slice(-1))];
    return cardinal + (suffix ?? 'th');
  }
  const start = cardinal.lastIndexOf('-') + 1;
  const last = cardinal.slice(start);
  return cardinal.slice(0, start) + (irregularOrdinals.get(last) ?? `${last.replace(/y$/, 'ie')}th`);
}

/** Whole numbers below a hundred can be written in words; any other falls back on digits. */
export function numeralText(word: FeatureNode): string {
  const value = Number(word.value('value'));
  const format = word.value('format');
  let text = word.text('lex') ?? (format === 'words' ? inWords(value) : undefined);
  const currency = word.text('currency');
  if (text === undefined) {
    text = inDigits(value, format !== 'plain');
    if (currency && /\.\d$/.test(text)) text += '0';
  }
  if (word.value('ordinal')) text = ordinalOf(text);
  if (word.value('percent')) text += /\p{L}$/u.test(text) ? ' percent' : '%';
  if (!currency) return text;
  if (/\p{L}$/u.test(currency)) return `${currency} ${text}`;
  return text.startsWith('-') ? `-${currency}${text.slice(1)}` : currency + text;
}
