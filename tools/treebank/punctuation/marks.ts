import type { Style } from '../../../src/grammar';
import { table } from '../../../src/grammar/morphology/table';
import forms from './forms.json';

export interface Mark {
  type: 'separator' | 'stop' | 'link' | 'open' | 'close';
  readonly name: string;
  /** Already expressed by some feature. */
  taken?: boolean;
}

/** The marks before each word, and after the last. */
export type Gaps = readonly Mark[][];

/** Quotation marks or brackets around words `start` to `end`. One side may be in another sentence. */
export interface Enclosure {
  readonly name: string;
  readonly start?: number;
  readonly end?: number;
}

const links = table(forms.links);
const separators = table(forms.separators);
const stops = table(forms.stops);
const brackets = table(forms.brackets);
const dashes = table(forms.dashes as Record<string, Style['dash']>);

/** The mark that a leaf is, if it is one. Its typography goes into `style`. */
export function readMark(tag: string, word: string, style: Style): Mark | undefined {
  // Tags are often wrong about which mark a leaf is, so its form decides where it can.
  if (tag === '``' || tag === "''" || (forms.tags.includes(tag) && /^["“”]$/.test(word))) {
    if (!/[“”‘’]/.test(word)) style.quotes = 'straight';
    return {
      type: tag === '``' || word === '“' ? 'open' : 'close',
      name: /^[`'‘’]$/.test(word) ? 'single' : 'double',
    };
  }
  const bracket = brackets.get(word);
  if (bracket) return { type: '(['.includes(word) ? 'open' : 'close', name: bracket };
  if (!forms.tags.includes(tag) && word !== ',') return undefined;
  const link = (tag === 'HYPH' || word === '/') && links.get(word);
  if (link) return { type: 'link', name: link };
  const dash = dashes.get(word);
  if (dash && dash !== 'em') style.dash = dash;
  if (word === '…') style.ellipsis = 'character';
  const separator = dash ? 'dash' : separators.get(word);
  if (separator) return { type: 'separator', name: separator };
  const stop = stops.get(word);
  return stop ? { type: 'stop', name: stop } : undefined;
}

/** Turns round the quotation marks that face the wrong way, and drops brackets with no word inside. */
export function mendMarks(gaps: Mark[][]): void {
  const quotes = gaps.flatMap((marks) => marks.filter((mark) => mark.name === 'double'));
  const [first, second, third] = quotes;
  if (first && second && !third && first.type === second.type) [first.type, second.type] = ['open', 'close'];
  for (const mark of gaps[0] ?? []) if (isQuotation(mark)) mark.type = 'open';
  for (const mark of gaps.at(-1) ?? []) if (isQuotation(mark)) mark.type = 'close';
  for (const marks of gaps) {
    const from = marks.findIndex((mark) => mark.type === 'open');
    const to = marks.findLastIndex((mark) => mark.type === 'close' && mark.name === marks[from]?.name);
    if (from >= 0 && to > from) marks.splice(from, to - from + 1, ...marks.slice(from + 1, to));
  }
}

export function pairMarks(gaps: Gaps): Enclosure[] {
  const found: Enclosure[] = [];
  const open = new Map<string, number[]>();
  gaps.forEach((marks, position) => {
    for (const { type, name } of marks) {
      const starts = open.get(name) ?? [];
      open.set(name, starts);
      if (type === 'open') starts.push(position);
      if (type === 'close') found.push({ name, start: starts.pop(), end: position });
    }
  });
  return found.concat([...open].flatMap(([name, starts]) => starts.map((start) => ({ name, start }))));
}

export function isQuotation({ name }: Mark | Enclosure): boolean {
  return name === 'double' || name === 'single';
}
