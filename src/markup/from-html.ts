import { DomUtils, parseDocument } from 'htmlparser2';
import { isSafeAddress, withAddressesLinked } from './addresses';
import { linesIn, textOf, type Flow, type Lines, type Run } from './flow';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;
type Style = Omit<Run, 'text'>;

/** What these hold is not part of the text, or is struck out of it. */
const UNSEEN = /^(script|style|head|template|del|s|strike)$/;
/** Each of these starts and ends a paragraph. */
const BLOCKS = /^(p|div|h[1-6]|br|hr|li|dl|dt|dd|tr|td|th|caption|section|article|figure|figcaption)$/;
const STYLES: [tags: RegExp, style: Style][] = [
  [/^(b|strong|h[1-6]|dt)$/, { strong: true }],
  [/^(i|em|cite|dfn|var)$/, { emphasis: true }],
  [/^(code|tt|kbd|samp)$/, { code: true }],
];
/** What stands round the words of a tag that no format has a style for. */
const MARKS = new Map(Object.entries({ sup: ['^', ''], q: ['“', '”'] }));
/** Deeper elements are read as their words alone, so that no input can exhaust the stack. */
const DEEPEST = 40;

function childrenNamed(parent: Element, names: RegExp): Element[] {
  return parent.children.filter(DomUtils.isTag).filter(({ name }) => names.test(name));
}

/** The words in some nodes, with a new line for each `<br>`. */
function wordsIn(nodes: readonly Node[]): string {
  let text = '';
  for (const waiting = nodes.toReversed(); waiting.length > 0;) {
    const node = waiting.pop() as Node;
    if (DomUtils.isText(node)) text += node.data;
    if (!DomUtils.isTag(node) || UNSEEN.test(node.name)) continue;
    if (node.name === 'br') text += '\n';
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return text;
}

/** With white space as a browser shows it, and with addresses as links. */
function tidied(untidy: readonly Run[]): Run[] {
  const runs: Run[] = [];
  for (const run of untidy) {
    const last = runs.at(-1);
    const spaced = run.text.replace(/[ \t\r\n]+/g, ' ');
    const text = !last || last.text.endsWith(' ') ? spaced.replace(/^ /, '') : spaced;
    const isAlike = (['href', 'code', 'strong', 'emphasis'] as const).every(
      (key) => last?.[key] === run[key],
    );
    if (last && isAlike) last.text += text;
    else if (text) runs.push({ ...run, text });
  }
  const last = runs.at(-1);
  if (last) last.text = last.text.trimEnd();
  return runs.flatMap((run, i): Run[] => {
    const { text, href, code } = run;
    if (!href && !code)
      return withAddressesLinked(text, (own) => ({ text: own, href: own })).map((one) => ({
        ...run,
        ...one,
      }));
    const address = href?.replace(/^mailto:/, '');
    const showsTarget = !address || text.includes(address) || runs[i + 1]?.href === href;
    return text
      ? [showsTarget ? run : { ...run, plain: text.replace(/ ?$/, (end) => ` (${address})${end}`) }]
      : [];
  });
}

/** A list is cut where its numbers jump, so that each item keeps its own. */
function listsOf(list: Element, read: (nodes: Node[]) => Flow[]): Flow[] {
  const lists: Extract<Flow, { kind: 'list' }>[] = [];
  const numberIn = (text = ''): number | undefined => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);
  let next = list.name === 'ol' ? (numberIn(list.attribs.start) ?? 1) : undefined;
  for (const node of list.children) {
    const isItem = DomUtils.isTag(node) && node.name === 'li';
    const [content, last] = [read([node]), lists.at(-1)];
    if (!isItem && (last ?? content.length === 0)) {
      last?.items.at(-1)?.push(...content);
      continue;
    }
    const number = next !== undefined && isItem ? (numberIn(node.attribs.value) ?? next) : next;
    if (last && number === next) last.items.push(content);
    else lists.push({ kind: 'list', items: [content], start: number });
    if (number !== undefined) next = number + 1;
  }
  return lists;
}

/** Undefined where cells span others or the table holds more than rows, which a plain grid would misplace. */
function tableOf(table: Element, read: (nodes: Node[]) => Flow[]): Flow | undefined {
  const rows = childrenNamed(table, /^t(r|head|body|foot)$/)
    .flatMap((part) => (part.name === 'tr' ? part : childrenNamed(part, /^tr$/)))
    .map((row) => childrenNamed(row, /^t[dh]$/));
  const letters = (nodes: Node[]): string => wordsIn(nodes).replace(/\s/g, '');
  const isGrid =
    rows.flat().every(({ attribs }) => !attribs.colspan && !attribs.rowspan) &&
    letters(rows.flat()) === letters([table]);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (!isGrid || width === 0) return undefined;
  const [first = [], ...others] = rows.map((cells) =>
    Array.from({ length: width }, (_, i): Lines => linesIn(read(cells[i]?.children ?? []))),
  );
  return rows[0]?.every(({ name }) => name === 'th')
    ? { kind: 'table', header: first, rows: others }
    : { kind: 'table', rows: [first, ...others] };
}

function flowsOf(nodes: readonly Node[], outerStyle: Style, outerDepth: number): Flow[] {
  const flows: Flow[] = [];
  let open: Run[] = [];
  const endParagraph = (...following: Flow[]): void => {
    const runs = tidied(open);
    if (textOf(runs).trim()) flows.push({ kind: 'paragraph', runs });
    for (const flow of following) flows.push(flow);
    open = [];
  };
  const visit = (node: Node, style: Style, depth: number): unknown => {
    if (!DomUtils.isTag(node) || depth > DEEPEST) return open.push({ ...style, text: wordsIn([node]) });
    const { name, attribs, children } = node;
    const read = (own: Node[]): Flow[] => flowsOf(own, style, depth + 1);
    if (UNSEEN.test(name)) return;
    if (name === 'ul' || name === 'ol') return endParagraph(...listsOf(node, read));
    if (name === 'blockquote') return endParagraph({ kind: 'quotation', content: read(children) });
    if (name === 'pre')
      return endParagraph({ kind: 'code', text: wordsIn(children).replace(/^\n+/, '').trimEnd() });
    const table = name === 'table' && tableOf(node, read);
    if (table) return endParagraph(table);

    const address = (name === 'img' ? attribs.src : name === 'a' ? attribs.href : '')?.trim() ?? '';
    const href = style.href ?? (isSafeAddress(address) ? address : undefined);
    const inner = { ...style, ...STYLES.find(([tags]) => tags.test(name))?.[1], ...(href && { href }) };
    // An image is never loaded. Its description links to it.
    if (name === 'img') return open.push({ ...inner, text: attribs.alt || (href ?? '') });
    const [before = '', after = ''] = MARKS.get(name) ?? [];
    if (BLOCKS.test(name)) endParagraph();
    open.push({ ...inner, text: before });
    for (const child of children) visit(child, inner, depth + 1);
    open.push({ ...inner, text: after });
    if (BLOCKS.test(name)) endParagraph();
  };
  for (const node of nodes) visit(node, outerStyle, outerDepth);
  endParagraph();
  return flows;
}

/** What a reader of some HTML would see. No tag, script or style is kept, and no attribute but a link's target. */
export function fromHtml(html: string): Flow[] {
  return flowsOf(parseDocument(html).children, {}, 0);
}
