import type { Layout, Page, Run, Section } from './sections';

function plain(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

function underlined(title: string, mark: string): string {
  return `${title}\n${mark.repeat(Math.min([...title].length, 80))}`;
}

function sectionOf({ title, depth, paragraphs, details, table, sources }: Section, marks: string): string[] {
  const listed = sources.map(({ sentence, triples }) =>
    [`  ${sentence}`, ...triples.map((triple) => `    ${triple}`)].join('\n'),
  );
  return [
    ...(title === undefined ? [] : [underlined(title, marks.charAt(depth))]),
    ...paragraphs.flatMap(({ runs, items = [], code }) => [
      ...(runs.length > 0 ? [[runs, ...items].map(plain).join('\n  - ')] : []),
      ...(code === undefined ? [] : [code.replace(/^/gm, '    ')]),
    ]),
    ...(details ? [details.map((row) => row.map(plain).join(': ')).join('\n')] : []),
    ...(table ? [table.map((cells) => cells.map(plain).join('\t')).join('\n')] : []),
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
