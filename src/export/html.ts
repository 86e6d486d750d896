import type { Layout, Page, Run, Section } from './sections';
import { PAGE_STYLE } from './page-style';

function escaped(text: string): string {
  return text.replace(/[&<>"{]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function inline({ text, href, code, anchor }: Run): string {
  if (anchor) return `<span id="${anchor}"></span>`;
  const content = code ? `<code>${escaped(text)}</code>` : escaped(text);
  return href ? `<a href="${escaped(href)}">${content}</a>` : content;
}

function each(tag: string, items: readonly Run[][]): string {
  return items.map((runs) => `<${tag}>${runs.map(inline).join('')}</${tag}>`).join('');
}

function contentsOf(sections: readonly Section[]): string[] {
  const entries = sections.map(
    ({ title = '', anchor, depth }) =>
      `<li${depth > 0 ? ` class="depth-${depth}"` : ''}>${inline({ text: title, href: `#${anchor}` })}</li>`,
  );
  return entries.length > 0 ? ['<nav aria-label="Contents"><ul>', ...entries, '</ul></nav>'] : [];
}

function sectionOf(
  { anchor, aliases = [], title, depth, paragraphs, details, table, sources }: Section,
  level: number,
): string[] {
  const tag = `h${level + depth}`;
  const body = paragraphs.map(({ quoted, runs, items, code }) => {
    const html = [
      runs.length > 0 ? each('p', [runs]) : '',
      items ? `<ul>${each('li', items)}</ul>` : '',
      code === undefined ? '' : `<pre><code>${escaped(code)}</code></pre>`,
    ].join('');
    return quoted ? `<blockquote>${html}</blockquote>` : html;
  });
  const listed = sources.flatMap(({ sentence, triples }) => [
    `<dt>${escaped(sentence)}</dt>`,
    ...triples.map((triple) => `<dd><code>${escaped(triple)}</code></dd>`),
  ]);
  return [
    `<section id="${anchor}">${aliases.map((alias) => inline({ text: '', anchor: alias })).join('')}`,
    ...(title === undefined ? [] : [`<${tag}>${escaped(title)}</${tag}>`]),
    ...body,
    ...(details
      ? [
          '<table class="details">',
          ...details.map(([label, values]) => `<tr>${each('th', [label])}${each('td', [values])}</tr>`),
          '</table>',
        ]
      : []),
    ...(table
      ? ['<table>', ...table.map((cells, i) => `<tr>${each(i === 0 ? 'th' : 'td', cells)}</tr>`), '</table>']
      : []),
    ...(listed.length > 0 ? ['<details><summary>Sources</summary><dl>', ...listed, '</dl></details>'] : []),
    '</section>',
  ];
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
    ...(overview ? [`<p>${escaped(overview)}</p>`] : []),
    ...contentsOf(contents),
  ];
  return {
    opening: opening.join('\n'),
    section: (section) => sectionOf(section, title ? 2 : 1).join('\n'),
    gap: '\n',
    closing: '</main></body>\n</html>\n',
  };
}
