// The order of a whole document: its main subject, the others that are one of a kind, then the rest by kind.
import { compareText } from '../content/languages';
import type { Term } from '../rdf/terms';
import { byKind } from './kinds';
import { mainSubjectOf } from './main-subject';
import type { Material } from './material';
import { tableFor, type Table } from './tables';

/** Fewer subjects are seen at a glance, and stay in the order of their file. */
const LEAST_FOR_GROUPS = 5;
/** An ontology's own terms come before its instances. */
const FIRST_KINDS = ['class', 'property', 'shape'];

/** The subjects of one kind. */
export interface Group {
  /** Undefined for the subjects that have no type. */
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

function rankOf({ noun, articles }: Group): number {
  if (noun === undefined) return FIRST_KINDS.length + 2;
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
  const singles = all.flatMap((group) => (sizeOf(group) === 1 ? group.articles : []));
  return {
    main,
    singles: [...(main ? [main] : []), ...sortedByTitle(singles, material)],
    groups: all
      .filter((group) => sizeOf(group) > 1)
      .sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.noun ?? '', b.noun ?? '')),
  };
}
