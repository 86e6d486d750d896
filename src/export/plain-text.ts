import type { Outline, Section } from './outline';

function underlined(title: string, mark: string): string {
  return `${title}\n${mark.repeat(Math.min([...title].length, 80))}`;
}

function sectionOf({ title, depth, paragraphs, sources }: Section, nested: boolean): string[] {
  const listed = sources.map(({ sentence, triples }) =>
    [`  ${sentence}`, ...triples.map((triple) => `    ${triple}`)].join('\n'),
  );
  return [
    ...(title === undefined ? [] : [underlined(title, nested && depth === 0 ? '=' : '-')]),
    ...paragraphs.map(({ runs }) => runs.map(({ text }) => text).join('')),
    ...(listed.length > 0 ? [['Sources:', ...listed].join('\n')] : []),
  ];
}

export function renderPlainText({ title, contents, sections }: Outline): string {
  const nested = sections.some(({ depth }) => depth > 0);
  const listed = contents.map((section) => '  '.repeat(section.depth + 1) + (section.title ?? ''));
  const parts = [
    ...(title ? [underlined(title, '=')] : []),
    ...(listed.length > 0 ? [['Contents:', ...listed].join('\n')] : []),
    ...sections.flatMap((section) => sectionOf(section, nested)),
  ];
  return parts.map((part) => `${part}\n`).join('\n');
}
