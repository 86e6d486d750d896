// Formatted text as HTML, for the one page and for the site.
import { hasShortItems, isNumeric, type Flow, type FlowOf, type Lines, type Run } from '../markup/flow';
import { hashOf } from '../store/hashing';
import type { Section } from './sections';

export function escaped(text: string): string {
  return text.replace(/[&<>"{]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A popover needs no script. */
function revealer(triples: readonly string[]): string {
  const id = `triples-${hashOf(triples.join())}`;
  const lines = triples.map((triple) => `<code>${escaped(triple)}</code>`).join('');
  return `<button class="reveal" popovertarget="${id}" aria-label="The triples behind this sentence" title="The triples behind this sentence"></button><span class="triples" id="${id}" popover>${lines}</span>`;
}

export function inline({ text, href, code, strong, emphasis, anchor, triples }: Run): string {
  if (triples) return revealer(triples);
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

export function flowOf(flow: Flow): string {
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

export function flowsOf(flows: readonly Flow[]): string {
  // Code stays close to the line that introduces it.
  return flows
    .map((flow) => (flow.kind === 'code' ? '' : '\n') + flowOf(flow))
    .join('')
    .trim();
}

export function sourcesOf(sources: Section['sources']): string[] {
  const listed = sources.flatMap(({ sentence, triples }) => [
    `<dt>${escaped(sentence)}</dt>`,
    ...triples.map((triple) => `<dd><code>${escaped(triple)}</code></dd>`),
  ]);
  return listed.length > 0 ? ['<details><summary>Sources</summary><dl>', ...listed, '</dl></details>'] : [];
}
