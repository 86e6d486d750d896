// The order of a whole document: its main subject, the others that are one of a kind, then the rest by kind.
import { compareText } from '../content/languages';
import type { Term } from '../rdf/terms';
import { byKind } from './kinds';
import { distancesFrom, mainSubjectOf } from './main-subject';
import type { Material } from './material';
import { tableFor, tableOfKinds, type Table } from './tables';

/** Fewer subjects are seen at a glance, and stay in the order of their file. */
const LEAST_FOR_GROUPS = 5;
/** An ontology's own terms come before its instances. */
const FIRST_KINDS = ['class', 'property', 'shape'];

/** The subjects of one kind. */
export interface Group {
  /** Undefined for the rest: the subjects that have no type, and those that have nothing but a type of their own. */
  noun: string | undefined;
  articles: Term[];
  table?: Table;
}

export interface Outline {
  main?: Term;
  /** The articles that are in no group, the main one first. */
  singles: Term[];
  groups: Group[];
}

const collator = new Intl.Collator('en', { numeric: true });

export function sizeOf({ articles, table }: Group): number {
  return articles.length + (table?.rows.length ?? 0);
}

function sortedByTitle(subjects: readonly Term[], material: Material): Term[] {
  const { ownership } = material.content;
  return subjects
    .map((subject) => ({ subject, title: material.titleOf(subject) }))
    .sort((a, b) => collator.compare(a.title, b.title) || ownership.compare(a.subject, b.subject))
    .map(({ subject }) => subject);
}

/** Tables that have no articles beside them come last. */
function rankOf({ noun = '', articles }: Group): number {
  return FIRST_KINDS.includes(noun)
    ? FIRST_KINDS.indexOf(noun)
    : FIRST_KINDS.length + Number(articles.length === 0);
}

export function outlineOf(material: Material): Outline {
  if (material.subjects.length < LEAST_FOR_GROUPS) return { singles: [...material.subjects], groups: [] };
  const kinds = [...byKind(material)];
  const main = mainSubjectOf(
    material,
    kinds.flatMap(([, own]) => (own.length === 1 ? own : [])),
  );
  const all = kinds.map(([noun, own]): Group => {
    const subjects = sortedByTitle(
      own.filter((subject) => subject !== main),
      material,
    );
    const table = noun === undefined || subjects.length < 2 ? undefined : tableFor(noun, subjects, material);
    const inTable = new Set(table?.rows.map(({ subject }) => subject));
    return { noun, table, articles: subjects.filter((subject) => !inTable.has(subject)) };
  });
  const distances = distancesFrom(main, material);
  const distanceOf = (subject: Term): number => distances.get(subject) ?? material.subjects.length;
  const alone = sortedByTitle(
    all.flatMap((group) => (group.noun !== undefined && sizeOf(group) === 1 ? group.articles : [])),
    material,
  );
  const table = tableOfKinds(alone, material);
  const inTable = new Set(table?.rows.map(({ subject }) => subject));
  const others: Group = {
    noun: undefined,
    articles: all.find(({ noun }) => noun === undefined)?.articles ?? [],
    table,
  };
  const groups = all.filter((group) => group.noun !== undefined && sizeOf(group) > 1);
  groups.sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.noun ?? '', b.noun ?? ''));
  const singles = [
    ...alone.filter((subject) => !inTable.has(subject)),
    ...(sizeOf(others) === 1 ? others.articles : []),
  ];
  return {
    main,
    singles: [...(main ? [main] : []), ...singles.sort((a, b) => distanceOf(a) - distanceOf(b))],
    groups: sizeOf(others) > 1 ? [...groups, others] : groups,
  };
}
