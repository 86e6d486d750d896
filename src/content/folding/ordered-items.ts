// Values that each stand in a node with their number, as the items of a list, steps or tracks do.
import type { Triple } from '../../rdf/graph';
import { type Link, type Value } from '../meaning';
import { allOf, SHOWN, type Reading } from '../reading';
import { setAside } from './asides';
import {
  among,
  fieldsOf,
  isFlat,
  isItem,
  isItemNumber,
  MOST_ITEMS,
  propertyCalled,
  Shortcut,
  typesOf,
} from './fields';
import { notesOf, valueOf } from './node-values';
import { hasTellingClass } from './telling-classes';
import { itemNumberOf } from './wrapped-values';
import nodes from './nodes.json';

interface Entry {
  link: Triple;
  number: Triple;
  item: Triple;
  others: Triple[];
}

function entryOf(link: Triple, reading: Reading): Entry | undefined {
  if (isFlat(link, reading) || hasTellingClass(link, reading.data)) return undefined;
  const fields = fieldsOf(link.object, reading);
  const [number, otherNumber] = fields.filter((field) => isItemNumber(field, link));
  const [item, otherItem] = fields.filter((field) => isItem(field, link) || among(['text'])(field));
  if (!number || !item || otherNumber || otherItem || !isFlat(item, reading)) return undefined;
  return { link, number, item, others: fields.filter((field) => field !== number && field !== item) };
}

function numberOf({ number }: Entry): number {
  return Number(number.object.value);
}

/** Where numbers repeat, another one tells the items apart and comes first, as a disc's does. */
function inOrder(entries: readonly Entry[]): Entry[] {
  const repeats = new Set(entries.map(numberOf)).size < entries.length;
  const groupOf = ({ others }: Entry): number =>
    (repeats && Number(others.find(({ object }) => /^\d+$/.test(object.value))?.object.value)) || 0;
  return entries.toSorted((a, b) => groupOf(a) - groupOf(b) || numberOf(a) - numberOf(b));
}

/** What all of several items have is one row of the details. */
function setCommonAside([first, ...more]: readonly Entry[], reading: Reading): boolean {
  return (more.length > 0 && first ? first.others : []).every((field) => {
    const twins = allOf(
      more.map(({ others }) =>
        others.find(({ predicate, object }) => predicate === field.predicate && object === field.object),
      ),
    );
    return !twins || setAside([new Shortcut(field, {}, twins)], reading, (noun) => `${noun} of each item`);
  });
}

/** All of a property's values as one list, in their order. Numbers that only count from the start are not said, unless they are ranks. */
export function orderedItemsOf(triple: Triple, reading: Reading): Link | undefined {
  const { graph, ownership, schema } = reading.data;
  const siblings = entryOf(triple, reading) ? graph.aboutBy(triple.subject, triple.predicate.value) : [];
  const found =
    siblings.length <= MOST_ITEMS && allOf(ownership.sorted(siblings).map((link) => entryOf(link, reading)));
  if (!found || found.length === 0) return undefined;
  const entries = inOrder(found);
  if (!setCommonAside(entries, reading)) return undefined;
  const isCounted =
    entries.length > 1 &&
    !entries.some(({ number }) => among(['rank'])(number)) &&
    [0, 1].some((start) => entries.every((entry, i) => numberOf(entry) === start + i));
  const items = allOf(
    entries.map(({ link, number, item }): Value | undefined => {
      reading.use(link, number, item);
      reading.skip(typesOf(link.object, reading), SHOWN);
      const value = valueOf(item, reading, 2);
      const others = notesOf(fieldsOf(link.object, reading), reading, 1);
      if (!others || value?.is !== 'entity') return undefined;
      const notes = [
        ...(isCounted ? [] : [itemNumberOf(number, reading)]),
        ...others,
        ...(value.notes ?? []),
      ];
      return { ...value, triple: link, notes };
    }),
  );
  const property = among(nodes.listing)(triple)
    ? propertyCalled('has item')
    : schema.property(triple.predicate);
  return items && { property, value: { is: 'list', items } };
}
