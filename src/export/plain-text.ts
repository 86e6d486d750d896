import type { Layout, Outline, Run, Section } from './outline';

function plain(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

function underlined(title: string, mark: string): string {
  return `${title}\n${mark.repeat(Math.min([...title].length, 80))}`;
}

function sectionOf(
  { title, depth, paragraphs, details, table, sources }: Section,
  nested: boolean,
): string[] {
  const listed = sources.map(({ sentence, triples }) =>
    [`  ${sentence}`, ...triples.map((triple) => `    ${triple}`)].join('\n'),
  );
  return [
    ...(title === undefined ? [] : [underlined(title, nested && depth === 0 ? '=' : '-')]),
    ...paragraphs.flatMap(({ runs, items = [], code }) => [
      ...(runs.length > 0 ? [[runs, ...items].map(plain).join('\n  - ')] : []),
      ...(code === undefined ? [] : [code.replace(/^/gm, '    ')]),
    ]),
    ...(details ? [details.map((row) => row.map(plain).join(': ')).join('\n')] : []),
    ...(table ? [table.map((cells) => cells.map(plain).join('\t')).join('\n')] : []),
    ...(listed.length > 0 ? [['Sources:', ...listed].join('\n')] : []),
  ];
}

export function plainTextLayout({ title, contents, sections }: Outline): Layout {
  const nested = sections.some(({ depth }) => depth > 0);
  const listed = contents.map((section) => '  '.repeat(section.depth + 1) + (section.title ?? ''));
  const written = (parts: string[]): string => parts.map((part) => `${part}\n`).join('\n');
  return {
    opening: written([
      ...(title ? [underlined(title, '=')] : []),
      ...(listed.length > 0 ? [['Contents:', ...listed].join('\n')] : []),
    ]),
    section: (section) => written(sectionOf(section, nested)),
    gap: '\n',
    closing: '',
  };
}
