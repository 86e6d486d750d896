import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt({ html: true }).disable('inline');

/** A fenced or indented block of code. */
export interface CodeBlock {
  /** Where it opens, counted from 1. */
  line: number;
  /** A fence that runs to the end of the document, or that only the fence of a later block closes. */
  isUnclosed: boolean;
}

export interface Line {
  /** Without its line ending. */
  text: string;
  start: number;
  /** Where the next line starts. */
  end: number;
  code?: CodeBlock;
  /** The level of the heading that starts here. */
  heading?: number;
}

/** A Markdown text's lines, which end in LF, CRLF or CR. The first starts after any byte order mark. */
export function linesOf(document: string): Line[] {
  const skipped = Number(document.startsWith('\ufeff'));
  const lines = [...document.slice(skipped).matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)].map(
    ({ 0: whole, 1: text = '', index }): Line => ({
      text,
      start: skipped + index,
      end: skipped + index + whole.length,
    }),
  );
  // To the parser, the end of front matter would underline a heading.
  const text = lines
    .map((line) => `${line.text}\n`)
    .join('')
    .replace(/^---\n\w[^\n]*:[^]*?\n---(?=\n)/, (frontMatter) => frontMatter.replace(/[^\n]/g, ''));
  for (const { type, tag, map, markup, content, level } of parser.parse(text, {})) {
    const own = map ? lines.slice(...map) : [];
    if (type === 'heading_open' && level === 0 && own[0]) own[0].heading = Number(tag.slice(1));
    if (!map || (type !== 'fence' && type !== 'code_block')) continue;
    const inner = content.split('\n').slice(0, -1);
    const opensAnother = new RegExp(`^ {0,3}${markup} *\\w`);
    const isUnclosed =
      type === 'fence' &&
      level === 0 &&
      (inner.length === own.length - 1 || inner.some((line) => opensAnother.test(line)));
    const code = { line: map[0] + 1, isUnclosed };
    for (const line of own) line.code = code;
  }
  return lines;
}
