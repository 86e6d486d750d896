import type { Flow, FlowOf, Lines, Run } from '../markup/flow';
import type { Layout, Page, Section } from './sections';

function plain(runs: readonly Run[]): string {
  return runs.map((run) => run.plain ?? run.text).join('');
}

function itemOf(marker: string, text: string): string {
  return `  ${marker} ${text.replace(/\n(?=.)/g, `\n   ${' '.repeat(marker.length)}`)}`;
}

function detailOf([label = [], values = []]: Lines[]): string {
  const lines = values.map(plain);
  const value =
    lines.length > 1 ? lines.map((line) => `\n${itemOf('-', line)}`).join('') : ` ${lines.join('')}`;
  return `${plain(label.flat())}:${value}`;
}

function tableOf({ header, rows, isDetails }: FlowOf<'table'>): string {
  const rowOf = (cells: Lines[]): string => cells.map((lines) => lines.map(plain).join('; ')).join('\t');
  return [...(header ? [header] : []), ...rows].map(isDetails ? detailOf : rowOf).join('\n');
}

function flowOf(flow: Flow): string {
  switch (flow.kind) {
    case 'paragraph':
      return plain(flow.runs);
    case 'quotation':
      return flowsOf(flow.content);
    case 'code':
      return flow.text.replace(/^/gm, '    ');
    case 'table':
      return tableOf(flow);
    case 'list': {
      const { items, start } = flow;
      return items
        .map((item, i) => itemOf(start === undefined ? '-' : `${start + i}.`, flowsOf(item)))
        .join('\n');
    }
  }
}

/** A list follows the line that leads into it without a gap. */
function flowsOf(flows: readonly Flow[]): string {
  const gapBefore = ({ kind }: Flow, i: number): string =>
    i === 0 ? '' : kind === 'list' && flows[i - 1]?.kind === 'paragraph' ? '\n' : '\n\n';
  return flows.map((flow, i) => gapBefore(flow, i) + flowOf(flow)).join('');
}

function underlined(title: string, mark: string): string {
  return `${title}\n${mark.repeat(Math.min([...title].length, 80))}`;
}

function sectionOf({ title, depth, flows, sources }: Section, marks: string): string[] {
  const listed = sources.map(({ sentence, triples }) =>
    [`  ${sentence}`, ...triples.map((triple) => `    ${triple}`)].join('\n'),
  );
  return [
    ...(title === undefined ? [] : [underlined(title, marks.charAt(depth))]),
    ...(flows.length > 0 ? [flowsOf(flows)] : []),
    ...(listed.length > 0 ? [['Sources:', ...listed].join('\n')] : []),
  ];
}

export function plainTextLayout({ title, overview, contents, sections }: Page): Layout {
  const marks = sections.some(({ depth, title: own }) => depth > 0 && own !== undefined) ? '=-~' : '--';
  const listed = contents.map((section) => '  '.repeat(section.depth + 1) + (section.title ?? ''));
  const written = (parts: string[]): string => parts.map((part) => `${part}\n`).join('\n');
  return {
    opening: written([
      ...(title ? [underlined(title, '=')] : []),
      ...(overview ? [overview] : []),
      ...(listed.length > 0 ? [['Contents:', ...listed].join('\n')] : []),
    ]),
    section: (section) => written(sectionOf(section, marks)),
    gap: '\n',
    closing: '',
  };
}
