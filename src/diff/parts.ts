// Blank nodes and lists in words.
import { groupBy } from '../content/group-by';
import { pluralOf } from '../grammar/morphology/noun';
import { quoted, words } from '../markup/marked-text';
import type { Triple } from '../rdf/graph';
import { localName, RDF, SHACL } from '../rdf/vocabulary';
import { LONG_TEXT, MOST_DEPTH, type Wording } from './edit';
import type { Version, Versions } from './version';
import { listed, withArticle } from './words';
import { nameOf, nounOrLabel, valueNounOf, valueOf } from './value-words';

export function partName(link: Triple, version: Version): string {
  const { graph, source } = version;
  const path = graph
    .about(link.object)
    .find(({ predicate }) => /^(path|onProperty)$/.test(localName(predicate.value)));
  if (path?.object.termType === 'NamedNode')
    return `rule on ${quoted(source.content.schema.property(path.object).words)}`;
  const noun = link.predicate.value === `${SHACL}property` ? 'rule' : nounOrLabel(link, version);
  const label = source.content.labels.of(link.object);
  if (label) return `${noun} ${quoted(label)}`;
  if (graph.aboutBy(link.subject, link.predicate.value).length === 1) return noun;
  // One of several is told by a value that the others lack.
  const siblings = graph.aboutBy(link.subject, link.predicate.value).filter((other) => other !== link);
  const mark = version
    .about(link.object)
    .find(
      ({ object }) =>
        !version.isPart(object) &&
        object.value.length <= LONG_TEXT &&
        siblings.every((other) => graph.between(other.object, object).length === 0),
    );
  return mark ? `${noun} with the ${nounOrLabel(mark, version)} ${valueOf(mark, version)}` : noun;
}

/** A value, and for a part all that it holds. */
export function phraseOf(triple: Triple, version: Version, depth = 0): string {
  const node = triple.object;
  if (!version.isPart(node)) return valueOf(triple, version);
  if (depth >= MOST_DEPTH) return 'further details';
  const { content } = version.source;
  const cells = version.cellsOf(node);
  if (cells) {
    return `a list of ${listed(
      version,
      cells.map((cell) => phraseOf(cell, version, depth + 1)),
    )}`;
  }
  const [label, own] = [content.labels.tripleOf(node), version.about(node)];
  const type = own.find(({ predicate }) => predicate.value === `${RDF}type`);
  const kind = type && words(content.labels.ofClass(type.object) ?? 'item');
  const head =
    label?.subject === node
      ? nameOf(node, version)
      : kind && (depth > 0 || own.length === 1 || kind !== valueNounOf(triple, version))
        ? withArticle(kind)
        : 'one';
  const rest = own.filter(
    (one) =>
      one !== label &&
      (one !== type || label?.subject === node) &&
      !(one === type && content.entities.of(node).person),
  );
  const parts = groupBy(rest, ({ predicate }) => predicate.key).map((same) => {
    const noun = nounOrLabel(same[0] as Triple, version);
    const values = listed(
      version,
      same.map((one) =>
        one.predicate.value === `${RDF}type`
          ? quoted(content.labels.ofClass(one.object) ?? '')
          : phraseOf(one, version, depth + 1),
      ),
    );
    return same.some(({ object }) => version.isPart(object))
      ? `, as its ${noun}, ${values}`
      : ` the ${same.length > 1 ? pluralOf(noun) : noun} ${values}`;
  });
  return parts.length > 0
    ? `${head} with${parts.join(' and')}`
    : head === 'one'
      ? 'one of which nothing is said'
      : head;
}

/** Undefined unless both values are lists of plain items. */
export function changedList(old: Triple, now: Triple, { before, after }: Versions): Wording | undefined {
  const itemsOf = ({ object }: Triple, version: Version): { key: string; text: string }[] | undefined => {
    const cells = version.cellsOf(object);
    return cells?.every((cell) => !version.isPart(cell.object))
      ? cells.map((cell) => ({ key: version.keyOf(cell.object), text: valueOf(cell, version) }))
      : undefined;
  };
  const [olds, news] = [itemsOf(old, before), itemsOf(now, after)];
  if (!olds || !news) return undefined;
  const [oldKeys, newKeys] = [new Set(olds.map(({ key }) => key)), new Set(news.map(({ key }) => key))];
  const textsOf = (items: typeof olds): string[] => items.map(({ text }) => text);
  const [gained, lost] = [
    news.filter(({ key }) => !oldKeys.has(key)),
    olds.filter(({ key }) => !newKeys.has(key)),
  ];
  const [keptBefore, keptAfter] = [olds, news].map((items) =>
    items.flatMap(({ key }) => (oldKeys.has(key) && newKeys.has(key) ? key : [])).join('\n'),
  );
  const clauses = [
    ...(gained.length > 0 ? [`now has ${listed(after, textsOf(gained))}`] : []),
    ...(lost.length > 0 ? [`no longer has ${listed(after, textsOf(lost))}`] : []),
    ...(keptBefore === keptAfter ? [] : [`is now in this order: ${textsOf(news).join(', ')}`]),
  ];
  const noun = `list of ${pluralOf(nounOrLabel(now, after))}`;
  return { say: (who) => `${who.owning(noun)} ${clauses.join(', and ')}.` };
}
