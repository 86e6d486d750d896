import { hasShortItems, isNumeric, type Flow, type FlowOf, type Lines, type Run } from '../markup/flow';
import type { Layout, Page, Section } from './sections';
import { PAGE_STYLE } from './page-style';

function escaped(text: string): string {
  return text.replace(/[&<>"{]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function inline({ text, href, code, strong, emphasis, anchor }: Run): string {
  if (anchor) return `<span id="${anchor}"></span>`;
  const tags = [code && 'code', emphasis && 'em', strong && 'strong'];
  const content = tags.reduce<string>(
    (html, tag) => (tag ? `<${tag}>${html}</${tag}>` : html),
    escaped(text),
  );
  return href ? `<a href="${escaped(href)}">${content}</a>` : content;
}

function lineOf(runs: readonly Run[]): string {
  return runs.map(inline).join('');
}

function cellOf(lines: Lines): string {
  return lines.length > 1
    ? `<ul>${lines.map((runs) => `<li>${lineOf(runs)}</li>`).join('')}</ul>`
    : lineOf(lines.flat());
}

function tableOf({ header, rows, isDetails }: FlowOf<'table'>): string {
  const classes = (header ?? []).map((_, i) =>
    isNumeric(rows.map((row) => row[i] ?? [])) ? ' class="number"' : '',
  );
  const cell = (lines: Lines, i: number): string =>
    isDetails && i === 0
      ? `<th scope="row">${cellOf(lines)}</th>`
      : `<td${classes[i] ?? ''}>${cellOf(lines)}</td>`;
  const headings = header?.map((lines, i) => `<th scope="col"${classes[i]}>${cellOf(lines)}</th>`);
  return [
    isDetails ? '<table class="details">' : '<div class="wide" tabindex="0"><table>',
    ...(headings ? [`<thead><tr>${headings.join('')}</tr></thead>`] : []),
    ...rows.map((cells) => `<tr>${cells.map(cell).join('')}</tr>`),
    isDetails ? '</table>' : '</table></div>',
  ].join('\n');
}

function itemOf(flows: readonly Flow[]): string {
  const isPlain = flows.filter(({ kind }) => kind === 'paragraph').length === 1;
  const parts = flows.map((flow) =>
    isPlain && flow.kind === 'paragraph' ? lineOf(flow.runs) : flowOf(flow),
  );
  return `<li>${parts.join('')}</li>`;
}

function flowOf(flow: Flow): string {
  switch (flow.kind) {
    case 'paragraph':
      return `<p${flow.isSmallPrint ? ' class="small"' : ''}>${lineOf(flow.runs)}</p>`;
    case 'quotation':
      return `<blockquote>${flow.content.map(flowOf).join('')}</blockquote>`;
    case 'code':
      return `<pre><code>${escaped(flow.text)}</code></pre>`;
    case 'table':
      return tableOf(flow);
    case 'list': {
      const items = flow.items.map(itemOf).join('');
      if (flow.start !== undefined)
        return `<ol${flow.start === 1 ? '' : ` start="${flow.start}"`}>${items}</ol>`;
      return `<ul${hasShortItems(flow) ? ' class="columns"' : ''}>${items}</ul>`;
    }
  }
}

function contentsOf(sections: readonly Section[]): string[] {
  const entries = sections.map(
    ({ title = '', anchor, depth }) =>
      `<li${depth > 0 ? ` class="depth-${depth}"` : ''}>${inline({ text: title, href: `#${anchor}` })}</li>`,
  );
  return entries.length > 0 ? ['<nav aria-label="Contents"><ul>', ...entries, '</ul></nav>'] : [];
}

function sectionOf({ anchor, aliases = [], title, depth, flows, sources }: Section, level: number): string[] {
  const tag = `h${level + depth}`;
  const listed = sources.flatMap(({ sentence, triples }) => [
    `<dt>${escaped(sentence)}</dt>`,
    ...triples.map((triple) => `<dd><code>${escaped(triple)}</code></dd>`),
  ]);
  return [
    `<section${anchor && ` id="${anchor}"`}${depth > 0 ? ' class="minor"' : ''}>${aliases.map((alias) => inline({ text: '', anchor: alias })).join('')}`,
    ...(title === undefined ? [] : [`<${tag}>${escaped(title)}</${tag}>`]),
    // Code stays close to the line that introduces it.
    flows
      .map((flow) => (flow.kind === 'code' ? '' : '\n') + flowOf(flow))
      .join('')
      .trim(),
    ...(listed.length > 0 ? ['<details><summary>Sources</summary><dl>', ...listed, '</dl></details>'] : []),
    '</section>',
  ].filter(Boolean);
}

/** One page that needs no other file and runs no script. */
export function htmlLayout({ title, overview, contents, sections }: Page): Layout {
  const opening = [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${escaped(title ?? sections[0]?.title ?? 'Description')}</title>`,
    `<style>${PAGE_STYLE}</style>`,
    '</head>',
    '<body><main>',
    ...(title ? [`<h1>${escaped(title)}</h1>`] : []),
    ...(overview ? [`<p class="overview">${escaped(overview)}</p>`] : []),
    ...contentsOf(contents),
  ];
  return {
    opening: opening.join('\n'),
    section: (section) => sectionOf(section, title ? 2 : 1).join('\n'),
    gap: '\n',
    closing: '</main></body>\n</html>\n',
  };
}
