import type { Cell, Description, Result } from '../describe/result';
import type { Run, Section } from './sections';
import { addressIn, printable, type LinkTo } from './paragraphs';

function runOf({ text, triples, code, address: named }: Cell, result: Result, linkTo: LinkTo): Run[] {
  const address = addressIn(text);
  // A cell of several values has no one place to lead to.
  const object = text.includes('; ') ? undefined : result.triples[triples[0] ?? -1]?.object;
  const href = address ?? (object && linkTo(object)) ?? addressIn(named ?? '');
  return text ? [{ text: printable(text.replace(/\s+/g, ' ')), href, code: code && !address }] : [];
}

export function detailsOf({ blocks }: Description, result: Result, linkTo: LinkTo): Section['details'] {
  return blocks
    .find(({ kind }) => kind === 'details')
    ?.rows?.map(({ label, cells }) => [
      [{ text: printable(label) }],
      cells.flatMap((cell, i) => [...(i > 0 ? [{ text: '; ' }] : []), ...runOf(cell, result, linkTo)]),
    ]);
}

/** A description's table, in which each row starts with its subject's anchor. */
export function tableOf(
  { blocks }: Description,
  result: Result,
  linkTo: LinkTo,
  anchorOf: (subject: string) => string | undefined,
): Section['table'] {
  const { rows, columns = [], labelColumn } = blocks.find(({ kind }) => kind === 'table') ?? {};
  if (!rows) return undefined;
  const plain = (text: string): Run[] => [{ text: printable(text) }];
  const body = rows.map(({ label, subject = '', cells }) => {
    const values = cells.map((cell) => runOf(cell, result, linkTo));
    const [first = [], ...more] = labelColumn
      ? [runOf({ text: label, triples: [] }, result, linkTo), ...values]
      : values;
    return [[{ text: '', anchor: anchorOf(subject) }, ...first], ...more];
  });
  return [[...(labelColumn ? [labelColumn] : []), ...columns].map(plain), ...body];
}
