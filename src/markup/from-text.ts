import MarkdownIt, { type Token } from 'markdown-it';
import { isSafeAddress } from './addresses';
import type { Flow } from './flow';
import { fromHtml } from './from-html';
import { asMarkdown } from './plain-lines';
import { tagsUsedIn, withOtherTagsEscaped } from './tags';

// These rules would drop characters from text that was never meant as Markdown, such as `\.` in a pattern or "[1]: …".
const parser = new MarkdownIt({ html: true }).disable([
  'autolink',
  'code',
  'escape',
  'html_block',
  'reference',
  'strikethrough',
]);
parser.validateLink = isSafeAddress;
parser.normalizeLink = (address) => address;

/** The parser drops what is nested deeper than it reads, so such a text is left as it is. */
const DEEPEST = 60;

function asText(token: Token, content: string): void {
  Object.assign(token, { type: 'text', tag: '', nesting: 0, content });
}

/** Takes back emphasis and code whose marks do not stand round whole words: 2*3*4, `__init__`, "a maker`s part`s id". */
function keepFalseMarks(tokens: readonly Token[]): void {
  const words = tokens.filter(({ type, content }) => type !== 'text' || content);
  const textAt = (i: number): string => (words[i]?.type === 'text' ? words[i].content : '');
  const standsFree = (first: number, last: number): boolean =>
    !/[^\s([“‘"'–—]$/.test(textAt(first - 1).slice(-1)) && !/^[\p{L}\p{N}]/u.test(textAt(last + 1));
  const open: number[] = [];
  for (const [i, token] of words.entries()) {
    const { type, markup, content } = token;
    const isApostrophe = /[\p{L}\p{N}]$/u.test(textAt(i - 1).slice(-1)) || /' .* $/.test(content.slice(-200));
    if (type === 'code_inline' && isApostrophe) asText(token, markup + content + markup);
    if (/^(em|strong)_open$/.test(type)) open.push(i);
    if (!/^(em|strong)_close$/.test(type)) continue;
    const start = open.pop() ?? 0;
    const inner = textAt(start + 1);
    const isName = markup === '__' && i === start + 2 && !inner.includes(' ');
    if (!standsFree(start, i) || isName || /^[^\p{L}\p{N}“‘"'([]/u.test(inner))
      for (const mark of [words[start] as Token, token]) asText(mark, markup);
  }
}

/** Markdown would count on from a list's first number. A list of nothing but "1." asks for that. */
function keepNumbers(tokens: readonly Token[]): void {
  for (const token of tokens)
    if (token.type === 'list_item_open' && token.info && token.info !== '1')
      token.attrSet('value', token.info);
}

/** A string that may hold Markdown, HTML, both or neither. What only looks like markup stays as it is written. */
export function fromText(text: string): Flow[] {
  const used = tagsUsedIn(text);
  if (used.has('pre') || (used.size > 0 && /^\s*<(p|div|[uod]l|table|h\d)\b[^]*>\s*$/i.test(text)))
    return fromHtml(withOtherTagsEscaped(text, used));
  // One line is no list and no heading, however it starts.
  const tokens = /[\r\n]/.test(text.trim())
    ? parser.parse(asMarkdown(text, used.size === 0), {})
    : parser.parseInline(text, {});
  if (tokens.some(({ level }) => level > DEEPEST)) return fromHtml(parser.utils.escapeHtml(text));
  keepNumbers(tokens);
  for (const { children } of tokens) {
    for (const token of children ?? [])
      if (token.type === 'html_inline' && withOtherTagsEscaped(token.content, used) !== token.content)
        asText(token, token.content);
    keepFalseMarks(children ?? []);
  }
  return fromHtml(parser.renderer.render(tokens, parser.options, {}));
}
