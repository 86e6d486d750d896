import MarkdownIt, { type Token } from 'markdown-it';
import { isShortFormOf } from '../markup/addresses';

/** A document's prose, one block a line. */
export interface Prose {
  text: string;
  /** The offset in the document of an offset in `text`. */
  sourceOffset(offset: number): number;
  /** The lines of `text` that are headings, by their offsets. They claim nothing. */
  headings: Set<number>;
}

const parser = new MarkdownIt({ html: true });
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

/** A link that shows its address in short stands for the whole address. */
function spellOutAddresses({ children }: Token): void {
  children?.forEach((child, i) => {
    const [href, words] = [child.type === 'link_open' && child.attrGet('href'), children[i + 1]];
    if (typeof href === 'string' && words && isShortFormOf(words.content, href)) words.content = href;
  });
}

/** The text of the row or the paragraph that a token opens, perhaps with the list that it leads into, and its last token's index. */
function unitAt(tokens: readonly Token[], start: number, withList: boolean): { text: string; end: number } {
  const { level } = tokens[start] as Token;
  let text = '';
  for (let end = start + 1; end < tokens.length; end++) {
    const token = tokens[end] as Token;
    for (const { type, content } of token.children ?? [])
      text += /^(text|code_inline)$/.test(type) ? content : /^(strong|em|link)_/.test(type) ? '' : ' ';
    const leadsOn = withList && text.endsWith(':') && tokens[end + 1]?.type === 'bullet_list_open';
    if (token.level === level && token.nesting < 0 && !leadsOn) return { text, end };
  }
  return { text, end: tokens.length };
}

/** An item that is nothing but a link to a place in the document. */
function isContentsEntry({ type, content }: Token, opening: Token | undefined): boolean {
  return (
    type === 'inline' &&
    opening?.type === 'list_item_open' &&
    /^\[(?:\\.|[^\]\\])*[^.!?]\]\(#[^)]*\)$/.test(content)
  );
}

/** A table whose first column holds labels, and not the things that it is about. */
const LABELS = /^(|propert(y|ies)|field|attribute|key|detail|fact|feature|characteristic|specification)s?$/i;

/** The words that make a cell a sentence: "Sula's area is " before "12", and " km²" after it. */
function wordsAround(
  cell: string,
  row: string,
  column: string,
  corner: string,
  width: number,
): [string, string] | [string] {
  const isTurned = LABELS.test(corner) || /^(value|details?)$/i.test(column);
  const [owner, heading] = isTurned ? [width > 2 ? column : '', row] : [row, column];
  const [, name = heading, unit] = (/\d$/.test(cell) && /^(.+?) ?\((.+)\)$/.exec(heading)) || [];
  const label = name.replace(/:$/, '').replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());
  if (/^(yes|no|true|false)$/i.test(cell))
    return [
      `${owner || 'It'} is ${/^(no|false)$/i.test(cell) ? 'not ' : ''}${label.replace(/^is |\?$/g, '')}.`,
    ];
  return [
    `${owner ? `${owner}'s` : 'Its'} ${label} is `,
    `${unit ? ` ${unit}` : ''}${cell.endsWith('.') ? '' : '.'}`,
  ];
}

/**
 * The prose of Markdown, or of plain text, which reads the same way. Code blocks, front matter, contents and HTML are no prose.
 * The items of a list go on from a line that ends in a colon, and each cell of a table becomes a sentence.
 * A paragraph or a table's row that `isSettled` is left out.
 */
export function proseOf(
  document: string,
  isSettled: (line: string, isQuoted: boolean) => boolean = () => false,
): Prose {
  const blank = (part: string): string => part.replace(/[^\n]/g, ' ');
  const source = document.replace(/\r(?!\n)/g, '\n').replace(/^---\r?\n\w[^\n]*:[^]*?\n---(?=\r?\n)/, blank);
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const [places, headings] = [[] as { at: number; from: number }[], new Set<number>()];
  let [text, cursor, goesOn] = ['', 0, false];

  const append = (piece: string, limit: number): void => {
    // Escapes and entities change a piece's spelling, so it is placed word by word.
    for (const [word] of piece.matchAll(/[\p{L}\p{N}]+|[^]/gu)) {
      const found = source.slice(cursor, limit).indexOf(word);
      const from = found < 0 || (found > 1 && !/^[\p{L}\p{N}]/u.test(word)) ? cursor : cursor + found;
      if (source.startsWith(word, from)) cursor = from + word.length;
      places.push({ at: text.length, from });
      text += word;
    }
  };
  /** Words that the document lacks, which all count as standing at one place of it. */
  const insert = (words: string, from: number): void => {
    for (const character of words.split('')) {
      places.push({ at: text.length, from });
      text += character;
    }
  };
  const tokens = parser.parse(source, {});
  tokens.forEach(spellOutAddresses);
  let [skipUntil, quotations] = [-1, 0];
  let [columns, row] = [[] as string[], [] as string[]];
  tokens.forEach((token: Token, i) => {
    if (token.tag === 'blockquote') quotations += token.nesting;
    if (token.type === 'table_open') columns = [];
    if (token.type === 'tr_open') row = [];
    if (token.type === 'th_open') columns.push(unitAt(tokens, i, false).text.trim());
    if (token.type === 'td_open') row.push(unitAt(tokens, i, false).text.trim());
    if (/^(paragraph|tr)_open$/.test(token.type) && i > skipUntil) {
      const unit = unitAt(tokens, i, quotations === 0);
      if (isSettled(unit.text, quotations > 0)) skipUntil = unit.end;
    }
    if (i <= skipUntil || (!goesOn && isContentsEntry(token, tokens[i - 2]))) return;
    if (token.map) cursor = Math.max(cursor, lineStarts[token.map[0]] ?? 0);
    if (/^(bullet|ordered)_list_(open|close)$/.test(token.type) && token.level === 0)
      goesOn = token.nesting > 0 && text.endsWith(':');
    const isIndented = token.type === 'code_block' && !/^ {0,3}\S/m.test(source);
    if (token.type !== 'inline' && !isIndented) return;
    const limit = lineStarts[token.map?.[1] ?? Infinity] ?? source.length;
    if (goesOn) text = text.endsWith(':') ? `${text.slice(0, -1)} ` : `${text}, `;
    else if (text !== '') text += '\n';
    const [opening = '', cell = ''] = [tokens[i - 1]?.type, row.at(-1)];
    const isValue = opening === 'td_open' && row.length > 1 && !/^([-–—]*|n\/a)$/i.test(cell);
    if (/^(heading|th|td)_open$/.test(opening) && !isValue) headings.add(text.length);
    const [before, after] = isValue
      ? wordsAround(cell, row[0] ?? '', columns[row.length - 1] ?? '', columns[0] ?? '', columns.length)
      : ['', ''];
    const start = isValue ? Math.max(cursor, source.indexOf(token.content, cursor)) : cursor;
    insert(before, start);
    if (after === undefined) cursor = start + token.content.length;
    for (const child of after === undefined ? [] : (token.children ?? [token])) {
      if (/break$/.test(child.type)) text += ' ';
      else if (/^(text|code_inline|code_block)$/.test(child.type))
        append(child.content.replace(/\n/g, ' '), limit);
      else if (child.type === 'link_close' && source.startsWith('](', cursor))
        cursor = source.indexOf(')', cursor) + 1;
    }
    insert(after ?? '', cursor - 1);
  });

  const sourceOffset = (offset: number): number => {
    let [low, high] = [0, places.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((places[middle]?.at ?? 0) <= offset) low = middle;
      else high = middle;
    }
    const { at = 0, from = 0 } = places[low] ?? {};
    return Math.min(from + offset - at, document.length);
  };
  return { text, sourceOffset, headings };
}
