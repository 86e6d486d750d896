/** The document formats, with the endings of their files. */
export const FORMATS = {
  text: { label: 'Plain text', endings: ['txt'] },
  markdown: { label: 'Markdown', endings: ['md', 'markdown'] },
  html: { label: 'HTML', endings: ['html', 'htm'] },
  docx: { label: 'Word', endings: ['docx'] },
} as const;

export type Format = keyof typeof FORMATS;

export function formatOfFile(path: string): Format | undefined {
  return (Object.keys(FORMATS) as Format[]).find((format) =>
    FORMATS[format].endings.some((ending) => path.toLowerCase().endsWith(`.${ending}`)),
  );
}
