// OWL's axioms as sentences: "Every pizza has at least one topping."
import {
  boundsOf,
  isPlainClass,
  valueIn,
  type Axiom,
  type ClassAxiom,
  type ClassExpression,
} from '../../content/owl/claims';
import { negated } from '../../content/owl/simplify';
import { allOf } from '../../content/reading';
import { isTrivial } from '../../content/rules/rules';
import { groupBy } from '../../content/group-by';
import { withoutVerb } from '../aggregation';
import type { Mark } from '../marks';
import {
  be,
  clause,
  followed,
  joined,
  noun,
  pronoun,
  sharing,
  words,
  type Part,
  type Predication,
} from '../parts';
import { saying, sharingVerbs, withSemicolons, type Said } from '../rules/coordination';
import { A } from '../rules/counting';
import { literal, standingOut } from '../rules/literals';
import type { Context } from '../wordings';
import { anyOf, isBrief, phraseFor, predicationFor } from './classes';
import { propertyAxiomClause } from './properties';
import { swrlClause } from './swrl';

export interface Told<T extends Axiom = Axiom> {
  axiom: T;
  /** None for an axiom that an annotation quotes. */
  fact?: number;
}

/** From this many on, "a" says it as well as "at least one" does each time. */
const BRIEF_FROM = 3;

function marked(part: Part, role: Mark['role'], run: readonly Told[], { marks }: Context): Part {
  return marks.on(
    part,
    run.flatMap(({ fact }) => (fact === undefined ? [] : { fact, role })),
  );
}

function inside({ fact }: Told, context: Context): Context {
  return { ...context, inside: fact ?? context.inside };
}

function kinOf(expression: ClassExpression): string {
  if (expression.is !== 'restriction') return expression.is;
  const { property, inverse, demand } = expression;
  const bounds = boundsOf(expression);
  return `${property.iri} ${inverse} ${typeof demand === 'string' ? demand : bounds ? `${bounds.min} ${bounds.max}` : 'value'}`;
}

function hasPreposition({ rest }: Predication): boolean {
  return rest[0]?.cat === 'word' && rest.length > 1;
}

function withMarkedObject(said: Said, told: Told, context: Context): Said {
  const at = Number(hasPreposition(said));
  return {
    ...said,
    rest: said.rest.map((part, i) => (i === at ? marked(part, 'object', [told], context) : part)),
  };
}

/** What every member is or has, with one verb for each property. The expressions have no clauses in them. */
function sharedPredications(run: readonly Told<ClassAxiom>[], context: Context): Predication[] {
  return groupBy(run, ({ axiom }) => kinOf(axiom.expression)).flatMap((kin) => {
    const all = kin.map((told) => {
      const brief = kin.length >= BRIEF_FROM;
      const said = predicationFor(told.axiom.expression, inside(told, context), { brief }) as Said;
      return withMarkedObject(said, told, context);
    });
    const [first] = all as [Said];
    const opening = (one: Said): string =>
      JSON.stringify([one.verb, one.lead?.lex, hasPreposition(one) && one.rest[0]]);
    if (all.length === 1 || all.some((one) => one.closed || one.trails || opening(one) !== opening(first)))
      return all;
    const prepositions = first.rest.slice(0, Number(hasPreposition(first)));
    const values = all.map(({ verb, rest }) => withoutVerb({ verb, rest: rest.slice(prepositions.length) }));
    // What ends in a list can share its verb with nothing else.
    return { ...first, rest: [...prepositions, joined(values)], closed: true };
  });
}

/** Where an expression denies something: what it denies. "Every A is not a B" could be read as "not every". */
function deniedBy(expression: ClassExpression): ClassExpression | undefined {
  const bounds = boundsOf(expression);
  const isDenial = expression.is === 'not' || (bounds?.max === 0 && !bounds.min);
  if (expression.is === 'and') return expression.of.every(deniedBy) ? negated(expression) : undefined;
  const isDoubleDenial = expression.is === 'not' && valueIn(expression.of)?.text === 'false';
  return isDenial && !isDoubleDenial ? negated(expression) : undefined;
}

/** Whether a sentence about one axiom can be followed by one with "also", or with "each one" for its subject. */
export function continues(before: Axiom, axiom: Axiom): boolean {
  if (before.is !== 'subclass') return before.is === axiom.is;
  const { expression } = before;
  const opensWithNo =
    expression.is === 'nothing' || deniedBy(expression) || valueIn(expression)?.kind === 'flag';
  return axiom.is === 'subclass' && !opensWithNo && !isPlainClass(expression);
}

function subclassClause(run: readonly Told<ClassAxiom>[], context: Context, turn: number, name?: Part): Part {
  const [told] = run as [Told<ClassAxiom>];
  const { subject, expression } = told.axiom;
  const inner = inside(told, context);
  const members = (determiner: string): Part => {
    const hasClause = !isBrief(subject) || subject.is === 'one-of';
    const word = determiner === 'every' && hasClause ? 'any' : determiner;
    return marked(phraseFor(subject, { determiner: word }, inner), 'subject', run, context);
  };
  const isPlain = isPlainClass(subject);
  if (isTrivial(told.axiom) && isPlain && name)
    return clause(marked(name, 'subject', run, context), be(noun('class', A)));
  if (expression.is === 'nothing')
    return saying(marked(pronoun('nothing'), 'subject', run, context), predicationFor(subject, inner));

  const every =
    turn % 2 === 1 && isPlain
      ? marked(noun('one', { determiner: 'each' }), 'subject', run, context)
      : members('every');
  const also = turn === 1 && isPlain && !(expression.is === 'restriction' && expression.demand === 'only');
  if (run.length > 1) {
    const [first, ...more] = sharingVerbs(sharedPredications(run, context)) as [Predication];
    return sharing(every, [{ ...first, verb: { ...first.verb, also } }, ...more]);
  }
  const denied = deniedBy(expression);
  const phrase = predicationFor(denied ?? expression, inner, { isDenied: denied !== undefined });
  if ('of' in phrase) return saying(members(denied ? 'no' : 'every'), phrase);
  const said = withMarkedObject(phrase, told, context);
  if (denied || said.verb.negative)
    return clause(members('no'), { ...said, verb: { ...said.verb, negative: false } });
  return clause(every, { ...said, verb: { ...said.verb, also } });
}

/** Classes side by side. Those with clauses or lists of their own are set apart by semicolons. */
function listOf(classes: readonly ClassExpression[], conjunction: string, context: Context): Part {
  const phrases = classes.map((one) => anyOf(one, context));
  return classes.every(isPlainClass) ? joined(phrases, conjunction) : withSemicolons(phrases, conjunction);
}

function oneOfThese(opening: string, list: Part): Said {
  return be(words(`${opening} of these`), { cat: 'fragment', head: list, setOff: 'colon' });
}

function definitionClause(told: Told<ClassAxiom>, context: Context, turn: number): Part {
  const { is, subject, expression } = told.axiom;
  const inner = inside(told, context);
  if (subject.is !== 'named') {
    const condition = saying({ cat: 'pronoun' }, predicationFor(expression, inner));
    const start = saying(
      marked(pronoun('something'), 'subject', [told], context),
      predicationFor(subject, inner, { isInner: true }),
    );
    return followed(start, words('if and only if'), marked(condition, 'object', [told], context));
  }
  const parts = is === 'partition' && expression.is === 'or' ? expression.of : [];
  const isList = !parts.every(isPlainClass);
  const definition = isList
    ? followed(pronoun('anything'), clause(pronoun('that'), oneOfThese('one', listOf(parts, 'or', inner))))
    : phraseFor(expression, expression.is === 'one-of' ? A : { determiner: 'any' }, inner, false);
  const defined = clause(marked(anyOf(subject, inner), 'subject', [told], context), {
    verb: { lex: 'be', also: turn > 0 },
    lead: { ...marked(words('defined as'), 'predicate', [told], context), lex: 'defined as' },
    rest: [marked(definition, 'object', [told], context)],
  });
  if (parts.length === 0) return defined;
  const apart = clause(pronoun('nothing'), be(words(parts.length > 2 ? 'more than one of these' : 'both')));
  return isList ? withSemicolons([defined, apart]) : joined([defined, apart], 'and', true);
}

/**
 * Axioms of one kind about one subject, as one clause. `turn` counts the sentences of that kind before it.
 * `name` refers to the subject itself, for a sentence that is about it and not about its members.
 */
export function axiomClause(run: readonly Told[], context: Context, turn = 0, name?: Part): Part {
  const [told] = run as [Told];
  const { axiom } = told;
  const inner = inside(told, context);
  const asObject = (part: Part, own = run): Part => marked(part, 'object', own, context);
  switch (axiom.is) {
    case 'subclass':
      return subclassClause(run as Told<ClassAxiom>[], context, turn, name);
    case 'equivalent':
    case 'partition':
      return definitionClause({ ...told, axiom }, context, turn);
    case 'disjoint': {
      const others = (run as Told<ClassAxiom>[]).map((one) =>
        asObject(anyOf(one.axiom.expression, inner), [one]),
      );
      const subject = marked(phraseFor(axiom.subject, { determiner: 'no' }, inner), 'subject', run, context);
      return clause(subject, be(joined(others, 'or')));
    }
    case 'instance': {
      const phrase = predicationFor(axiom.expression, inner);
      const subject = marked(name ?? literal(axiom.individual, inner), 'subject', run, context);
      return saying(subject, 'of' in phrase ? phrase : withMarkedObject(phrase, told, context));
    }
    case 'all-different': {
      const { individuals } = axiom;
      const difference =
        individuals.length > 2 ? 'all different from one another' : 'different from each other';
      return clause(asObject(joined(individuals.map((one) => literal(one, inner)))), be(words(difference)));
    }
    case 'rule':
      return asObject(swrlClause(axiom, inner));
    case 'all-disjoint': {
      const names = allOf(axiom.classes.map((one) => (one.is === 'named' ? one.term : undefined)));
      const nothing = marked(pronoun('nothing'), 'subject', run, context);
      if (names) {
        const amount = names.length > 2 ? 'to more than one of the classes' : 'to both of the classes';
        const list = joined(
          names.map((one) => (one.kind === 'code' ? literal(one, inner) : standingOut(one))),
        );
        return clause(nothing, { verb: { lex: 'belong' }, rest: [words(amount), asObject(list)] });
      }
      return clause(nothing, oneOfThese('more than one', asObject(listOf(axiom.classes, 'and', inner))));
    }
    default: {
      const steps = run.flatMap((one) => ('steps' in one.axiom ? one.axiom.steps : []));
      return asObject(propertyAxiomClause({ ...axiom, steps }, inner));
    }
  }
}
