// A JSON text as a tree with offsets. Comments and trailing commas are let through, since their meaning is plain.
import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { ReadError } from '../graph';
import { MAX_DEPTH } from '../limits';
import type { Span } from '../lines';

const MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  ValueExpected: 'A value is missing here.',
  PropertyNameExpected: 'Expected a key in straight double quotation marks.',
  InvalidSymbol: 'This is not JSON. A string needs straight double quotation marks (").',
  CloseBraceExpected: 'A closing brace is missing.',
  CloseBracketExpected: 'A closing bracket is missing.',
  EndOfFileExpected:
    'The JSON has ended before this. To give several objects, put them in [ ], with commas between.',
  UnexpectedEndOfString:
    'This string is not closed on its line. Add the closing quotation mark, or write a line break as \\n.',
  InvalidEscapeCharacter: 'This string holds an invalid escape. Write a backslash as \\\\.',
  InvalidCharacter:
    'This string holds a tab or another control character. Write it as an escape, such as \\t.',
};

/** A string's span is without its quotation marks, unless it is empty. An object's or an array's is its first character. */
export function spanOfNode({ type, offset, length }: Node): Span {
  const quote = Number(type === 'string' && length > 2);
  return {
    start: offset + quote,
    end: type === 'object' || type === 'array' ? offset + 1 : offset + length - quote,
  };
}

export function valueUnder(object: Node | undefined, key: string): Node | undefined {
  return object?.type === 'object'
    ? object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;
}

/** The parser recurses, so the depth is checked before it runs. */
function tooDeepAt(text: string, guard: () => void): number | undefined {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.scan(), scanner.getTokenOffset() < text.length;) {
    guard();
    const char = text.charAt(scanner.getTokenOffset());
    depth += Number('{['.includes(char)) - Number(']}'.includes(char));
    if (depth > MAX_DEPTH) return scanner.getTokenOffset();
  }
  return undefined;
}

/** Takes the records with faults out of the outermost list. Gives false where a fault lies outside all records. */
function dropBroken(root: Node, faults: readonly ParseError[]): boolean {
  const records = (root.type === 'array' ? root : valueUnder(root, '@graph'))?.children ?? [];
  const broken = faults.map((fault) =>
    records.find(
      ({ type, offset, length }) =>
        type === 'object' && offset < fault.offset && fault.offset < offset + length,
    ),
  );
  for (const record of new Set(broken)) if (record) records.splice(records.indexOf(record), 1);
  return !broken.includes(undefined);
}

/** A file with more faults than this is not looked into. */
const MOST_FAULTS = 100;

/** What a fault leaves of its record may mean something else, so the record is dropped. A missing comma changes nothing. */
export function parseJson(text: string, errors: ReadError[], guard: () => void): Node | undefined {
  const deep = tooDeepAt(text, guard);
  if (deep !== undefined) {
    const message = `Brackets are nested more than ${MAX_DEPTH} deep here, which is the limit. The file is not read.`;
    return void errors.push({ code: 'limit-exceeded', message, start: deep, end: deep + 1 });
  }
  const faults: ParseError[] = [];
  // The parser would take a byte order mark for a symbol.
  const root = parseTree(text.replace(/^\ufeff/, ' '), faults, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const last = text.trimEnd().length;
  let reportedUpTo = -1;
  for (const { error, offset, length } of faults.slice(0, MOST_FAULTS)) {
    // One slip makes several faults in a line.
    if (offset <= reportedUpTo) continue;
    reportedUpTo = offset + text.slice(offset).search(/\n|$/);
    const name = printParseErrorCode(error);
    const start = Math.min(offset, last - 1);
    errors.push({
      code: 'syntax-error',
      message: MESSAGES[name] ?? `This is not valid JSON (${name}).`,
      start,
      end: Math.max(start + 1, Math.min(offset + length, last)),
    });
  }
  const grave = faults.filter(({ error }) => printParseErrorCode(error) !== 'CommaExpected');
  return root && grave.length <= MOST_FAULTS && dropBroken(root, grave) ? root : undefined;
}
