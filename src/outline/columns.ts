// From rows to a table. What all rows share gets no column, and neither does what repeats a name or another column.
import type { Content } from '../content/content';
import { IS_A, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { summaryOf, TOPICS } from '../content/meaning';
import type { Row, Table } from '../content/selection';
import { compareText } from '../content/values/languages';
import { isQualifier } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import { timeOf } from './ranges';
import { factsIn, keysOf, KIND, OWNER, STEP } from './rows';
import words from './words.json';

/** A record that has a time and no label is known by that time, unless its id is this short. */
const LONGEST_ID = 24;

/** When first, then what is named, then amounts, then texts. What is only looked up comes last. */
const COLUMN_ORDER = { date: 0, name: 1, number: 2, year: 2, flag: 3, text: 3, prose: 4, code: 5 };

/** Equal for cells that rest on the same values, with the same qualifiers. */
function valuesKey(facts: readonly Fact[]): string {
  const terms = facts.flatMap(({ triples }) =>
    triples.map(({ object }) => (object.termType === 'BlankNode' ? '' : object.key)),
  );
  const claims = facts.map(({ object, claim }) => `${object.text} ${claim.is === 'link' && claim.denied}`);
  return [...claims, ...terms].sort().join('\n');
}

/** Whether a fact's values come from a list, and not from one triple each. */
function isInOrder({ claim, triples }: Fact): boolean {
  return (
    claim.is === 'link' &&
    claim.value.is === 'list' &&
    triples.some(({ predicate }) => predicate !== triples[0].predicate)
  );
}

/** Equal for cells that a reader would take for the same. */
function looksKey(facts: readonly Fact[]): string {
  const texts = facts.flatMap(({ claim, object }) =>
    claim.is === 'link' && claim.value.is === 'list'
      ? claim.value.items.map(summaryOf)
      : `${object.text}${object.unit ?? ''}`,
  );
  const bare = texts.map((text) => text.replace(/^“(.*)”$/, '$1'));
  return (facts.some(isInOrder) ? bare : bare.sort()).join('\n');
}

function inReadingOrder(keys: readonly string[], rows: readonly Row[]): string[] {
  const dates = keys.filter((key) => rows.some((row) => factsIn(row, key)[0]?.object.kind === 'date')).length;
  const rank = (key: string): number => {
    const { object, topic, prose } = rows.find(({ cells }) => cells.has(key))?.cells.get(key)?.[0] as Fact;
    const isYear = object.kind === 'year' && /year|date|period/.test(key);
    const isLookedUp =
      /^(links|identifiers)$/.test(topic) ||
      (topic === 'record' && object.kind === 'date' && dates > 1) ||
      (object.isUnnamed === true && key !== OWNER);
    // Many dates would crowd out the names.
    const isLate = object.kind === 'date' && dates > 2 && !isLookedUp;
    const kind = isLate
      ? COLUMN_ORDER.text
      : isYear
        ? 0
        : COLUMN_ORDER[isLookedUp ? 'code' : prose ? 'prose' : object.kind];
    // A start comes just before its end, and a question before its answer.
    const isEnd = topic === 'ending' || wordsOf(key).some((word) => words.endWords.includes(word));
    const isStart = wordsOf(key).some((word) => words.startWords.includes(word));
    return (kind * 3 + (isEnd ? 2 : Number(isStart))) * TOPICS.length + TOPICS.indexOf(topic);
  };
  return keys.toSorted((a, b) => rank(a) - rank(b) || compareText(a, b));
}

/** A made name such as "Reading of May 2 (#2)" may have no word that its row's cells lack. */
function nameAddsWords(row: Row, noun: string, content: Content): boolean {
  const isMade = row.subject.termType === 'BlankNode' || content.entities.of(row.subject).isUnnamed;
  if (!isMade || content.labels.of(row.subject)) return true;
  const owner = content.ownership.link(row.subject);
  const known = new Set(
    [
      noun,
      ...words.madeNameWords,
      ...(owner
        ? [content.entities.of(owner.subject).text, content.schema.property(owner.predicate).words]
        : []),
      ...[...row.cells].flatMap(([key, facts]) => [key, ...facts.map(({ object }) => object.text)]),
    ].flatMap(wordsOf),
  );
  const name = row.selection.title.replace(/#\d+|\b\d+(st|nd|rd|th)\b|['’]s\b/g, '');
  return wordsOf(name).some((word) => !known.has(word));
}

/** That every row's result is a result is not worth saying, but that it is an estimated one is. */
function isEvidentKind(key: string, row: Row): boolean {
  const isKnown = (word: string): boolean => !isQualifier(word) || wordsOf(key).includes(word);
  return (
    key.endsWith(`${STEP}${IS_A}`) &&
    factsIn(row, key).every(({ object }) => wordsOf(object.text).every(isKnown))
  );
}

/** `rows` come in the order of their names, which holds unless the first column has times. Records have no labels. */
export function tableOf(noun: string, rows: Row[], content: Content, areRecords: boolean): Table {
  const keys = inReadingOrder([...new Set(rows.flatMap(keysOf))], rows);
  const shared = keys.filter((key) => {
    const first = valuesKey(factsIn(rows[0] as Row, key));
    return rows.every((row) => valuesKey(factsIn(row, key)) === first);
  });
  const isName = (key: string): boolean =>
    /\b(name|label|title|identifier|id)$/i.test(key) &&
    rows.every((row) => factsIn(row, key).every(({ object }) => object.text === row.selection.title));
  // A denial, a qualifier or a flag reads differently under another heading.
  const isPlain = ({ claim, object }: Fact): boolean =>
    claim.is === 'link' && !claim.denied && !claim.period && !claim.notes?.length && object.kind !== 'flag';
  const mayRepeat = (key: string): boolean =>
    ![IS_A, OWNER].includes(key) && rows.every((row) => factsIn(row, key).every(isPlain));
  const alike = groupBy(
    keys.filter((key) => !shared.includes(key) && !isName(key)),
    (key) => (mayRepeat(key) ? JSON.stringify(rows.map((row) => looksKey(factsIn(row, key)))) : key),
  );
  const columns = alike.flatMap((same) => same.slice(0, 1));

  const [lead = KIND] = columns;
  const times = new Map(rows.map((row) => [row, timeOf(factsIn(row, lead)[0])]));
  const timeIn = (row: Row): number => times.get(row) ?? Infinity;
  const isKnownByTime =
    areRecords &&
    rows.some(({ selection }) => selection.title.length > LONGEST_ID) &&
    rows.every((row) => factsIn(row, lead)[0]?.object.kind === 'date');
  return {
    noun,
    rows:
      rows.every((row) => timeIn(row) < Infinity) || areRecords
        ? rows.toSorted((a, b) => timeIn(a) - timeIn(b) || 0)
        : rows,
    columns,
    twins: new Map(alike.map(([first = KIND, ...more]) => [first, more])),
    shared: shared.filter((key) => !isEvidentKind(key, rows[0] as Row)).sort(compareText),
    showsNames:
      columns.length === 0 ||
      keys.some(isName) ||
      (!isKnownByTime && rows.some((row) => nameAddsWords(row, noun, content))),
    isComplete: false,
  };
}
