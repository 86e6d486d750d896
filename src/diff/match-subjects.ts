// Which subject of the old version is which of the new one: by its IRI, or else by what is said of it.
import { groupBy } from '../content/group-by';
import { contentWordsOf, stem } from '../content/words/words';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, OWL, RDF } from '../rdf/vocabulary';
import { hashOf } from '../store/hashing';
import { bestPairs, overlap } from './pairing';
import type { Version, Versions } from './version';

/** Blank nodes are told apart by their neighbours up to this many links away. */
const ROUNDS = 4;
/** For each round, a hash of each blank subject that rests on its neighbours' hashes of the round before. */
function colorsOf(version: Version, identify: (iri: Term) => string): Map<Term, string>[] {
  const blanks = version.subjects.filter(({ termType }) => termType === 'BlankNode');
  const rounds: Map<Term, string>[] = [];
  while (blanks.length > 0 && rounds.length < ROUNDS) {
    const [last] = rounds;
    version.identifyBy((node) => (node.termType === 'BlankNode' ? (last?.get(node) ?? '_') : identify(node)));
    const linksTo = (node: Term): string[] =>
      version.graph
        .pointingAt(node)
        .map(
          ({ subject, predicate }) =>
            `${version.isPart(subject) ? '' : version.keyOf(subject)} ${predicate.key}`,
        );
    rounds.unshift(
      new Map(
        blanks.map((node) => [
          node,
          hashOf([...version.linesOf(node), ...(last ? linksTo(node).sort() : [])].join('\n')),
        ]),
      ),
    );
  }
  return rounds;
}

export function namespaceOf({ value }: Term): string {
  return value.slice(0, value.length - localName(value).length);
}

/** A triple's predicate and value without their namespaces. */
function looseLineOf({ predicate, object }: Triple): string {
  const value =
    object.termType === 'NamedNode'
      ? localName(object.value)
      : object.termType === 'Literal'
        ? object.value
        : '';
  return `${localName(predicate.value)} ${value}`;
}

class Matcher {
  /** From old to new. */
  readonly pairs = new Map<Term, Term>();
  private readonly taken = new Set<Term>();

  constructor(private readonly versions: Versions) {}

  match(): void {
    const { before, after } = this.versions;
    const described = new Set(after.subjects);
    for (const old of before.subjects) {
      const same = old.termType === 'BlankNode' ? undefined : after.graph.term(old.key);
      if (same && described.has(same)) this.pair(old, same);
    }
    this.matchMentioned();
    this.matchRenamed();
    const colors = [colorsOf(before, (iri) => this.keyFor(iri)), colorsOf(after, ({ key }) => key)];
    for (let round = 0; round < ROUNDS; round++)
      this.matchBy('BlankNode', (node, version) => colors[Number(version === after)]?.[round]?.get(node), {
        anyOfSeveral: true,
      });
    this.matchBy('BlankNode', (node, version) => this.nameKeyOf(node, version));
    this.matchAlike('BlankNode', 0.5);
    for (const [old, now] of this.pairs) {
      before.hideAsIn(after, now, old);
      after.hideAsIn(before, old, now);
    }
    before.identifyBy((node) => this.keyFor(node));
    after.identifyBy(({ key }) => key);
  }

  /** A term that both versions mention and neither declares, such as an imported class, has not come or gone with its axioms. */
  private matchMentioned(): void {
    const { before, after } = this.versions;
    const isUndeclared = (node: Term, { graph, source }: Version): boolean =>
      graph.aboutBy(node, `${RDF}type`).length === 0 &&
      graph.about(node).every((triple) => triple !== source.content.labels.tripleOf(node));
    const hasNoHidden = (node: Term, { source }: Version): boolean => source.graph.about(node).length === 0;
    const [olds, news] = this.unmatched('NamedNode');
    for (const old of olds.filter((node) => after.mentions(node) && isUndeclared(node, before))) {
      const now = after.graph.term(old.key) as Term;
      if (hasNoHidden(now, after)) this.pair(old, now);
    }
    for (const now of news.filter((node) => before.mentions(node) && isUndeclared(node, after))) {
      const old = before.graph.term(now.key) as Term;
      if (hasNoHidden(old, before)) this.pair(old, now);
    }
  }

  /** An IRI counts as changed only where the old one is gone, and the new one is new. */
  private matchRenamed(): void {
    const { before, after } = this.versions;
    const localOf = ({ value }: Term): string => localName(value);
    this.matchBy('NamedNode', (node, version) => this.nameKeyOf(node, version), {
      isSure: (old, now) => localOf(old) === localOf(now) || this.agreeBeyondName(old, now),
    });
    this.matchBy('NamedNode', localOf, { isSure: (old, now) => this.likeness(old, now, true) >= 0.7 });
    // A file has one ontology, whatever its IRI.
    this.matchBy('NamedNode', (node, { graph }) =>
      graph
        .aboutBy(node, `${RDF}type`)
        .some(({ object }) => object.value === `${OWL}Ontology` && graph.pointingAt(object).length === 1)
        ? 'ontology'
        : undefined,
    );
    // "Identify patterns" has become "Identifying patterns".
    this.matchBy(
      'NamedNode',
      (node, { source }) => contentWordsOf(source.content.entities.of(node).text).map(stem).join(' '),
      {
        isSure: (old, now) =>
          this.likeness(old, now, true) >= 0.6 &&
          contentWordsOf(after.source.content.entities.of(now).text).length > 2 &&
          !after.source.content.entities.of(now).isUnnamed,
      },
    );
    // Once some have moved to another namespace, those with the same local names have too.
    const moves = groupBy(
      [...this.pairs].filter(([old, now]) => old.key !== now.key && localOf(old) === localOf(now)),
      (pair) => pair.map(namespaceOf).join(' '),
    );
    const moved = new Map(
      moves.flatMap(([first, second]) =>
        first && second ? [[namespaceOf(first[0]), namespaceOf(first[1])] as const] : [],
      ),
    );
    this.matchBy('NamedNode', (node, version) =>
      version === before ? (moved.get(namespaceOf(node)) ?? '') + localOf(node) : node.value,
    );
    before.identifyBy((node) => this.keyFor(node));
    // Both have the same statements, among them a long text that no other subject has.
    const isOwn = (node: Term): boolean =>
      after
        .about(node)
        .some(
          ({ object }) =>
            object.termType === 'Literal' &&
            object.value.length > 20 &&
            after.graph.pointingAt(object).length === 1,
        );
    this.matchBy(
      'NamedNode',
      (node, version) =>
        version
          .about(node)
          .filter((triple) => triple !== version.source.content.labels.tripleOf(node))
          .map((triple) => version.lineOf(triple))
          .sort()
          .join('\n'),
      { isSure: (_, now) => isOwn(now) && after.about(now).length > 2 },
    );
  }

  private keyFor(old: Term): string {
    return this.pairs.get(old)?.key ?? (old.termType === 'BlankNode' ? `old ${old.key}` : old.key);
  }

  private nameKeyOf(node: Term, { source: { content }, graph }: Version): string | undefined {
    const name = content.labels.of(node);
    return (
      name &&
      [
        name,
        ...graph
          .aboutBy(node, `${RDF}type`)
          .map(({ object }) => localName(object.value))
          .sort(),
      ].join('\n')
    );
  }

  private likeness(old: Term, now: Term, byLocalNames = false): number {
    const linesOf = (version: Version, node: Term): string[] =>
      version.about(node).map((triple) => {
        const { predicate, object } = triple;
        if (byLocalNames) return looseLineOf(triple);
        return `${predicate.key} ${object.termType === 'BlankNode' && !version.isPart(object) ? '' : version.keyOf(object)}`;
      });
    return overlap(linesOf(this.versions.before, old), linesOf(this.versions.after, now));
  }

  /** Namesakes share a name and a type, so a rename needs more. */
  private agreeBeyondName(old: Term, now: Term): boolean {
    const [olds, news] = [[this.versions.before, old] as const, [this.versions.after, now] as const].map(
      ([version, node]) =>
        version
          .about(node)
          .filter(
            (triple) =>
              triple.predicate.value !== `${RDF}type` &&
              triple !== version.source.content.labels.tripleOf(node),
          )
          .map((triple) => looseLineOf(triple)),
    ) as [string[], string[]];
    return olds.length + news.length === 0 || overlap(olds, news) >= 0.6;
  }

  private unmatched(kind: Term['termType']): [Term[], Term[]] {
    const { before, after } = this.versions;
    const isOnlyIn = (node: Term, other: Version): boolean =>
      node.termType === kind &&
      (kind === 'BlankNode' || other.graph.about(other.graph.term(node.key) ?? node).length === 0);
    return [
      before.subjects.filter((node) => !this.pairs.has(node) && isOnlyIn(node, after)),
      after.subjects.filter((node) => !this.taken.has(node) && isOnlyIn(node, before)),
    ];
  }

  /** Pairs the subjects that are alone in having some key. */
  private matchBy(
    kind: Term['termType'],
    keyOf: (node: Term, version: Version) => string | undefined,
    {
      anyOfSeveral = false,
      isSure,
    }: { anyOfSeveral?: boolean; isSure?: (old: Term, now: Term) => boolean } = {},
  ): void {
    const { before, after } = this.versions;
    const [olds, news] = this.unmatched(kind);
    if (olds.length === 0) return;
    const byKey = new Map(
      groupBy(news, (node) => keyOf(node, after) ?? '').map((same) => [keyOf(same[0] as Term, after), same]),
    );
    for (const same of groupBy(olds, (node) => keyOf(node, before) ?? '')) {
      const key = keyOf(same[0] as Term, before);
      const others = (key && byKey.get(key)) || [];
      if (!anyOfSeveral && same.length + others.length > 2) continue;
      same.forEach((old, i) => others[i] && (isSure?.(old, others[i]) ?? true) && this.pair(old, others[i]));
    }
  }

  private matchAlike(kind: Term['termType'], least: number): void {
    const { before, after } = this.versions;
    const likeness = (old: Term, now: Term): number => {
      const [a, b] = [before.source.content.labels.of(old), after.source.content.labels.of(now)];
      const score = this.likeness(old, now);
      return score >= (a && b && a !== b ? 0.75 : least) && after.about(now).length > 2 ? score : 0;
    };
    for (const [old, now] of bestPairs(...this.unmatched(kind), likeness)) this.pair(old, now);
  }

  private pair(old: Term, now: Term): void {
    this.pairs.set(old, now);
    this.taken.add(now);
  }
}

/** From old to new. Afterwards, the two versions give the same key for a subject. */
export function matchSubjects(versions: Versions): Map<Term, Term> {
  const matcher = new Matcher(versions);
  matcher.match();
  return matcher.pairs;
}
