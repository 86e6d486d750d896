// The planner knows neither the wordings nor the values. These rules settle which of its runs can share a sentence.
import { isLongList } from '../content/meaning';
import { sharesSubject } from '../content/rules/rules';
import { saysWhatItIs, type Fact } from '../content/fact';
import { inReadingOrder, isBirth, isMinor } from './kinship';

/** Facts that are said with one verb. */
export interface Run {
  /** Its place in the order that `content` gave. */
  index: number;
  facts: [Fact, ...Fact[]];
  /** Whether the planner starts a sentence with it. */
  opens: boolean;
  /** Whether it is worded "its X is Y". */
  owned: boolean;
  /** Whether it is, or can be, worded with a verb. */
  hasVerb: boolean;
}

/** A sentence stops at about three facts, or four where the next would have to name its subject again. */
const MOST_WEIGHT = { usual: 3.45, withoutPronoun: 4.45 };
const LONG_VALUE = 60;
const ALONE = 5;
const MOST_IN_A_RELATIVE_CLAUSE = 2;

/** Runs of one manner can be coordinated. They are told in this order. */
type Manner = 'warning' | 'kind' | 'definition' | 'axiom' | 'denial' | 'verb' | 'owned' | 'apart';

function mannerOf({ facts: [fact], owned }: Run): Manner {
  const { claim, predicate } = fact;
  if (predicate === 'deprecated') return 'warning';
  if (fact.leadsTerm || claim.is === 'equivalent' || claim.is === 'partition') return 'definition';
  if (claim.is !== 'link')
    return claim.is === 'constraint' || 'steps' in claim
      ? 'apart'
      : sharesSubject(claim)
        ? 'axiom'
        : 'denial';
  if (
    (saysWhatItIs(fact) ||
      /^(course|type|profession|background|ship class|building type)$/.test(predicate)) &&
    !owned
  )
    return 'kind';
  if (claim.denied || claim.value.is === 'node' || (claim.value.is === 'class' && predicate === 'domain'))
    return 'apart';
  return owned ? 'owned' : 'verb';
}

function weightOf(run: Run): number {
  const { facts } = run;
  const weights = facts.map(({ claim, object }) => {
    if (claim.is === 'constraint' || isLongList(claim)) return ALONE;
    if (claim.is !== 'link')
      return Math.ceil(object.text.length / LONG_VALUE) * (facts.length > 1 ? 0.4 : 0.9);
    if (claim.value.is === 'list' || claim.notes?.length) return 2.2;
    if (object.text.includes('://') || claim.period) return 0.9;
    return object.text.length > LONG_VALUE ? 2.2 : 0.4;
  });
  const isAlone = /^(warning|definition|denial|apart)$/.test(mannerOf(run));
  return isAlone ? ALONE : weights.reduce((sum, weight) => sum + weight, 0.6);
}

/** A value that two verbs share is said once. */
function total(runs: readonly Run[]): number {
  const repeats = ({ facts, owned }: Run, i: number): boolean =>
    !owned &&
    facts.length === 1 &&
    facts[0].claim.is === 'link' &&
    runs[i - 1]?.facts[0].object.key === facts[0].object.key;
  return runs.reduce((sum, run, i) => sum + (repeats(run, i) ? 0.5 : weightOf(run)), 0);
}

/** "A and B" before another "and" is hard to read. */
function isCoordinated({ facts }: Run): boolean {
  return facts.some(
    ({ run, claim }, i) => run === facts[i + 1]?.run || (claim.is === 'link' && claim.value.is === 'list'),
  );
}

function hasPronoun({ facts: [{ subject }] }: Run): boolean {
  return subject.gender !== undefined || subject.person === false;
}

/** Sentences of nearly equal weight. Kin stay together where they fit, and the planner's break is kept after two runs. */
function packed(groups: readonly Run[][], most: number): Run[][] {
  const units = groups.flatMap((kin) => (total(kin) <= most ? [kin] : kin.map((run) => [run])));
  const share = total(units.flat()) / Math.ceil(total(units.flat()) / most);
  const sentences: Run[][] = [];
  units.forEach((unit, i) => {
    const open = sentences.at(-1) ?? [];
    const both = [...open, ...unit];
    const isBreak =
      unit.some((run) => run.opens && hasPronoun(run)) && open.length >= 2 && i < units.length - 1;
    const fits = total(both) <= most && total(open) < share - 0.3 && both.filter(isCoordinated).length <= 1;
    if (open.length > 0 && fits && !isBreak) open.push(...unit);
    else sentences.push([...unit]);
  });
  return sentences;
}

/** What a thing is takes a little more: "is a song written by Ann", "is a song whose length is 125". */
function withOpening(kinds: Run[], [next = [], ...others]: Run[][]): Run[][] {
  const [first] = next;
  const takesWhose = next.length === 1 && kinds.every(({ facts }) => !facts[0].identifies);
  const fits = first && (!first.owned || takesWhose) && total([...kinds, ...next]) <= MOST_WEIGHT.usual + 1;
  return fits ? [[...kinds, ...next], ...others] : [kinds, next, ...others];
}

/** Takes the verbs that go into the opening sentence: as many as fit, and no link or record beside what matters more. */
function openingVerbs(kinds: readonly Run[], verbs: Run[][], most: number): Run[] {
  const taken: Run[] = [];
  // "An album by Ann" has used some of the room.
  const isBare = kinds.every(({ facts }) => facts.every(saysWhatItIs));
  const isWelcome = (kin: Run[]): boolean =>
    taken.length === 0
      ? kin.length <= 2
      : isBare &&
        !kin.some(isMinor) &&
        total([...kinds, ...taken, ...kin]) <= most &&
        !taken.some(isCoordinated);
  // The last two stay together, so that the name is not repeated for one fact.
  const leavesOne = (): boolean =>
    taken.length >= 2 && verbs.length === 2 && total([...kinds, ...taken, ...verbs.flat()]) > most;
  while (kinds.length > 0 && verbs[0] && isWelcome(verbs[0]) && !leavesOne())
    taken.push(...(verbs.shift() ?? []));
  return taken;
}

/** Moves possessives in front of a sentence's verbs: "Ann, whose club is Ajax, lives in York" names her once. */
function takeAsides(host: Run[], had: Run[][]): void {
  const asides: Run[] = [];
  const fits = (runs: Run[]): boolean =>
    asides.length + runs.length <= MOST_IN_A_RELATIVE_CLAUSE &&
    !runs.some(isCoordinated) &&
    total([...asides, ...runs, ...host]) <= MOST_WEIGHT.withoutPronoun;
  while (had[0] && fits(had[0])) asides.push(...(had.shift() ?? []));
  host.unshift(...asides);
}

/** "Ann's father is Bo, and Ann's mother is Cy": kin share a sentence even where each must name its owner. */
function inPairs(sentences: readonly Run[][]): Run[][] {
  const paired: Run[][] = [];
  for (const sentence of sentences) {
    const [open, [run]] = [paired.at(-1), sentence];
    const isKin = open?.length === 1 && run && open[0]?.facts[0].topic === run.facts[0].topic;
    if (isKin && run.facts[0].subject.person && total([...open, run]) <= 2) open.push(run);
    else paired.push([...sentence]);
  }
  return paired;
}

function ownSentences(runs: readonly Run[]): Run[][] {
  const most = runs.every(hasPronoun) ? MOST_WEIGHT.usual : MOST_WEIGHT.withoutPronoun;
  const of = (manner: Manner): Run[] => runs.filter((run) => mannerOf(run) === manner);
  const [kinds, verbs, owned] = [of('kind'), inReadingOrder(of('verb')), inReadingOrder(of('owned'))];
  // In "a contact and a role added in May", the last words would seem to be about the role alone.
  const standsAlone = kinds.some((run) => isCoordinated(run) && run.facts[0].subject.person === false);
  const opening = standsAlone ? [] : openingVerbs(kinds, verbs, most);
  const said = [...(opening.length > 0 ? [opening] : []), ...packed(verbs, most)];
  const had = packed(owned, runs.every(hasPronoun) ? most : 1);
  if (!runs.every(hasPronoun))
    for (const host of said.slice(kinds.length > 0 ? 1 : 0).reverse()) takeAsides(host, had);
  const inOrder = (manner: Manner): Run[] => of(manner).sort((a, b) => a.index - b.index);
  const alone = (manner: Manner): Run[][] => inOrder(manner).map((run) => [run]);
  const axioms = [
    ...alone('definition'),
    ...packed(alone('axiom'), MOST_WEIGHT.withoutPronoun),
    ...alone('denial'),
  ];
  const rest = [...said, ...(runs.every(hasPronoun) ? had : inPairs(had))];
  return [
    ...alone('warning'),
    ...(kinds.length > 0 && axioms.length === 0 && !standsAlone
      ? withOpening(kinds, rest)
      : [kinds, ...axioms, ...rest]),
    ...alone('apart'),
  ].filter((sentence) => sentence.length > 0);
}

/** Whether a relative clause about a subject can stand on a run's one object. */
function canFollow(run: Run, { facts: [{ subject }] }: Run): boolean {
  const last = run.facts.at(-1);
  const isPlain = last?.claim.is === 'link' && !last.claim.period && !last.claim.notes?.length;
  return isPlain && last.object.key === subject.key && subject.kind !== 'code' && !isCoordinated(run);
}

/** How many of a subject's runs its relative clause should take. */
function shareOfClause(runs: readonly Run[]): number {
  const verbs = runs.filter((run) => !run.owned).length;
  if (runs.length <= MOST_IN_A_RELATIVE_CLAUSE) return runs.length;
  // Verbs and possessives do not mix well. Of three that are alike, two are left for a sentence.
  if (verbs > 0 && verbs <= MOST_IN_A_RELATIVE_CLAUSE) return verbs;
  return runs.length === 3 ? 1 : MOST_IN_A_RELATIVE_CLAUSE;
}

/** Ends a sentence with what is said of one of its objects, as far as it has room. Gives the runs that it took. */
function chain(sentence: Run[], own: readonly Run[], mustTakeAll: boolean): Run[] {
  const candidates = ownSentences(own)
    .flat()
    .filter((run) => /^(kind|verb|owned)$/.test(mannerOf(run)))
    .sort((a, b) => Number(a.owned) - Number(b.owned));
  const [first] = candidates;
  const at = first ? sentence.findLastIndex((run) => canFollow(run, first)) : -1;
  const host = sentence[at];
  const later = sentence.slice(at + 1);
  const isFixed = (run: Run): boolean => run.owned !== host?.owned || run.facts[0].topic === 'ending';
  if (!host || later.some(isFixed) || (later.length > 0 && (isBirth(host) || mannerOf(host) === 'kind')))
    return [];
  const taken = candidates.slice(0, shareOfClause(candidates));
  while (taken.length > 0 && total([...sentence, ...taken]) > MOST_WEIGHT.withoutPronoun) taken.pop();
  // One fact in the clause and one in a sentence of its own would name their subject twice.
  if ((mustTakeAll || own.length === 2) && taken.length < own.length) return [];
  if (taken.length > 0) sentence.push(...sentence.splice(at, 1), ...taken);
  return taken;
}

/** "is in Peru and is led by Ann" is one sentence, where "its leader is Ann" would need another. */
function withVerbsIfAny(own: readonly Run[]): Run[] {
  const isJoinable = own.some((run) => mannerOf(run) === 'verb');
  return own.map((run) => (isJoinable && run.hasVerb ? { ...run, owned: false } : run));
}

/** `subjects` holds each subject's runs, in the planner's order. */
export function sentencesOf(subjects: readonly Run[][]): Run[][] {
  const sentences: Run[][] = [];
  const chained = new Map<Run[], number>();
  const subjectOf = (sentence: Run[] | undefined): string | undefined => sentence?.[0]?.facts[0].subject.key;
  for (const own of subjects) {
    let taken: Run[] = [];
    const host = sentences.findLast((sentence, i) => {
      // The text should not leave a thing, go back to another, and then return to it.
      const isInterrupted = subjectOf(sentences[i + 1]) === subjectOf(sentence);
      // A second clause may hang on a "whose", but "which… which…" runs on.
      const last = sentence.at(-1);
      const [only, other] = own;
      const isOpen =
        !chained.has(sentence) ||
        (chained.get(sentence) === 1 &&
          last?.owned &&
          only &&
          !other &&
          !only.owned &&
          canFollow(last, only));
      return isOpen && (taken = chain(sentence, withVerbsIfAny(own), isInterrupted)).length > 0;
    });
    if (host) chained.set(host, (chained.get(host) ?? 0) + 1);
    const rest = own.filter(({ index }) => !taken.some((run) => run.index === index));
    sentences.push(...ownSentences(withVerbsIfAny(rest)));
  }
  return sentences;
}
