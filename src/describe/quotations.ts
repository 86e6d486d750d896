// The data's own prose, which may be written in Markdown or HTML.
import type { Fact } from '../content/fact';
import { linesIn, type Flow, type Lines } from '../markup/flow';
import { fromHtml } from '../markup/from-html';
import { fromText } from '../markup/from-text';
import { RDF } from '../rdf/vocabulary';
import type { Block, Cell, Sentence } from './result';

export function quotationBlock({ label, object, triples }: Fact): Omit<Block, 'sentences'> {
  const term = triples.find((triple) => triple.object.key === object.key)?.object;
  const html = term?.termType === 'Literal' && term.datatype.value === `${RDF}HTML` && term.value;
  return { kind: 'quotation', ...(label && { label }), ...(html && { html }) };
}

/** A quotation as formatted text, without its label. */
export function contentOf(
  { label, html }: Pick<Block, 'label' | 'html'>,
  sentences: readonly Pick<Sentence, 'text'>[],
): Flow[] {
  const text = sentences.map((sentence) => sentence.text).join('\n\n');
  const own = label && text.startsWith(`${label}: `) ? text.slice(label.length + ': '.length) : text;
  const content = html ? fromHtml(html) : fromText(own);
  // Markup without any words is all that there is to show.
  return content.length > 0 ? content : [{ kind: 'paragraph', runs: [{ text: own.replace(/\s+/g, ' ') }] }];
}

/** A cell of prose as formatted text, if it may have any markup. */
export function formattedLinesOf({ text, prose }: Cell): Lines | undefined {
  const lines = prose && /[*_`<[&\n]/.test(text) ? linesIn(fromText(text)) : [];
  return lines.length > 0 ? lines : undefined;
}
