// Links as what follows a noun or a value: "created in 2006, with the number 1.4", "(from 1971 to 1974, in English)".
import type { Entity } from '../content/fact';
import nodes from '../content/folding/nodes.json';
import { headOf, isAdjective } from '../content/words/word-classes';
import { groupBy } from '../content/group-by';
import type { Link, Period } from '../content/meaning';
import { canFollowWith, isReducible, withoutVerb, withSharedVerbs } from './aggregation';
import type { Frame } from '../lexicon/frame';
import { isCoarse, nameOf, needsClosingComma } from './entities';
import type { Worded } from './links';
import names from './names.json';
import { clause, followed, joined, pronoun, sharing, words, type Part } from './parts';
import { withHave } from './variants';
import { wordingFor, type Context } from './wordings';

const LONG_VALUE = 40;
const QUALIFIER_WORDS = new Map(Object.entries(names.qualifierWords));

function periodOf({ from, to, at, state }: Period, present: boolean): Part[] {
  const phrase = (prep: string, time: Entity | undefined): Part[] =>
    time ? [{ cat: 'pp', prep, np: nameOf(time) }] : [];
  return [
    ...phrase(state === 'ongoing' ? 'since' : 'from', from).map((part): Part =>
      from && to && needsClosingComma(from) ? { ...part, setOff: 'comma', setOffSide: 'after' } : part,
    ),
    ...phrase(from ? 'to' : 'until', to),
    ...phrase(present && state !== 'upcoming' ? 'as of' : at && isCoarse(at) ? 'in' : 'on', at),
  ];
}

function byProperty(links: readonly Link[]): Link[][] {
  return groupBy(links, ({ property }) => property.iri + property.words);
}

function told(links: readonly Link[]): { link: Link }[] {
  return links.map((link) => ({ link }));
}

function qualifierWordFor({ property, value }: Link): string | undefined {
  const own = property.words.toLowerCase().replace(/^(has|had) /, '');
  // "(disc 2)"
  const numbered =
    value.is === 'entity' && /^\d{1,3}$/.test(value.entity.text)
      ? /^(\w+) (number|no)$/.exec(own)?.[1]
      : undefined;
  return QUALIFIER_WORDS.get(own) ?? numbered;
}

/** A time span reads as a preposition does: "in 1895", "between 1889 and 1890". */
function duringOf({ property, value }: Link): Part | undefined {
  if (!names.timeSpans.includes(property.words) || value.is !== 'entity') return undefined;
  const { text, kind, isSpan } = value.entity;
  if (isSpan) return words(text.startsWith('at ') ? text : `from ${text}`);
  return /^(date|year)$/.test(kind) ? periodOf({ at: value.entity }, false)[0] : undefined;
}

const BOUND = /^(?:has )?(?:(start|beginning|since|from)|(end|until|to))(?: date| time| year)?$/;

/** The links that give a start or an end as one phrase, and the others: "from 2008 to 2019", "starting in 2008". */
function withoutBounds(links: readonly Link[]): { bounds?: Part; others: readonly Link[] } {
  const [starts = [], ends = []] = [1, 2].map((group) =>
    links.filter(({ property }) => BOUND.exec(property.words)?.[group]),
  );
  const [from, to] = [starts, ends].map(([link, other]) =>
    link?.value.is === 'entity' &&
    /^(date|year)$/.test(link.value.entity.kind) &&
    !other &&
    !link.notes?.length
      ? link.value.entity
      : undefined,
  );
  if (
    starts.length + ends.length === 0 ||
    Number(Boolean(from)) + Number(Boolean(to)) < starts.length + ends.length
  )
    return { others: links };
  const isSince = !to && starts[0]?.property.words === 'since';
  const [first, ...more] =
    (from && to) || isSince
      ? periodOf({ from, to, ...(isSince && { state: 'ongoing' }) }, false)
      : [words(from ? 'starting' : 'ending'), ...periodOf({ at: from ?? to }, false)];
  return {
    bounds: first && followed(first, ...more),
    others: links.filter((link) => !starts.includes(link) && !ends.includes(link)),
  };
}

/** One phrase for each property. */
function qualifiersOf(notes: readonly Link[], context: Context): Part[] {
  const had: Part[] = [];
  const { bounds, others } = withoutBounds(notes);
  const parts = byProperty(others).flatMap((run): Part[] => {
    const [link] = run as [Link];
    const during = run.length === 1 && duringOf(link);
    if (during) return [during];
    const flag =
      run.length === 1 && link.value.is === 'entity' && link.value.entity.kind === 'flag'
        ? link.value.entity
        : undefined;
    const quality = link.property.words.replace(/^is /, '');
    if (flag && !quality.includes(' ') && isAdjective(quality))
      return [words(flag.text === 'false' ? `not ${quality}` : quality)];
    const short = qualifierWordFor(link);
    const values = (apposed: boolean): Part =>
      context.nested.objectsOf(told(run), { ...wordingFor(link, context), object: 'thing' }, context, {
        enclosed: true,
        apposed,
      }).phrase;
    if (short !== undefined)
      return [short ? followed(words(short), values(short.includes('the '))) : values(false)];
    const worded = context.nested.wordRun(told(run), context, { asVerb: 'always' }, true);
    if (canFollowWith(worded)) return (had.push(withoutVerb(worded)), []);
    if (isReducible(worded)) return [withoutVerb(worded)];
    return [
      followed(words(link.property.words.replace(/^(has|had|is) /, '')), {
        ...values(false),
        setOff: 'colon',
      }),
    ];
  });
  return [
    ...(bounds ? [bounds] : []),
    ...parts,
    ...(had.length > 0 ? [followed(words('with'), joined(had))] : []),
  ];
}

/** Qualifiers in parentheses: "(from 1971 to 1974, in English)". */
export function asideOf(
  period: Period | undefined,
  notes: readonly Link[] = [],
  context: Context,
  present = false,
  quantifier?: 'both' | 'all',
): Part | undefined {
  const [start, ...more] = period ? periodOf(period, present && period.state !== 'over') : [];
  const parts = [...(start ? [followed(start, ...more)] : []), ...qualifiersOf(notes, context)];
  if (parts.length === 0) return undefined;
  const head: Part =
    parts.length > 1
      ? { cat: 'coordination', conjuncts: parts, conjunction: 'none', separator: 'comma' }
      : joined(parts);
  return {
    cat: 'fragment',
    parenthetical: true,
    head: quantifier ? followed(words(quantifier), head) : head,
  };
}

/** The qualifiers of a property's only value. Those that say when and how need no parentheses. */
export function afterValue(
  { period, notes = [] }: Pick<Link, 'period' | 'notes'>,
  context: Context,
  present: boolean,
): Part[] {
  const times = period ? periodOf(period, present) : [];
  const isAdverbial = (link: Link): boolean =>
    duringOf(link) !== undefined || /^(in the role|using|for)\b/.test(qualifierWordFor(link) ?? '');
  const ordered = notes.toSorted((a, b) => Number(!duringOf(a)) - Number(!duringOf(b)));
  if (!notes.every(isAdverbial)) return [...times, ...[asideOf(undefined, ordered, context) ?? []].flat()];
  const last = period?.at ?? period?.to ?? period?.from;
  const isSetOff = notes.length > 0 && last && needsClosingComma(last);
  return [
    ...times.map((part): Part =>
      isSetOff && part === times.at(-1) ? { ...part, setOff: 'comma', setOffSide: 'after' } : part,
    ),
    ...qualifiersOf(ordered, context),
  ];
}

/** Names come first. What has clauses of its own goes last, where nothing else can be taken for one of them. */
function inTellingOrder(links: readonly Link[]): Link[][] {
  const bulk = (run: Link[]): number =>
    run.some(({ value }) => value.is === 'node' && value.links.length > 0)
      ? 2
      : run.some(({ value }) => value.is === 'entity' && value.entity.text.length > LONG_VALUE)
        ? 1
        : -Number(run.every(({ value }) => value.is === 'entity' && value.entity.kind === 'name'));
  return byProperty(links).sort((a, b) => bulk(a) - bulk(b));
}

/** A node's links, each with a verb where it can have one. */
export function wordLinks(links: readonly Link[], context: Context, asVerb: boolean, kind = ''): Worded[] {
  // It is not an employment that works for its employer, so a relation only has its values.
  const possessiveFor = (run: Link[]): Frame | undefined => {
    const [link] = run;
    const wording =
      link && nodes.relationNouns.includes(headOf(kind)) ? wordingFor(link, context) : undefined;
    const other =
      wording?.other?.owned && !wording.frame.owned && wording.frame.preposition !== 'with'
        ? wording.other
        : undefined;
    return (
      (other &&
        asVerb &&
        withHave(
          other,
          run.map(({ value }) => value),
          true,
        )) ||
      other
    );
  };
  const runs = inTellingOrder(links);
  return runs.map((run) =>
    context.nested.wordRun(
      told(run),
      context,
      { asVerb: asVerb && 'always', frame: possessiveFor(run) },
      run !== runs.at(-1),
    ),
  );
}

/** What is said of an unnamed thing: "whose town is York", "that feeds Room 4", "made in 1990, with a width of 4". */
export function modifierOf(
  links: readonly Link[],
  context: Context,
  plural = false,
  kind?: string,
): Part | undefined {
  const { bounds, others } = withoutBounds(links);
  if (bounds) {
    const rest = others.length > 0 && modifierOf(others, context, plural, kind);
    return rest ? followed({ cat: 'fragment', head: bounds, parenthetical: true }, rest) : bounds;
  }
  const [link] = links;
  const during = link && links.length === 1 && duringOf(link);
  if (during) return during;
  const all = wordLinks(links, context, byProperty(links).length > 1, kind);
  const [owned, had] = [all.filter((one) => one.owned), all.filter(canFollowWith)];
  const verbs = all.filter((one) => !one.owned && !canFollowWith(one));
  const clauses = [
    ...(verbs.length === 0
      ? []
      : verbs.every((one) => isReducible(one)) && owned.length === 0
        ? [joined(verbs.map(withoutVerb))]
        : [sharing(pronoun('that', plural), withSharedVerbs(verbs), plural)]),
    ...owned.map((one) => clause({ cat: 'common', ...one.owned, possessor: pronoun('who') }, one)),
  ];
  if (had.length === 0) return clauses.length > 0 ? joined(clauses) : undefined;
  const having = followed(words('with'), joined(had.map(withoutVerb)));
  if (clauses.length === 0) return having;
  // After a long quotation, "with…" would have lost its noun.
  const endsInQuotation = (verbs.at(-1)?.object?.entity.text.length ?? 0) > LONG_VALUE;
  if (endsInQuotation && owned.length === 0 && verbs.every((one) => isReducible(one)))
    return followed(having, { cat: 'fragment', head: joined(clauses), setOff: 'comma' });
  return owned.length > 0
    ? joined([sharing(pronoun('that', plural), withSharedVerbs(had), plural), ...clauses])
    : followed(joined(clauses), { cat: 'fragment', head: having, setOff: 'comma' });
}
