import type { Axiom, ClassExpression } from '../content/meaning';
import { groupBy } from '../content/selection';
import { withoutVerb, withSharedVerbs } from './aggregation';
import { anyOf, phraseFor, predicationFor } from './classes';
import { classNoun, nameOf } from './entities';
import type { Mark } from './marks';
import { be, clause, joined, noun, pronoun, sharing, words, type Part, type Predication } from './parts';
import type { Context } from './wordings';

interface Told {
  axiom: Axiom;
  fact: number;
}

/** From this many on, "a" says it as well as "at least one" does each time. */
const BRIEF_FROM = 3;

const as = (role: Mark['role'], facts: readonly number[]): Mark[] => facts.map((fact) => ({ fact, role }));

function isLimit(expression: ClassExpression): boolean {
  return expression.is === 'restriction' && expression.demand === 'only';
}

function kinOf(expression: ClassExpression): string {
  if (expression.is !== 'restriction') return expression.is;
  const { property, inverse, demand } = expression;
  const kind =
    typeof demand === 'string' ? demand : 'value' in demand ? 'value' : `${demand.min} ${demand.max}`;
  return `${property.iri} ${inverse} ${kind}`;
}

/** What every member is or has, with one verb for each property. */
function predicationsOf(run: readonly Told[], context: Context): Predication[] {
  return groupBy(run, ({ axiom }) => kinOf(axiom.expression)).flatMap((kin) => {
    const all = kin.map(({ axiom, fact }): Predication => {
      const open = run.at(-1)?.fact === fact;
      const one = predicationFor(axiom.expression, false, context, open, kin.length >= BRIEF_FROM);
      const at = one.rest[0]?.cat === 'word' && one.rest.length > 1 ? 1 : 0;
      return {
        ...one,
        rest: one.rest.map((part, i) => (i === at ? context.marks.on(part, as('object', [fact])) : part)),
      };
    });
    const [first] = all as [Predication];
    const prepositions = first.rest[0]?.cat === 'word' && first.rest.length > 1 ? first.rest.slice(0, 1) : [];
    if (
      all.length === 1 ||
      all.some(({ verb, lead }) => verb.lex !== first.verb.lex || lead?.lex !== first.lead?.lex)
    )
      return all;
    const values = all.map(({ verb, rest }) => withoutVerb({ verb, rest: rest.slice(prepositions.length) }));
    // What ends in a list can share its verb with nothing else.
    return { ...first, rest: [...prepositions, joined(values)], closed: true };
  });
}

/** Axioms of one kind about one class, as one clause. `turn` counts the sentences of that kind before it. */
export function axiomClause(run: readonly Told[], context: Context, turn = 0): Part {
  const { marks } = context;
  const [{ axiom, fact }] = run as [Told];
  const facts = run.map((one) => one.fact);
  const subject = (features: object): Part => marks.on(classNoun(axiom.noun, features), as('subject', facts));
  const each = (conjunction: string): Part =>
    joined(
      run.map((one) => marks.on(anyOf(one.axiom.expression, context), as('object', [one.fact]))),
      conjunction,
    );

  if (axiom.is === 'exclusive' && axiom.expression.is === 'one-of') {
    const items = joined(axiom.expression.items.map((item) => nameOf(item)));
    return clause(
      marks.on(items, as('object', facts)),
      be(
        words(
          axiom.expression.items.length > 2 ? 'all different from one another' : 'different from each other',
        ),
      ),
    );
  }
  if (axiom.is === 'exclusive') {
    const kinds = axiom.expression.is === 'or' ? axiom.expression.of.map((one) => anyOf(one, context)) : [];
    return clause(
      marks.on(pronoun('nothing'), as('subject', facts)),
      be(words('more than one of these'), {
        ...marks.on(joined(kinds), as('object', facts)),
        setOff: 'colon',
      }),
    );
  }
  if (axiom.is === 'disjoint') return clause(subject({ determiner: 'no' }), be(each('or')));
  if (axiom.is === 'equivalent') {
    const definition =
      axiom.expression.is === 'one-of'
        ? anyOf(axiom.expression, context)
        : phraseFor(axiom.expression, { determiner: 'any' }, context);
    const lead = marks.on(words('defined as'), as('predicate', [fact]));
    return clause(subject({ definite: false }), {
      verb: { lex: 'be', also: turn > 0 },
      lead,
      rest: [marks.on(definition, as('object', [fact]))],
    });
  }
  const [first, ...more] = withSharedVerbs(predicationsOf(run, context)) as [Predication, ...Predication[]];
  // "Every A is not a B" can be read as "not every".
  if (first.verb.negative)
    return clause(subject({ determiner: 'no' }), { ...first, verb: { ...first.verb, negative: false } });
  const every =
    turn % 2 === 1
      ? marks.on(noun('one', { determiner: 'each' }), as('subject', facts))
      : subject({ determiner: 'every' });
  return sharing(every, [
    { ...first, verb: { ...first.verb, also: turn === 1 && !isLimit(axiom.expression) } },
    ...more,
  ]);
}
