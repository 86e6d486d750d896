import type { Heading, List, ListItem, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { laidOut, type Layout, type Outline, type Run, type Section } from './outline';

/** Markup in GitHub's and VS Code's dialects: tables, strike-through and mathematics. */
const UNSAFE = ['|', '~', '$'].map((character) => ({ character, inConstruct: 'phrasing' as const }));

/** Those dialects make a link of a bare address, and GitHub does so however it is escaped. Code stays text. */
const OTHER_ADDRESS =
  /((?<![a-z])(?:(?!https?:)[a-z]{1,32}:\/\/|xmpp:)[^\s`|]*[^\s`|.,;:!?)”]|(?<![\w:/])\/\/[^\s`|/][^\s`|]*\w)/i;

function withoutOtherLinks<N extends Nodes>(node: N): N {
  if (!('children' in node)) return node;
  const children = node.children.flatMap((child): Nodes[] =>
    child.type === 'text'
      ? child.value
          .split(OTHER_ADDRESS)
          .flatMap((value, i) => (value ? [{ type: i % 2 ? 'inlineCode' : 'text', value }] : []))
      : [withoutOtherLinks(child)],
  );
  return { ...node, children };
}

export function markdownOf(children: RootContent[]): string {
  return toMarkdown(withoutOtherLinks({ type: 'root', children }), {
    bullet: '-',
    resourceLink: true,
    unsafe: UNSAFE,
  });
}

export function text(value: string): PhrasingContent {
  return { type: 'text', value };
}

export function paragraph(...children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

function inline(run: Run): PhrasingContent {
  const content: PhrasingContent = run.code ? { type: 'inlineCode', value: run.text } : text(run.text);
  return run.href ? { type: 'link', url: run.href, children: [content] } : content;
}

function list(items: ListItem['children'][]): List {
  return {
    type: 'list',
    spread: false,
    children: items.map((children) => ({ type: 'listItem', spread: false, children })),
  };
}

function heading(depth: number, title: string): Heading {
  return { type: 'heading', depth: Math.min(depth, 6) as Heading['depth'], children: [text(title)] };
}

function contentsOf(sections: readonly Section[]): List {
  const groups: Section[][] = [];
  for (const section of sections) {
    if (section.depth === 0) groups.push([]);
    groups.at(-1)?.push(section);
  }
  const entry = ({ title = '', anchor }: Section): Paragraph =>
    paragraph(inline({ text: title, href: `#${anchor}` }));
  return list(
    groups.map(([outer, ...inner]) => [
      ...(outer ? [entry(outer)] : []),
      ...(inner.length > 0 ? [list(inner.map((one) => [entry(one)]))] : []),
    ]),
  );
}

function tableOf([header = [], ...rows]: Run[][][]): RootContent {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const written = (cells: Run[][]): string =>
    line(cells.map((runs) => markdownOf([paragraph(...runs.map(inline))]).trim()));
  return {
    type: 'html',
    value: [written(header), line(header.map(() => '---')), ...rows.map(written)].join('\n'),
  };
}

function sectionOf(
  { anchor, title, depth, paragraphs, table, sources }: Section,
  level: number,
): RootContent[] {
  const nodes: RootContent[] =
    title === undefined
      ? []
      : [{ type: 'html', value: `<a id="${anchor}"></a>` }, heading(level + depth, title)];
  for (const { quoted, runs, items } of paragraphs) {
    const body = paragraph(...runs.map(inline));
    nodes.push(quoted ? { type: 'blockquote', children: [body] } : body);
    if (items) nodes.push(list(items.map((item) => [paragraph(...item.map(inline))])));
  }
  if (table) nodes.push(tableOf(table));
  if (sources.length === 0) return nodes;
  const items = sources.map(({ sentence, triples }) => [
    paragraph(text(sentence)),
    list(triples.map((value) => [paragraph({ type: 'inlineCode', value })])),
  ]);
  return [...nodes, paragraph({ type: 'strong', children: [text('Sources')] }), list(items)];
}

/** `level` is that of the outermost headings, the title included. */
export function markdownLayout({ title, contents }: Outline, level = 1): Layout {
  return {
    opening: markdownOf([
      ...(title ? [heading(level, title)] : []),
      ...(contents.length > 0 ? [contentsOf(contents)] : []),
    ]),
    section: (section) => markdownOf(sectionOf(section, title ? level + 1 : level)),
    gap: '\n',
    closing: '',
  };
}

export function renderMarkdown(outline: Outline, level?: number): string {
  return laidOut(outline, markdownLayout(outline, level));
}
