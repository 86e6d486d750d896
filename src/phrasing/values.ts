import type { Entity } from '../content/fact';
import type { Link, ObjectKind, Period, Value } from '../content/meaning';
import { headOf } from '../content/word-classes';
import type { Clause } from '../grammar';
import { anyOf } from './classes';
import { isCoarse, kindNoun, nameOf } from './entities';
import names from './names.json';
import { clause, followed, joined, noun, pronoun, sharing, words, type Part } from './parts';
import { wordRun, type Worded } from './links';
import { wordingFor, type Context } from './wordings';

export function periodOf({ from, to, at }: Period, present: boolean): Part[] {
  const phrase = (prep: string, time: Entity | undefined): Part[] =>
    time ? [{ cat: 'pp', prep, np: nameOf(time) }] : [];
  return [
    ...phrase('from', from),
    ...phrase(from ? 'to' : 'until', to),
    ...phrase(present ? 'as of' : at && isCoarse(at) ? 'in' : 'on', at),
  ];
}

/** Qualifiers in parentheses: "(from 1971 to 1974; academic major: English)". */
export function asideOf(
  period: Period | undefined,
  notes: readonly Link[] = [],
  context: Context,
): Part | undefined {
  const [start, ...more] = period ? periodOf(period, false) : [];
  const labels = [...new Set(notes.map(({ property }) => property.words))];
  const told = labels.map((label) => {
    const values = notes
      .filter(({ property }) => property.words === label)
      .map(({ value }) => phraseOf(value, 'thing', context));
    const short = (names.qualifierWords as Partial<Record<string, string>>)[label];
    if (short !== undefined) return short ? followed(words(short), joined(values)) : joined(values);
    return followed(words(label.replace(/^(has|had|is) /, '')), { ...joined(values), setOff: 'colon' });
  });
  const parts = [...(start ? [followed(start, ...more)] : []), ...told];
  if (parts.length === 0) return undefined;
  return {
    cat: 'fragment',
    parenthetical: true,
    head:
      parts.length > 1
        ? { cat: 'coordination', conjuncts: parts, conjunction: 'none', separator: 'semicolon' }
        : joined(parts),
  };
}

/** More than two clauses on one noun, or two of different kinds, read worse than a plain list does. */
export function isToldInParentheses(
  { links }: Extract<Value, { is: 'node' }>,
  context: Pick<Context, 'lexicon'>,
): boolean {
  return (
    links.length > 2 ||
    new Set(links.map((link) => wordingFor(link, context).frame.owned === undefined)).size > 1
  );
}

/** What is said of an unnamed thing: "whose town is York", "that feeds Room 4". */
function relativeOf(links: readonly Link[], context: Context): Part | undefined {
  const runs = [...new Set(links.map(({ property }) => property))].map((property) =>
    links.filter((link) => link.property === property),
  );
  // What has clauses of its own goes last, where nothing else can be taken for one of them.
  const isNested = (run: Link[]): number =>
    Number(run.some(({ value }) => value.is === 'node' && value.links.length > 0));
  const all = runs
    .sort((a, b) => isNested(a) - isNested(b))
    .map((run) =>
      wordRun(
        run.map((link) => ({ link })),
        context,
        {},
        isNested(run) > 0 && run !== runs.at(-1),
      ),
    );
  const parts: Part[] = [];
  for (let i = 0, worded; (worded = all[i]); i++) {
    const verbs = [worded];
    for (let next; !worded.owned && (next = all[i + 1]) && !next.owned; i++) verbs.push(next);
    parts.push(worded.owned ? clauseAbout(pronoun('who'), worded) : sharing(pronoun('that'), verbs));
  }
  return parts.length > 0 ? joined(parts) : undefined;
}

export function clauseAbout(subject: Part, worded: Worded): Clause {
  return clause(worded.owned ? { ...worded.owned, possessor: subject } : subject, worded);
}

/** A value as a noun phrase. */
export function phraseOf(
  value: Value,
  kind: ObjectKind,
  context: Context,
  options: { bare?: boolean; enclosed?: boolean } = {},
): Part {
  switch (value.is) {
    case 'entity': {
      const { entity } = value;
      if (entity.statement) {
        const worded = wordRun([{ link: entity.statement.link }], context, { asVerb: true });
        return followed(noun('statement', { definite: true }), {
          ...clauseAbout(nameOf(entity.statement.subject), worded),
          binder: 'that',
        });
      }
      if (entity.kind === 'code' && kind !== 'class' && context.inside !== undefined) {
        return context.marks.on(nameOf(entity), [{ fact: context.inside, role: 'object', code: true }]);
      }
      if (kind !== 'class') return nameOf(entity, options.bare);
      return entity.kind === 'code'
        ? followed(noun('instance', { definite: false }), { cat: 'pp', prep: 'of', np: nameOf(entity) })
        : noun(kindNoun(entity), names.massNouns.includes(headOf(entity.text)) ? {} : { definite: false });
    }
    case 'list':
      return joined(
        value.items.map((item) => phraseOf(item, kind, context, { enclosed: true })),
        value.or ? 'or' : 'and',
      );
    case 'node': {
      const head = value.noun
        ? noun(value.noun, { definite: false })
        : pronoun(kind === 'person' ? 'someone' : 'something');
      if (isToldInParentheses(value, context))
        return followed(head, asideOf(undefined, value.links, context));
      const relative = relativeOf(value.links, context);
      return followed(
        head,
        relative && (options.enclosed ? { cat: 'fragment', head: relative, parenthetical: true } : relative),
      );
    }
    case 'class':
      return anyOf(value.expression, context);
    default:
      return words(value.is);
  }
}
