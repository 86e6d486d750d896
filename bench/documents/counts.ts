import type { Result } from '../../src';

/** An address, a hash or UUID, percent-encoding, or a token with an underscore and a digit or with two underscores. */
const MACHINE_NOTATION =
  /\b(https?:\/\/|urn:|file:\/\/)\S|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{12,}\b|\b[\da-f]{8}-[\da-f]{4}-|%[\dA-F]{2}|\w_\S*\d|\d\S*_\w|[^\s_]_+[^\s_]+_\w/;

function share<T>(items: readonly T[], holds: (item: T) => boolean): number | undefined {
  return items.length > 0 ? items.filter(holds).length / items.length : undefined;
}

/** A document's shares, by name. One is undefined where the document has nothing to count. */
export function countsOf({ descriptions, triples }: Result): Record<string, number | undefined> {
  const sentences = descriptions
    .flatMap((one) => one.sentences)
    .filter(({ engine }) => engine !== 'verbatim');
  const described = new Set(
    descriptions.flatMap(({ subject, members = [] }) => [subject, ...members.map((one) => one.subject)]),
  );
  const inCells = new Set(
    descriptions.flatMap(({ blocks }) =>
      blocks.flatMap(({ rows = [] }) => rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.triples))),
    ),
  );
  const plain = triples.filter(({ predicate, object, status }, i) => {
    const isPlainValue =
      object.startsWith('"') && !MACHINE_NOTATION.test(object.slice(0, object.lastIndexOf('"')));
    const isLink = described.has(object) && !predicate.endsWith('#type>');
    return (status === 'said' || inCells.has(i)) && (isPlainValue || isLink);
  });
  return {
    'sentences with machine notation': share(sentences, ({ text }) => MACHINE_NOTATION.test(text)),
    'headings with machine notation': share(descriptions, ({ title }) => MACHINE_NOTATION.test(title)),
    'plain values and links said in sentences': share(plain, ({ status }) => status === 'said'),
    'triples lost to the length budget': share(triples, ({ reason }) => reason === 'over-budget'),
  };
}
