import type { BlockContent, Html } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { listOf, paragraph, type Flow, type FlowOf, type Lines } from '../markup/flow';
import { entity, inlineMarkdown, TEMPLATE } from './markdown-inline';
import { laidOut, type Layout, type Page, type Section } from './sections';

/** Lines that would end a marked region, or pass for a merge conflict in it, even inside a fence. */
const MARKER = /<!--\s*rdf-prose:|^<{7}/m;

/** Markdown that is written already. */
function written(value: string): Html {
  return { type: 'html', value };
}

/** Markdown has no table without a header, so that of the details is empty. */
function tableOf({ header, rows }: FlowOf<'table'>): string {
  const line = (cells: string[]): string => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`;
  const row = (cells: Lines[]): string =>
    line(cells.map((lines) => lines.map((runs) => inlineMarkdown(runs, 'cell')).join('<br>')));
  const headings = header ?? rows[0]?.map((): Lines => []) ?? [];
  return [row(headings), line(headings.map(() => '---')), ...rows.map(row)].join('\n');
}

/** Code stands between the parts of a quotation, so that its lines can be copied from the source as they are. */
function quotationOf(content: readonly Flow[]): BlockContent[] {
  const nodes: BlockContent[] = [];
  for (const [i, flow] of content.entries()) {
    if (flow.kind !== 'code' && (i === 0 || content[i - 1]?.kind === 'code'))
      nodes.push({ type: 'blockquote', children: [] });
    const last = nodes.at(-1);
    (flow.kind !== 'code' && last?.type === 'blockquote' ? last.children : nodes).push(...nodesOf(flow));
  }
  return nodes;
}

function nodesOf(flow: Flow): BlockContent[] {
  switch (flow.kind) {
    case 'paragraph':
      return [{ type: 'paragraph', children: [written(inlineMarkdown(flow.runs, 'paragraph'))] }];
    case 'quotation':
      return quotationOf(flow.content);
    case 'code':
      return TEMPLATE.test(flow.text) || MARKER.test(flow.text)
        ? [written(`<pre><code>${flow.text.replace(/[&<>{]/g, entity)}</code></pre>`)]
        : [{ type: 'code', value: flow.text }];
    case 'table':
      return [written(tableOf(flow))];
    case 'list': {
      const { items, start } = flow;
      const needsGap = (one: Flow, i: number): boolean =>
        i > 0 && (one.kind !== 'list' || (one.start ?? 1) !== 1);
      const spread = items.some((item) => item.some(needsGap));
      const children = items.map((item) => ({
        type: 'listItem' as const,
        spread,
        children: item.flatMap(nodesOf),
      }));
      return [{ type: 'list', ordered: start !== undefined, start, spread, children }];
    }
  }
}

export function markdownOf(flows: readonly Flow[]): string {
  return toMarkdown({ type: 'root', children: flows.flatMap(nodesOf) }, { bullet: '-' });
}

function headingOf(level: number, title: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${inlineMarkdown([{ text: title }], 'heading')}\n`;
}

function contentsOf(sections: readonly Section[], depth = 0): Flow {
  const groups: Section[][] = [];
  for (const section of sections) {
    if (section.depth <= depth || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(section);
  }
  const items = (groups as [Section, ...Section[]][]).map(([{ title = '', anchor }, ...inner]) => [
    paragraph({ text: title, href: `#${anchor}` }),
    ...(inner.length > 0 ? [contentsOf(inner, depth + 1)] : []),
  ]);
  return { kind: 'list', items };
}

function sourcesOf({ sources }: Section): Flow[] {
  const items = sources.map(({ sentence, triples }) => [
    paragraph({ text: sentence }),
    listOf(triples.map((text) => [{ text, code: true }])),
  ]);
  return items.length > 0 ? [paragraph({ text: 'Sources', strong: true }), { kind: 'list', items }] : [];
}

function sectionOf(section: Section, level: number): string {
  const { anchor, aliases = [], title, depth, flows } = section;
  const anchors = [...(title === undefined ? [] : [anchor]), ...aliases];
  return [
    anchors.length > 0 && `${anchors.map((id) => `<a id="${id}"></a>`).join('')}\n`,
    title !== undefined && headingOf(level + depth, title),
    markdownOf([...flows, ...sourcesOf(section)]),
  ]
    .filter(Boolean)
    .join('\n');
}

/** `level` is that of the outermost headings, the title included. */
export function markdownLayout({ title, overview, contents }: Page, level = 1): Layout {
  const opening = markdownOf([
    ...(overview ? [paragraph({ text: overview })] : []),
    ...(contents.length > 0 ? [contentsOf(contents)] : []),
  ]);
  return {
    opening: [title && headingOf(level, title), opening].filter(Boolean).join('\n'),
    section: (section) => sectionOf(section, title ? level + 1 : level),
    gap: '\n',
    closing: '',
  };
}

export function renderMarkdown(page: Page, level?: number): string {
  return laidOut(page, markdownLayout(page, level));
}
