import type { Heading, List, ListItem, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { laidOut, type Layout, type Page, type Run, type Section } from './sections';

/** Markup in GitHub's and VS Code's dialects: tables, strike-through and mathematics. */
const UNSAFE = ['|', '~', '$'].map((character) => ({ character, inConstruct: 'phrasing' as const }));

/** Those dialects make a link of a bare address, and GitHub does so however it is escaped. Code stays text. */
const OTHER_ADDRESS =
  /((?<![a-z])(?:(?!https?:)[a-z]{1,32}:\/\/|xmpp:)[^\s`|]*[^\s`|.,;:!?)”]|(?<![\w:/])\/\/[^\s`|/][^\s`|]*\w)/i;

/** Jekyll and Hugo run `{{ x }}` and `{% x %}` before they read the Markdown, even in code. An entity is safe from them. */
const BRACE = { type: 'html', value: '&#123;' } as const;
const TEMPLATE = /\{[{%]/;

function inertText(value: string): Nodes[] {
  return value.split(/(\{)/).flatMap((part): Nodes[] => (part === '{' ? [BRACE] : part ? [text(part)] : []));
}

function inertCode(value: string): Nodes[] {
  if (!TEMPLATE.test(value)) return [{ type: 'inlineCode', value }];
  return [{ type: 'html', value: `<code>${value.replace(/[^\p{L}\p{N} ]/gu, entity)}</code>` }];
}

function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** The nodes that show a node's data as text, whatever reads the Markdown. */
function inert(node: Nodes): Nodes[] {
  switch (node.type) {
    case 'text':
      return node.value
        .split(OTHER_ADDRESS)
        .flatMap((part, i) => (i % 2 ? inertCode(part) : inertText(part)));
    case 'inlineCode':
      return inertCode(node.value);
    case 'code':
      return TEMPLATE.test(node.value)
        ? [{ type: 'html', value: `<pre><code>${node.value.replace(/[&<>{]/g, entity)}</code></pre>` }]
        : [node];
    default: {
      const address = node.type === 'link' && { url: node.url.replace(/[{|]/g, encodeURIComponent) };
      return [
        'children' in node
          ? ({ ...node, ...address, children: node.children.flatMap(inert) } as Nodes)
          : node,
      ];
    }
  }
}

export function markdownOf(children: RootContent[]): string {
  return toMarkdown(
    { type: 'root', children: children.flatMap(inert) as RootContent[] },
    {
      bullet: '-',
      resourceLink: true,
      unsafe: UNSAFE,
    },
  );
}

export function text(value: string): PhrasingContent {
  return { type: 'text', value };
}

export function paragraph(...children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

function anchorOf(id: string): PhrasingContent {
  return { type: 'html', value: `<a id="${id}"></a>` };
}

function inline(run: Run): PhrasingContent {
  if (run.anchor) return anchorOf(run.anchor);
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

function contentsOf(sections: readonly Section[], depth = 0): List {
  const groups: Section[][] = [];
  for (const section of sections) {
    if (section.depth <= depth || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(section);
  }
  return list(
    (groups as [Section, ...Section[]][]).map(([{ title = '', anchor }, ...inner]) => [
      paragraph(inline({ text: title, href: `#${anchor}` })),
      ...(inner.length > 0 ? [contentsOf(inner, depth + 1)] : []),
    ]),
  );
}

function tableOf([header = [], ...rows]: Run[][][]): RootContent {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  // A bar ends a cell even inside code.
  const written = (cells: Run[][]): string =>
    line(
      cells.map((runs) =>
        markdownOf([paragraph(...runs.map(inline))])
          .trim()
          .replace(/(?<!\\)\|/g, '\\|'),
      ),
    );
  return {
    type: 'html',
    value: [written(header), line(header.map(() => '---')), ...rows.map(written)].join('\n'),
  };
}

function sectionOf(
  { anchor, aliases = [], title, depth, paragraphs, details, table, sources }: Section,
  level: number,
): RootContent[] {
  const anchors = [...(title === undefined ? [] : [anchor]), ...aliases];
  const nodes: RootContent[] = [
    ...(anchors.length > 0 ? [paragraph(...anchors.map(anchorOf))] : []),
    ...(title === undefined ? [] : [heading(level + depth, title)]),
  ];
  for (const { quoted, runs, items, code } of paragraphs) {
    const body = paragraph(...runs.map(inline));
    if (runs.length > 0) nodes.push(quoted ? { type: 'blockquote', children: [body] } : body);
    if (code !== undefined) nodes.push({ type: 'code', value: code });
    if (items) nodes.push(list(items.map((item) => [paragraph(...item.map(inline))])));
  }
  // Markdown has no table without a header, which would outweigh a single row.
  const [only, other] = details ?? [];
  if (only && !other) nodes.push(paragraph(...[...only[0], { text: ': ' }, ...only[1]].map(inline)));
  else if (details) nodes.push(tableOf([[[{ text: 'Property' }], [{ text: 'Value' }]], ...details]));
  if (table) nodes.push(tableOf(table));
  if (sources.length === 0) return nodes;
  const items = sources.map(({ sentence, triples }) => [
    paragraph(text(sentence)),
    list(triples.map((value) => [paragraph({ type: 'inlineCode', value })])),
  ]);
  return [...nodes, paragraph({ type: 'strong', children: [text('Sources')] }), list(items)];
}

/** `level` is that of the outermost headings, the title included. */
export function markdownLayout({ title, overview, contents }: Page, level = 1): Layout {
  return {
    opening: markdownOf([
      ...(title ? [heading(level, title)] : []),
      ...(overview ? [paragraph(text(overview))] : []),
      ...(contents.length > 0 ? [contentsOf(contents)] : []),
    ]),
    section: (section) => markdownOf(sectionOf(section, title ? level + 1 : level)),
    gap: '\n',
    closing: '',
  };
}

export function renderMarkdown(page: Page, level?: number): string {
  return laidOut(page, markdownLayout(page, level));
}
