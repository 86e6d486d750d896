import type { Result } from '../describe/result';
import type { Format } from './formats';
import { renderHtml } from './html';
import { renderMarkdown } from './markdown';
import { outlineOf, type OutlineOptions } from './outline';
import { renderPlainText } from './plain-text';

export type RenderOptions = OutlineOptions;

/** Results as one document: bytes for Word, else text. */
export async function render(
  results: readonly Result[],
  format: Format,
  options?: RenderOptions,
): Promise<string | Uint8Array> {
  const outline = outlineOf(results, options);
  // The Word library is large, so it is loaded only when it is needed.
  if (format === 'docx') return (await import('./word')).renderWord(outline);
  return { text: renderPlainText, markdown: renderMarkdown, html: renderHtml }[format](outline);
}
