import { linkIn, MAX_PASSAGE_FACTS, saysWhatItIs, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { asOneDenial, asOneNode } from './merged-runs';
import { summaryOf, type Topic, type Value } from '../content/meaning';
import { LONGEST_LIST } from '../content/reading';
import type { DroppedFacts } from './dropped-facts';

/** More values than this become one fact with a list. */
export const LONGEST_RUN = 3;

/** The length budget, which `all` lifts. */
const BUDGET = {
  wholeList: 250,
  listItems: 12,
  nodesInARun: 12,
  runs: 40,
  minorRuns: 3,
  lavishUpTo: 24,
};
/** A list with more items would break up the opening paragraph. */
const LONGEST_OPENING_LIST = 6;
const MINOR: readonly Topic[] = ['links', 'identifiers', 'record'];

/** More domains or ranges than this may not fit in one sentence with the rest of their property's lead. */
const MOST_CLASSES_APART = 4;

/** A property's many domains or ranges as one fact, since all apply at once and two sentences would read as rivals. */
function asOneClass(run: readonly Fact[]): Fact[] | undefined {
  const [first] = run;
  const link = first && linkIn(first);
  if (!link || run.length <= MOST_CLASSES_APART || !/rdf-schema#(domain|range)$/.test(link.property.iri))
    return undefined;
  const of = run.flatMap((fact) => {
    const value = linkIn(fact)?.value;
    return value?.is === 'class' && value.expression.is === 'named' ? value.expression : [];
  });
  if (of.length < run.length) return undefined;
  const triples: Fact['triples'] = [first.triples[0], ...run.flatMap((fact) => fact.triples).slice(1)];
  const value: Value = { is: 'class', expression: { is: 'and', of } };
  return [{ ...first, triples, runLength: 1, claim: { ...link, is: 'link', value } }];
}

/** Decides which runs of values are told in sentences, and how many values of each. The rest go to the details. */
export class Budget {
  constructor(
    private readonly dropped: DroppedFacts,
    private readonly all: boolean,
  ) {}

  kept(runs: Fact[][]): Fact[][] {
    if (this.all || runs.length <= BUDGET.lavishUpTo) return runs;
    const counted = runs.filter(([fact]) => fact?.claim.is === 'link' && !fact.prose && !saysWhatItIs(fact));
    const byTopic = groupBy(counted, ([fact]) => fact?.topic ?? '');
    // Each topic gets its turn, so that a long one cannot crowd out the others. Within one, the better attested come first.
    const turns = byTopic.flatMap((own) => {
      const minor = MINOR.includes(own[0]?.[0]?.topic ?? 'record');
      const ordered = own.toSorted((a, b) => this.obscurity(a) - this.obscurity(b));
      return ordered.map((run, turn) => ({
        run,
        turn: minor ? (turn < BUDGET.minorRuns ? 3 * turn + 3 : Infinity) : turn,
      }));
    });
    const dropped = new Set(
      turns
        .sort((a, b) => a.turn - b.turn || 0)
        .filter(({ turn }, i) => i >= BUDGET.runs || turn === Infinity)
        .map(({ run }) => run)
        .filter((run) => !run.some((fact) => this.dropped.isWanted(fact))),
    );
    this.dropped.drop([...dropped].flat(), 'over-budget');
    return runs.filter((run) => !dropped.has(run));
  }

  /** A home page comes first. Wikidata numbered its most basic properties first. A value without a name tells the reader little. */
  private obscurity(run: Fact[]): number {
    const number = Number(/\/P(\d+)$/.exec(run[0]?.triples[0].predicate.value ?? '')?.[1] ?? 0);
    if (/homepage|website/.test(run[0]?.predicate ?? '')) return -1;
    return number + (run.every(({ object }) => object.kind === 'code') ? 1e5 : 0);
  }

  shortened(run: Fact[]): Fact[] {
    const [first] = run;
    const link = first && linkIn(first);
    const fits = run.length <= (this.all ? LONGEST_LIST : BUDGET.listItems);
    const merged =
      asOneClass(run) ??
      ((run.length > MAX_PASSAGE_FACTS && run.length <= LONGEST_LIST && asOneDenial(run)) ||
        (fits && asOneNode(run)));
    if (merged) return merged;
    // Flags that contradict each other are one fact: that the data says both.
    const areFlags = run.length > 1 && run.every(({ object }) => object.kind === 'flag');
    if (!link || (run.length <= LONGEST_RUN && !areFlags) || first.prose) return run;
    const isFlat = run.every((fact) => linkIn(fact)?.value.is === 'entity');
    const most = isFlat
      ? this.all
        ? LONGEST_LIST
        : BUDGET.listItems
      : this.all
        ? Infinity
        : BUDGET.nodesInARun;
    const isWhole = run.length <= (isFlat ? Math.max(most, BUDGET.wholeList) : most + 1);
    const beyond = new Set(isWhole ? [] : run.slice(most));
    const kept = this.dropped.keep(run, (fact) => beyond.has(fact), 'over-budget');
    if (!isFlat) return kept;
    const items = kept.flatMap((fact): Value[] => {
      const { value, period, notes } = linkIn(fact) ?? {};
      return value?.is === 'entity' ? [{ ...value, triple: fact.triples[0], period, notes }] : [];
    });
    const value: Value = { is: 'list', items, more: run.length - kept.length };
    const triples: Fact['triples'] = [first.triples[0], ...kept.flatMap((fact) => fact.triples).slice(1)];
    const topic =
      items.length > LONGEST_OPENING_LIST && first.topic === 'identity' && !saysWhatItIs(first)
        ? 'features'
        : first.topic;
    return [
      {
        ...first,
        topic,
        bundle: first.run,
        triples,
        claim: { is: 'link', property: link.property, value, ...(link.denied && { denied: true }) },
        object: { key: first.run, text: summaryOf(value), kind: 'text' },
      },
    ];
  }
}
