// The sentence that says what a thing is, and what else that sentence takes.
import { saysWhatItIs } from '../content/fact';
import { inReadingOrder } from './order';
import { hasPronoun, isList, isMinor, weightOf, withManner, type Run } from './run';

/** The weight of what may follow the noun. */
const ROOM = 3;
/** An aside holds two short names. */
const ROOM_FOR_ALIASES = 1.6;
const MOST_ADJECTIVES = 2;

/** A long list is better in the lead than after the name once more. */
function roomFor(runs: readonly Run[]): number {
  return runs.every(hasPronoun) ? ROOM : runs.some(isList) ? 2 * ROOM : ROOM + 0.5;
}

/** The first groups that fit, up to a number. Nothing follows a list. */
function firstOf(groups: readonly Run[][], most: number): Run[] {
  const taken: Run[] = [];
  for (const group of groups.slice(0, most)) {
    if (taken.some(isList) || weightOf([...taken, ...group]) > roomFor(group)) break;
    taken.push(...group);
  }
  return taken;
}

/** "in Leeds, designed by Zoe": at most one bare preposition, which comes first. */
function phrasesOf(runs: readonly Run[], most: number): Run[] {
  const places = withManner(runs, 'preposition').slice(0, 1);
  const participles = inReadingOrder(runs).filter((group) =>
    group.every(({ manner }) => manner === 'participle'),
  );
  const all = [...places.map((run) => [run]), ...participles];
  // One more is better than one that is left over.
  return firstOf(all, most > 1 && all.length === most + 1 ? most + 1 : most);
}

/** "with 4 doors and a width of 5": all that the thing has, or nothing, so that like facts stay together. */
function measuresOf(runs: readonly Run[]): Run[] {
  const had = inReadingOrder(withManner(runs, 'having', 'attribute')).flat();
  const fits =
    weightOf(had) <= ROOM + 1 && had.filter(isList).length <= 1 && !had.some(({ isPast }) => isPast);
  return fits ? had.toSorted((a, b) => Number(isList(a)) - Number(isList(b))) : [];
}

/** "that serves York": one verb, or two where that leaves none over. */
function clauseOf(runs: readonly Run[]): Run[] {
  const verbs = inReadingOrder(withManner(runs, 'verb'));
  const [first, second, third] = verbs.flat();
  return firstOf(verbs, !third && first?.isPast === second?.isPast ? 2 : 1);
}

/** Every verb, where that fits one clause and a second sentence would have to repeat the name. */
function allOf(runs: readonly Run[]): Run[] {
  const all = inReadingOrder(runs.filter(({ manner }) => manner !== 'possessive')).flat();
  const fits = weightOf(all) <= roomFor(all) && !all.slice(0, -1).some(isList);
  return fits && all.every(({ manner }, i) => manner !== 'role' || i > 0 || all.length === 1) ? all : [];
}

/** What follows the noun, in the first of these forms that the facts allow. */
function qualifiersOf(rest: readonly Run[]): Run[] {
  const major = rest.filter((run) => !isMinor(run));
  const choices = [
    () => (rest.every(hasPronoun) ? [] : allOf(rest)),
    () => rest.filter((run) => run.use === 'type' && weightOf([run]) <= ROOM).slice(0, 1),
    () => phrasesOf(major, 2),
    () => firstOf(inReadingOrder(withManner(major, 'role')), 1).slice(0, 1),
    () => clauseOf(major),
    () => measuresOf(rest),
    () => phrasesOf(rest, 2),
    () => clauseOf(rest),
    // "whose" reads well only where it saves a second sentence, or a repeated name.
    () =>
      firstOf(
        rest.length === 1 || !rest.every(hasPronoun)
          ? withManner(rest, 'possessive').map((run) => [run])
          : [],
        1,
      ),
  ];
  return choices.reduce<Run[]>((taken, choose) => (taken.length > 0 ? taken : choose()), []);
}

/** "of type B, with a width of 5", where that leaves nothing for another sentence. */
function measuresAfter([only, other]: readonly Run[], left: readonly Run[]): Run[] {
  if (!only || other || isList(only) || only.manner === 'role' || left.length > 2) return [];
  const measures = only.use === 'type' || only.manner === 'participle' ? measuresOf(left) : [];
  return measures.length === left.length ? measures : [];
}

/** The lead's runs: "X, also known as Y, is a song written by Ann". Empty where nothing says what the thing is. */
export function leadOf(runs: readonly Run[]): Run[] {
  const kinds = withManner(runs, 'kind');
  const facts = kinds.flatMap((run) => run.facts);
  const [first] = facts;
  if (!first || withManner(runs, 'definition', 'axiom', 'denial').length > 0) return kinds;
  const alias = runs.filter((run) => run.use === 'alias' && weightOf([run]) <= ROOM_FOR_ALIASES).slice(0, 1);

  // In "a contact and a role added in May", the last words would seem to be about the role alone.
  const areSeveral = (kinds.length > 1 || kinds.some(isList)) && !first.subject.person;
  // After "a top concept of Birds", they would seem to be about Birds.
  if (areSeveral || facts.some(({ identifies }) => identifies)) return [...alias, ...kinds];
  // "an album by Ann" has room for a participle only.
  const isBare = facts.length === 1 || facts.every(saysWhatItIs);
  const isAdjective = (run: Run): boolean =>
    run.use === 'adjective' && run.manner !== 'warning' && !isList(run);
  const noun = [
    ...alias,
    ...kinds,
    ...(facts.length === 1 ? runs.filter(isAdjective).slice(0, MOST_ADJECTIVES) : []),
  ];
  const rest = runs.filter(
    (run) => !noun.includes(run) && run.manner !== 'warning' && run.manner !== 'apart',
  );
  const qualifiers = isBare ? qualifiersOf(rest) : phrasesOf(withManner(rest, 'participle'), 1);
  return [
    ...noun,
    ...qualifiers,
    ...measuresAfter(
      qualifiers,
      rest.filter((run) => !qualifiers.includes(run)),
    ),
  ];
}
