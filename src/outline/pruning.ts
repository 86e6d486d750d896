import { collator } from '../content/values/languages';
import { canonicalIri, localName, OWL, RDF, RDFS, SHACL } from '../rdf/vocabulary';
import type { Term } from '../rdf/terms';
import { Budget, LONGEST_RUN } from './budget';
import { IS_A, linkIn, MAX_PASSAGE_FACTS, saysWhatItIs, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { isNarrower } from '../content/predicates';
import { withOwnUnit } from '../content/folding/own-units';
import { isGeneral, isVague } from '../content/words/word-classes';
import { arePeople, statedGender } from '../content/names/people';
import { isSimple, TOPICS } from '../content/meaning';
import { SWRL } from '../content/owl/swrl';
import type { Data } from '../content/reading';
import { isIdleAmong, isTrivial, rankOfRule } from '../content/rules/rules';
import type { DroppedFacts } from './dropped-facts';
import { restatesKind } from './leads';

/** The most classes that are said of one thing, unless `all` lifts the budget. */
const MOST_TYPES = 3;

const ALSO_A = { iri: '', words: 'other class', equivalents: [], parents: [] };

function saysNothing({ claim, predicate, triples }: Fact): boolean {
  if (/#top(Object|Data)Property$/.test(triples[0].object.value) && claim.is === 'link') return true;
  if (claim.is === 'link' && claim.value.is === 'node')
    return /^(domain|range)$/.test(predicate) && claim.value.links.length === 0;
  if (claim.is === 'link' && /^(domain|range)$/.test(predicate) && triples[0].object.termType === 'Literal')
    return triples[0].object.value.trim() === '';
  if (claim.is === 'link') return claim.value.is === 'class' && claim.value.expression.is === 'anything';
  return isTrivial(claim);
}

/** Whether any two facts are values of one property. */
function hasRun(facts: readonly Fact[]): boolean {
  return facts.length > 1 && new Set(facts.map(({ run }) => run)).size < facts.length;
}

/** Each run of a text's words. */
function stretchesOf(text: string): string[] {
  const words = [...text.matchAll(/[^\s,]+/g)];
  return words.flatMap(({ index: start }, i) =>
    words.slice(i).map((last) => text.slice(start, last.index + last[0].length)),
  );
}

/** By time where the values have one, else by name, with 2 before 10. Nodes keep their own order. */
function inReadingOrder(a: Fact, b: Fact): number {
  const yearOf = (fact: Fact): number => {
    const { from, at, to } = linkIn(fact)?.period ?? {};
    return Number(/\d{4}/.exec((from ?? at ?? to)?.text ?? '')?.[0] ?? 9999);
  };
  return linkIn(a)?.value.is === 'entity' && !a.prose
    ? yearOf(a) - yearOf(b) || collator.compare(a.object.text, b.object.text)
    : 0;
}

/** Makes a description's facts fewer and better ordered. Each step accounts for what it drops. */
export class Pruning {
  constructor(
    private readonly data: Data,
    private readonly dropped: DroppedFacts,
    private readonly all: boolean,
  ) {}

  /** One node's facts. */
  apply(facts: Fact[]): Fact[] {
    const hasMore = !facts.every(saysNothing);
    // That a property's values are things is true of every property.
    const telling = this.dropped.keep(
      facts,
      (fact) => (hasMore && saysNothing(fact)) || isIdleAmong(fact.claim, facts),
      'bookkeeping',
    );
    const measured = withOwnUnit(telling, this.data, (fact) => this.dropped.isWanted(fact));
    const distinct = this.withoutEvident(
      this.withBestTypes(this.withoutCoarser(this.withoutRepeats(this.withoutImplied(measured)))),
    );
    const runs = groupBy(distinct, ({ run }) => run).sort((a, b) => this.rank(a) - this.rank(b));
    const budget = new Budget(this.dropped, this.all);
    return budget
      .kept(runs)
      .flatMap((run) =>
        budget.shortened(run.map((fact) => ({ ...fact, runLength: run.length })).sort(inReadingOrder)),
      );
  }

  /** With the same value, a super-property adds nothing to its sub-property, nor a plain relation to its qualified form. */
  private withoutImplied(facts: Fact[]): Fact[] {
    const implies = (a: Fact, b: Fact): boolean =>
      (a.run === b.run && a.triples.length > b.triples.length && b.triples.length === 1) ||
      (b.triples.length === 1 &&
        a.object.kind !== 'flag' &&
        !linkIn(a)?.period &&
        !linkIn(a)?.denied &&
        a.claim.is === 'link' &&
        b.claim.is === 'link' &&
        isNarrower(a.claim.property, b.claim.property));
    const { labels, ownership } = this.data;
    const valueOf = ({ object, triples: [{ object: term }] }: Fact): string => {
      if (object.kind === 'date') return object.text;
      // A named blank node may be written out anew for each property.
      return term.key === object.key && labels.of(term) ? ownership.signature(term) : object.key;
    };
    const groups = groupBy(facts, valueOf);
    if (groups.length === facts.length) return facts;
    const alike = new Map(groups.map((group) => [group[0] && valueOf(group[0]), group]));
    const impliers = (fact: Fact): Fact[] =>
      alike.get(valueOf(fact))?.filter((other) => implies(other, fact) && !implies(fact, other)) ?? [];
    // "Ann's parent is Cy" would be wrong of a mother and a father, so a property is left out whole or not at all.
    const needed = new Set(facts.flatMap((fact) => (impliers(fact).length === 0 ? fact.run : [])));
    return this.dropped.keep(
      facts,
      (fact) => !needed.has(fact.run) || impliers(fact).some(({ run }) => run === fact.run),
      'duplicate',
    );
  }

  /** One name given as a string and as a node, or one address with and without its last slash, is said once. */
  private withoutRepeats(facts: Fact[]): Fact[] {
    if (!hasRun(facts)) return facts;
    const { ownership } = this.data;
    const termOf = ({ triples }: Fact): Term => triples[0].object;
    const addressOf = (fact: Fact): string | undefined =>
      /^https?:\/\//.test(termOf(fact).value) && this.data.graph.about(termOf(fact)).length === 0
        ? termOf(fact).value.replace(/\/$/, '')
        : undefined;
    const candidates = facts.filter(
      (fact) => isSimple(fact.claim) && !fact.object.isUnnamed && fact.object.key === termOf(fact).key,
    );
    const isString = (fact: Fact): boolean => termOf(fact).termType === 'Literal';
    const repeats = new Set(
      groupBy(candidates, (fact) => `${fact.run}\n${addressOf(fact) ?? fact.object.text}`).flatMap((same) => {
        const [kept, ...others] = same.sort((a, b) => Number(isString(a)) - Number(isString(b))) as [
          Fact,
          ...Fact[],
        ];
        // Two nodes that differ in anything may be namesakes.
        return others.filter(
          (fact) =>
            addressOf(fact) ??
            (isString(fact) || ownership.signature(termOf(fact)) === ownership.signature(termOf(kept))),
        );
      }),
    );
    return this.dropped.keep(facts, (fact) => repeats.has(fact), 'duplicate');
  }

  /** A birth year says nothing beside the birth date that holds it, nor "Kansas" beside "Wichita, Kansas". */
  private withoutCoarser(facts: Fact[]): Fact[] {
    if (!hasRun(facts) && !facts.some(({ object }) => object.kind === 'year')) return facts;
    const event = ({ predicate }: Fact): string => predicate.replace(/\b(year|date)\b/, '');
    const coarser = new Set(
      facts.flatMap((fact) => {
        const { kind, sort, text } = fact.object;
        if (kind === 'date') return stretchesOf(text).map((part) => `${event(fact)}\n${part}`);
        return sort === 'place'
          ? [...text.matchAll(/, /g)]
              .map(({ index }) => text.slice(index + 2))
              .map((end) => `${fact.run}\n${end}`)
          : [];
      }),
    );
    return this.dropped.keep(
      facts,
      (fact) =>
        !linkIn(fact)?.period &&
        (coarser.has(`${fact.run}\n${fact.object.text}`) ||
          (fact.object.kind === 'year' && coarser.has(`${event(fact)}\n${fact.object.text}`))),
      'duplicate',
    );
  }

  /** "Room 12 is a room", "is a human" beside an occupation or a birth, and a gender that the pronouns show. */
  private withoutEvident(facts: Fact[]): Fact[] {
    const kinds = facts.filter(saysWhatItIs);
    const isInName = ({ subject, object, triples }: Fact): boolean =>
      (!subject.quoted && subject.text.toLowerCase().startsWith(`${object.text.toLowerCase()} `)) ||
      ((this.data.ownership.link(triples[0].subject) !== undefined ||
        (triples[0].subject.termType === 'BlankNode' && !this.data.labels.of(triples[0].subject))) &&
        subject.text.toLowerCase().includes(object.text.toLowerCase()));
    const restates = (fact: Fact, kind: Fact): boolean => restatesKind(fact, kind, this.data.senses);
    const isInWording = (kind: Fact): boolean => facts.some((other) => restates(other, kind));
    const isName = ({ subject, predicate, object }: Fact): boolean =>
      /^(fn|name|title)$/.test(predicate) && object.text === subject.text && facts.length > 1;
    const isKey = ({ subject, predicate, object, triples }: Fact): boolean =>
      triples[0].subject.termType === 'BlankNode' &&
      /\b(name|title|label|identifier|id)$/.test(predicate) &&
      subject.text.endsWith(` “${object.text}”`) &&
      !subject.text.includes(' of ') &&
      facts.length > kinds.length + 1;
    const isKindAgain = ({ predicate, object }: Fact): boolean =>
      /^(has )?(type|kind)$/.test(predicate) &&
      kinds.some((kind) => kind.object.text.toLowerCase() === object.text.toLowerCase());
    const isEvident = (fact: Fact): boolean =>
      isName(fact) || isKey(fact) || isKindAgain(fact)
        ? true
        : kinds.includes(fact)
          ? (facts.length > kinds.length && (isInName(fact) || isInWording(fact))) ||
            (/^(human|person)$/i.test(fact.object.text) &&
              facts.some(({ predicate }) => /\b(birth|born)\b/.test(predicate))) ||
            (kinds.length > 1 &&
              /^(human|person)$/i.test(fact.object.text) &&
              kinds.some(
                ({ object, predicate }) =>
                  (/^(occupation|job title)$/.test(predicate) || arePeople('', object.text)) &&
                  !/^(human|person)$/i.test(object.text),
              ))
          : facts.length > MAX_PASSAGE_FACTS &&
            fact.subject.gender !== undefined &&
            statedGender(fact.predicate, fact.object.text) !== undefined;
    return this.dropped
      .keep(facts, isEvident, 'shown')
      .map((fact) => (kinds.some((kind) => restates(fact, kind)) ? { ...fact, identifies: true } : fact));
  }

  private withBestTypes(facts: Fact[]): Fact[] {
    const { schema } = this.data;
    const isType = (fact: Fact): boolean =>
      fact.predicate === IS_A && fact.claim.is === 'link' && fact.claim.value.is === 'entity';
    const iriOf = (fact: Fact): string => canonicalIri(fact.triples[0].object.value);
    const types = facts.filter(isType);
    const implies = (a: Fact, b: Fact): boolean =>
      a.object.text.endsWith(` ${b.object.text}`) ||
      schema.ancestorsOf(a.triples[0].object.value).some((iri) => localName(iri) === localName(iriOf(b)));
    let kept = this.dropped.keep(
      facts,
      (fact) => isType(fact) && types.some((other) => implies(other, fact) && !implies(fact, other)),
      'duplicate',
    );
    // "Every pizza…" and "A dataset must…" show what a class or a shape is.
    const isSelfEvident = (fact: Fact): boolean =>
      [
        `${OWL}Class`,
        `${OWL}AllDifferent`,
        `${OWL}AllDisjointClasses`,
        `${OWL}AllDisjointProperties`,
        `${OWL}NegativePropertyAssertion`,
        `${OWL}Restriction`,
        `${SWRL}Imp`,
        `${RDFS}Class`,
        `${SHACL}NodeShape`,
        `${SHACL}PropertyShape`,
      ].includes(iriOf(fact));
    if (facts.some(({ claim }) => claim.is !== 'link'))
      kept = this.dropped.keep(kept, (fact) => isType(fact) && isSelfEvident(fact), 'shown');
    kept = this.dropped.keep(
      kept,
      (fact) =>
        isType(fact) &&
        iriOf(fact) === `${RDF}Property` &&
        types.some((other) => iriOf(other).startsWith(OWL)),
      'duplicate',
    );

    const flaws = (fact: Fact): number =>
      Number(fact.object.kind === 'code' || /\d{4}/.test(fact.object.text) || isVague(fact.object.text)) * 2 +
      Number(isGeneral(fact.object.text)) +
      Number(/[^sui]s($| (of|from|in) )/.test(fact.object.text));
    const ranked = kept
      .filter(isType)
      .sort(
        (a, b) =>
          flaws(a) - flaws(b) || schema.ancestorsOf(iriOf(b)).length - schema.ancestorsOf(iriOf(a)).length,
      );
    const [first] = ranked;
    const most = ranked.length > MOST_TYPES ? 1 : MOST_TYPES;
    const others = ranked.filter((fact, i) => i >= most || (first && flaws(fact) > flaws(first)));
    if (!this.all) {
      const saysLittle = ({ object }: Fact): boolean => isVague(object.text) || isGeneral(object.text);
      kept = this.dropped.keep(kept, (fact) => others.includes(fact) && saysLittle(fact), 'duplicate');
      return this.dropped.keep(kept, (fact) => others.includes(fact), 'over-budget');
    }
    return kept.map((fact) =>
      others.includes(fact) && fact.claim.is === 'link'
        ? {
            ...fact,
            predicate: ALSO_A.words,
            topic: 'record',
            run: `${fact.run} other`,
            bundle: `${fact.run} other`,
            claim: { ...fact.claim, property: ALSO_A },
          }
        : fact,
    );
  }

  /** A deprecation, what the thing is, its axioms from definition to denial, then topic by topic, with single values before runs. */
  private rank([first, ...more]: Fact[]): number {
    if (!first) return 0;
    if (first.predicate === 'deprecated') return -3;
    if (saysWhatItIs(first)) return -2;
    const { claim, topic } = first;
    if (claim.is === 'link') return TOPICS.indexOf(topic) + (more.length >= LONGEST_RUN ? 0.5 : 0);
    return rankOfRule(claim);
  }
}
