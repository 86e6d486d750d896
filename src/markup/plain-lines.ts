// Most comments are plain text, laid out for the file that they stand in. Markdown would take their indentation for
// code, run their lines together, and read "# of seats" as a heading. This rewrites the lines so that it does not.

const FENCE = /^(`{3,}|~{3,})(?=[^`]*$)/;
const ITEM = /^(?:[-*•]|\d{1,3}[.)])\s+(?=\S)/;
/** "# of seats", "> 5 mg", and the plus sign of "+ cheap". */
const FALSE_MARKER = /^(?:#(?=\s+[^\p{Lu}\d]|#*\s*$)|>(?!\s+[\p{L}*_“"[])|\+)/u;
/** How a line of Turtle, SPARQL, JSON or XML ends. */
const CODE_LINE = /( [;.,]|[\w">]:\w+ ?;|[{[])$|^[\]})]+[ ,;.]*$|^<[\w/?!].*>$|^"[^"]*" ?: /;
/** Nobody wraps lines by hand at more columns than this, or at fewer than that. */
const [WIDEST_WRAP, NARROWEST_WRAP] = [130, 50];

function indentOf(line: string): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? '').replace(/\t/g, '    ').length;
}

function withoutIndent(line: string, columns: number): string {
  return ' '.repeat(Math.max(0, indentOf(line) - columns)) + line.replace(/^[ \t]*/, '');
}

/** Whether the author ended a line on purpose, and did not merely run out of room. */
function endsOnPurpose(line: string, next: string, width: number): boolean {
  if (/^\p{Ll}+\b(?!:)/u.test(next) && !/^\p{Ll}[.)] /u.test(next)) return false;
  if (/^(\(?\w{1,3}\) |\p{Lu}[\p{L} ]{0,20}\**: |\*\*)/u.test(next) && !/[\p{Ll},]$/u.test(line)) return true;
  const endsSentence = /[.!?:;]["”)\]]?$/.test(line);
  if (line.length > WIDEST_WRAP) return endsSentence;
  if (/(,|\b(the|an?|of|and|or|in|to|by|for|with|from|is|are|as|at|on))$/.test(line)) return false;
  return line.length + (next.split(' ')[0]?.length ?? 0) < 0.7 * Math.max(width, NARROWEST_WRAP);
}

/** The lines between two blank ones as a fenced block, after the line that introduces them, if they are code. */
function asCode(lines: readonly string[]): string[] | undefined {
  const start = Number(/\p{L}:$/u.test(lines[0]?.trim() ?? ''));
  const code = lines.slice(start);
  const hasSyntax =
    code.some((line) => /(^|[\s\w]):\w|[{}]|<\//.test(line)) && !code.some((line) => line.includes('```'));
  const count = code.filter((line) => CODE_LINE.test(line.trim())).length;
  const isQuery =
    code.length > 1 && /^\s*(PREFIX|@prefix|SELECT|CONSTRUCT|ASK) \S*[:?*{ ]/.test(code[0] ?? '');
  if (!hasSyntax || (!isQuery && (count < 2 || count < 0.6 * code.length))) return undefined;
  const indent = code.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const opening = lines.slice(0, start).map((line) => line.trim());
  return [...opening, '```', ...code.map((line) => withoutIndent(line, indent)), '```'];
}

/** Rewrites the lines between two blank ones. `indents` holds the indentation of each list that is still open. */
function proseLines(lines: readonly string[], indents: number[]): string[] {
  const width = lines.reduce((most, line) => Math.max(most, line.trim().length), 0);
  return lines.flatMap((line, i) => {
    const [text, indent, previous] = [line.trim(), indentOf(line), lines[i - 1]?.trim()];
    const isItem = ITEM.test(text);
    const isBlock = /^(\||[-=]{3}|> )/.test(text);
    const leavesList =
      indent <= (indents.at(-1) ?? -1) && /^\p{Lu}/u.test(text) && /[.!?]$/.test(previous ?? '');
    const goesOn = previous !== undefined && !leavesList && !endsOnPurpose(previous, text, width);
    const isSamePart = !isItem && previous !== undefined && (isBlock || goesOn);
    if (!isSamePart) while (indent <= (indents.at(-1) ?? -1)) indents.pop();
    const margin = '    '.repeat(indents.length);
    if (isItem) indents.push(indent);
    const own = isItem
      ? text.replace(/^•/, '-').replace(/\s+/, ' ')
      : text.replace(FALSE_MARKER, (mark) => `&#${mark.charCodeAt(0)};`);
    // Only a list that starts at 1 may follow a paragraph without a blank line.
    return isSamePart || (isItem && !/^\d/.test(text)) ? margin + own : ['', margin + own];
  });
}

/** `findsCode` sets off examples in Turtle, JSON or XML that have no fence. */
export function asMarkdown(text: string, findsCode: boolean): string {
  const lines = text.split(/\r\n?|\n/);
  // The first line follows the opening quotation mark, so it belongs at the margin of the others.
  const margin = lines
    .slice(1)
    .reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), 999);
  const continuesList = ITEM.test(lines[0] ?? '') && lines.some((line) => ITEM.test(line.slice(margin)));
  if (continuesList) lines[0] = ' '.repeat(margin) + lines[0];

  const parts: string[][] = [];
  const indents: number[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const first = lines[start] ?? '';
    const fence = FENCE.exec(first.trim())?.[0];
    if (fence) {
      while (end < lines.length && !lines[end++]?.trim().startsWith(fence));
      parts.push(lines.slice(start, end).map((line) => withoutIndent(line, indentOf(first))));
      indents.length = 0;
    } else if (first.trim()) {
      while (lines[end]?.trim() && !FENCE.test(lines[end]?.trim() ?? '')) end++;
      const own = lines.slice(start, end);
      const code = findsCode && asCode(own);
      if (code) indents.length = 0;
      parts.push(code || proseLines(own, indents));
    }
  }
  return parts.map((part) => part.join('\n')).join('\n\n');
}
