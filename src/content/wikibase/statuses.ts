import type { Graph, Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { localName, RDF, WIKIBASE } from '../../rdf/vocabulary';
import { leftOut, type Status } from '../reading';
import { outrankedAmong } from './ranks';
import { isUnknown, mainValueOf, rankOf, roleOf } from './terms';

/** What an item's statements show. */
interface Statements {
  outranked: Set<Term>;
  /** Each property's id with each of its statements' values. */
  claims: Set<string>;
}

function claimKey(property: Term, value: Term | undefined): string {
  return `${localName(property.value)} ${!value ? 'none' : isUnknown(value) ? 'unknown' : value.key}`;
}

/** Finds the triples of a Wikibase export that assert nothing of their own. */
export class StatementStatuses {
  private readonly statements: Memo<Term, Statements>;

  constructor(
    private readonly graph: Graph,
    memos: Memos,
  ) {
    this.statements = memos.of((item) => this.statementsOf(item));
  }

  of({ subject, predicate, object }: Triple): Status | undefined {
    const { graph } = this;
    if ([subject, object].some((node) => rankOf(node, graph) === 'DeprecatedRank'))
      return leftOut('deprecated');
    const isType = predicate.value === `${RDF}type`;
    const property = isType ? object : predicate;
    const role = roleOf(property);
    if (property.value.startsWith(WIKIBASE) || role === 'direct-normalized') return leftOut('bookkeeping');
    if (role === '' && !isType) {
      if (!this.saysSomething(object)) return leftOut('bookkeeping');
      // With a date, such a statement is history, and is told as that.
      return this.statements.get(subject).outranked.has(object) && !this.isDated(object)
        ? leftOut('outranked')
        : undefined;
    }
    if (role !== 'direct' && role !== 'novalue') return undefined;
    const isRepeated = this.statements
      .get(subject)
      .claims.has(claimKey(property, isType ? undefined : object));
    return isRepeated ? leftOut('duplicate') : undefined;
  }

  private saysSomething(statement: Term): boolean {
    return this.graph
      .about(statement)
      .some(({ predicate, object }) => roleOf(predicate) === 'statement' || roleOf(object) === 'novalue');
  }

  private isDated(statement: Term): boolean {
    return this.graph.predicatesOf(statement).some(({ value }) => /\/qualifier\/P58[025]$/.test(value));
  }

  private statementsOf(item: Term): Statements {
    const { graph } = this;
    const found: Statements = { outranked: new Set(), claims: new Set() };
    for (const predicate of graph.predicatesOf(item).filter((own) => roleOf(own) === '')) {
      const links = graph.aboutBy(item, predicate.value);
      for (const statement of outrankedAmong(item, predicate, graph)) found.outranked.add(statement);
      for (const { object } of links)
        if (this.saysSomething(object) && rankOf(object, graph) !== 'DeprecatedRank')
          found.claims.add(claimKey(predicate, mainValueOf(object, graph)));
    }
    return found;
  }
}
