import type { Result } from '../describe/result';
import type { Format } from './formats';
import { htmlLayout } from './html';
import { markdownLayout } from './markdown';
import { laidOut, Sectioner, pageOf, type Headings, type PageOptions } from './sections';
import { plainTextLayout } from './plain-text';

export type RenderOptions = PageOptions;

const LAYOUTS = { text: plainTextLayout, markdown: markdownLayout, html: htmlLayout };

/** Results as one document: bytes for Word, else text. */
export async function render(
  results: readonly Result[],
  format: Format,
  options?: RenderOptions,
): Promise<string | Uint8Array> {
  const page = pageOf(results, options);
  // The Word library is large, so it is loaded only when it is needed.
  if (format === 'docx') return (await import('./word')).renderWord(page);
  return laidOut(page, LAYOUTS[format](page));
}

/** A file whose headings are known, and whose descriptions are yet to be written, a few to a result. */
export interface Forthcoming extends Headings {
  results(): AsyncIterable<Result>;
}

/** As `render`, in pieces: each section is given as soon as its description is there. */
export async function* renderInPieces(
  files: readonly Forthcoming[],
  format: keyof typeof LAYOUTS,
  options?: Omit<RenderOptions, 'tables'>,
): AsyncGenerator<string> {
  const sectioner = new Sectioner(files, options);
  const layout = LAYOUTS[format](sectioner.page());
  let [waiting, gap] = [[layout.opening], ''];
  const pieceWith = (parts: string[]): string => {
    const written = [...waiting, ...parts].filter(Boolean);
    const piece = written.length > 0 ? gap + written.join(layout.gap) : '';
    [waiting, gap] = [[], piece ? layout.gap : gap];
    return piece;
  };
  for (const [number, file] of files.entries()) {
    // A heading waits for its first text, so that nothing is written where the models cannot be used.
    waiting.push(...sectioner.openingOf(number).map((section) => layout.section(section)));
    for await (const result of file.results())
      yield pieceWith(
        sectioner
          .sectionsOf(number, result)
          .flatMap(({ before, section }) => [...before, section].map((one) => layout.section(one))),
      );
  }
  yield pieceWith([layout.closing]);
}
