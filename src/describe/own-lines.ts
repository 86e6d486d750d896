// The checker reads sentences about single subjects. A document's overview, its tables and their summaries are none,
// so they are recognised instead: a line counts as true where it is just what the data gives.
import type { Fact } from '../content/fact';
import { linesIn, textOf } from '../markup/flow';
import { labelRun } from '../markup/notes';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { Document } from './document';
import { selectEach } from './each-subject';
import { contentOf, formattedLinesOf, quotationBlock } from './quotations';
import { referenceOf } from './reference';
import { ruleTableOf } from './rule-table';
import type { Source } from './source';
import { allDetailRows, tableBlock } from './table-block';
import { termListsOf } from './term-lists';

/** Equal for a line however its cells and items are set apart. */
export function lineKey(...parts: string[]): string {
  return parts.join('').replace(/\band\b|[\s;:,“”]|\.$/g, '');
}

/** Starts the key of a line that counts only inside a quotation. */
export const QUOTED = '\0';

/** A quotation's paragraphs and items, and its label: alone, before the first of them, and over several notes. */
function quotedLines(fact: Fact): string[] {
  const { label = '', object } = fact;
  const content = contentOf({ ...quotationBlock(fact), label: undefined }, [object]);
  const lines = linesIn(content).map(textOf);
  return label ? [...lines, label, labelRun(label, 2).text, `${label} ${lines[0]}`] : lines;
}

/** Each such line of the data's own document, or of one subject's article, with the triples that it shows. */
export function ownLinesOf(source: Source, whole: Document | Term): Map<string, Triple[]> {
  const lines = new Map<string, Triple[]>();
  const known: Triple[] = [];
  const numbered = (triples: readonly Triple[]): number[] => triples.map((triple) => known.push(triple) - 1);
  const add = (triples: readonly Triple[], ...parts: string[]): void =>
    void lines.set(lineKey(...parts), [...(lines.get(lineKey(...parts)) ?? []), ...triples]);
  const { overview, parts } =
    whole instanceof Document ? whole : { overview: undefined, parts: [{ subject: whole }] };
  if (overview) add([], ...overview.sentences.map(({ text }) => text));

  for (const part of parts) {
    const selection = 'text' in part ? part.text.selection : selectEach(source, part.subject);
    for (const fact of selection.facts.filter(({ prose, object }) => prose && object.kind !== 'code'))
      for (const line of quotedLines(fact)) add([], QUOTED, line);
    if (selection.subject?.termType === 'NamedNode') add([], 'IRI', selection.subject.value);
    for (const { label, terms } of termListsOf(referenceOf(source, selection.subject)))
      add([], label, ...terms.map(({ title }) => title));
    const { table, passages = [] } = 'text' in part ? part.text : {};
    const blocks = [...(table ? [table] : []), ...(selection.tables?.values() ?? [])].map((one) =>
      tableBlock(one, source, numbered),
    );
    const rows = [
      ...allDetailRows(selection, table, source, numbered),
      ...blocks.flatMap((block) =>
        (block.rows ?? []).map((row) => (block.labelColumn ? row : { ...row, label: '' })),
      ),
      ...(ruleTableOf(selection, source, numbered)?.rows ?? []),
    ];
    for (const { label, cells } of rows)
      add(
        cells.flatMap(({ triples }) => triples.flatMap((i) => known[i] ?? [])),
        label,
        ...cells
          .flatMap((cell) => cell.parts ?? cell)
          .flatMap((cell) => formattedLinesOf(cell)?.map(textOf) ?? cell.text),
      );
    const sentences = passages.flat();
    const triples = sentences.flatMap(({ facts }) => facts.flatMap((fact) => fact.triples));
    if (sentences.length > 0) add(triples, sentences.map(({ text }) => text).join(' '));
  }
  return lines;
}

/** The sentences of a document's overview, and those that sum up its tables. */
export function summariesOf({ overview, parts }: Document): string[] {
  const ofTables = parts.flatMap((part) => ('text' in part ? part.text.passages.flat() : []));
  return [...(overview?.sentences ?? []), ...ofTables].map(({ text }) => text);
}
