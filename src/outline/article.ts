// The layout of one subject's article: which facts make each block, and in what order the blocks come.
import type { Fact, Passage } from '../content/fact';
import { isLongList } from '../content/meaning';
import { holdsProse } from '../content/predicates';
import type { Selection } from '../content/selection';
import { passagesOf } from './passages';

/** A paragraph, a list or the sentence before a table is a passage that is still to be planned. A quotation or code is one fact, shown as it is. */
export type ArticleBlock =
  | { kind: 'paragraph' | 'list' | 'table'; passage: Passage<Fact> }
  | { kind: 'quotation' | 'code'; fact: Fact };

export interface Article {
  title: string;
  /** What the subject is, and the data's own definition of it. */
  lead: ArticleBlock[];
  /** Paragraphs by topic, then lists, the subject's parts, notes and code. */
  sections: ArticleBlock[];
  details: Fact[];
}

const SHORT_QUOTATION = 200;

function verbatimBlock(fact: Fact): ArticleBlock {
  return { kind: fact.object.kind === 'code' ? 'code' : 'quotation', fact };
}

/** `placed` are the facts that the author's own plan has already put before these blocks. */
export function articleOf(selection: Selection, placed: ReadonlySet<Fact> = new Set()): Article {
  const { subject, title, details = [], tables } = selection;
  const facts = selection.facts.filter((fact) => !placed.has(fact));
  const isOwn = (fact: Fact): boolean => subject === null || fact.subject.key === subject.key;
  const isList = (fact: Fact): boolean => subject !== null && isOwn(fact) && isLongList(fact.claim);
  const told = facts.filter((fact) => !fact.prose && !isList(fact) && !tables?.has(fact));
  const paragraphsOf = (own: readonly Fact[]): ArticleBlock[] =>
    passagesOf(selection, own).map((passage) => ({ kind: 'paragraph', passage }));
  const paragraphs = paragraphsOf(told.filter(isOwn));

  const verbatim = facts.filter(({ prose }) => prose);
  const quotations = verbatim
    .filter(({ object }) => object.kind !== 'code')
    .sort((a, b) => Number(holdsProse(b.predicate)) - Number(holdsProse(a.predicate)));
  // Without a definition, the first note stands in for one.
  const unlabelled = quotations.filter(({ label }) => !label);
  const definitions = unlabelled.length > 0 ? unlabelled : quotations.slice(0, 1);
  return {
    title,
    lead: [...paragraphs.slice(0, 1), ...definitions.map(verbatimBlock)],
    sections: [
      ...paragraphs.slice(1),
      ...facts
        .filter(isList)
        .map((fact): ArticleBlock => ({ kind: 'list', passage: { facts: [fact], opens: false } })),
      ...paragraphsOf(told.filter((fact) => !isOwn(fact))),
      ...facts
        .filter((fact) => tables?.has(fact))
        .map((fact): ArticleBlock => ({ kind: 'table', passage: { facts: [fact], opens: false } })),
      ...quotations.filter((fact) => !definitions.includes(fact)).map(verbatimBlock),
      ...verbatim.filter(({ object }) => object.kind === 'code').map(verbatimBlock),
    ],
    details,
  };
}

/** Tells the first fact of each planned paragraph what the reader has just read, so that pronouns can carry across. */
export function linkParagraphs(paragraphs: readonly Fact[][][]): void {
  let state: Fact['follows'];
  for (const paragraph of paragraphs) {
    const facts = paragraph.flat();
    for (const [i, fact] of facts.entries())
      fact.follows = i === 0 && fact.isUnderHeading ? state : undefined;
    const isAboutSubject = (fact: Fact): boolean =>
      fact.isUnderHeading === true && fact.claim.is === 'link' && !fact.prose;
    const isPlain = ({ claim }: Fact): boolean =>
      claim.is === 'link' && claim.value.is !== 'node' && !isLongList(claim);
    // A short definition is about the subject too.
    if (facts.every(({ prose, label, object }) => prose && !label && object.text.length <= SHORT_QUOTATION))
      continue;
    if (facts.every(isAboutSubject) && paragraph.at(-1)?.every(isPlain)) state = 'subject';
    else if (state ?? facts.some(isAboutSubject)) state = 'other';
  }
}
