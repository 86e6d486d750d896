// A table's headings and cells.
import type { Fact } from '../content/fact';
import type { Row as TableRow, Selection, Table } from '../content/selection';
import { OWNER, STEP } from '../outline/rows';
import words from '../outline/words.json';
import { capitalised, labelFor, plural, takesPlural } from '../phrasing/summaries';
import { cellsOf, detailRowsOf, iriCell, type Numbering } from './details';
import type { Block, Cell, Row } from './result';
import type { Source } from './source';

function factsIn({ cells }: TableRow, key: string): Fact[] {
  return cells.get(key) ?? [];
}

/** "Outcome" for "result/outcome", but "Weight" for "weight/value", and "Weight unit" for "weight/unit". */
function headingOf({ rows, columns }: Table, key: string, { lexicon }: Source): string {
  const cells = rows.map((row) => factsIn(row, key)).filter((facts) => facts.length > 0);
  const [[first]] = cells as [[Fact]];
  if (key === OWNER) return capitalised(first.label ?? '');
  const steps = key.split(STEP).map((step) => step.replace(/^has /, ''));
  const [own, part] = [labelFor(first, lexicon), steps.at(-2)];
  const lower = own.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  if (part && words.genericValues.includes(lower)) return capitalised(part);
  const isAmbiguous = columns.some(
    (other) => other !== key && other.split(STEP).at(-1) === key.split(STEP).at(-1),
  );
  if (part && (isAmbiguous || words.partWords.includes(lower))) return capitalised(`${part} ${lower}`);
  const hasLists =
    cells.filter((facts) => facts.length > 1 || (facts[0]?.runLength ?? 1) > 1).length > cells.length / 3;
  const isNoun = !/ (of|by|to|in|for|with|at|as|on|from)$|(ed|s)$/.test(lower) && takesPlural(lower);
  return hasLists && isNoun ? capitalised(plural(lower)) : own;
}

function cellOf(facts: readonly Fact[], numbered: Numbering): Cell {
  const values = facts.flatMap((fact) => cellsOf(fact, numbered));
  const [only, other] = values;
  return only && !other
    ? only
    : {
        text: values.map(({ text }) => text).join('; '),
        triples: values.flatMap(({ triples }) => triples),
        ...(other && { parts: values }),
      };
}

/** What all rows share and no sentence of a selection says, as details: "Unit (all readings)". */
function sharedRows(table: Table, { facts }: Selection, source: Source, numbered: Numbering): Row[] {
  const said = new Set(facts.map(({ triples }) => triples[0]));
  const isUnsaid = (key: string): boolean =>
    factsIn(table.rows[0] as TableRow, key).some(({ triples }) => !said.has(triples[0]));
  return table.shared.filter(isUnsaid).map((key) => {
    const triples = table.rows.flatMap((row) => factsIn(row, key).flatMap((fact) => fact.triples));
    const cell = cellOf(factsIn(table.rows[0] as TableRow, key), numbered);
    return {
      label: `${headingOf(table, key, source)} (all ${plural(table.noun)})`,
      cells: [{ ...cell, triples: numbered(triples) }],
    };
  });
}

export function tableBlock(table: Table, source: Source, numbered: Numbering): Block {
  const { rows, columns, twins, noun, showsNames, showsIris } = table;
  const keysOf = (column: string): string[] => [column, ...(twins.get(column) ?? [])];
  const headings = columns.map((column) =>
    [...new Set(keysOf(column).map((key) => headingOf(table, key, source)))].join(' / '),
  );
  return {
    kind: 'table',
    sentences: [],
    // Two predicates may share a noun.
    columns: [
      ...(showsIris ? ['IRI'] : []),
      ...headings.map((heading, i) =>
        headings.lastIndexOf(heading) === headings.indexOf(heading)
          ? heading
          : capitalised(columns[i]?.replaceAll(STEP, ' ') ?? ''),
      ),
    ],
    ...(showsNames && { labelColumn: capitalised(noun) }),
    rows: rows.map((row) => ({
      label: row.selection.title,
      subject: row.subject.key,
      cells: [
        ...(showsIris ? [iriCell(row.subject, source)] : []),
        ...columns.map((column) => {
          const repeats = (twins.get(column) ?? []).flatMap((key) => factsIn(row, key));
          const cell = cellOf(factsIn(row, column), numbered);
          return {
            ...cell,
            triples: [...cell.triples, ...numbered(repeats.flatMap(({ triples }) => triples))],
          };
        }),
      ],
    })),
  };
}

/** All the rows of a description's details, with what the rows of its tables share. */
export function allDetailRows(
  selection: Selection,
  table: Table | undefined,
  source: Source,
  numbered: Numbering,
): Row[] {
  const tables = [...(table ? [table] : []), ...(selection.tables?.values() ?? [])];
  return [
    ...tables.flatMap((one) => sharedRows(one, selection, source, numbered)),
    ...detailRowsOf(selection, source, numbered),
  ];
}
