import type { Entity } from '../content/fact';
import type { Axiom, Constraint, Property } from '../content/meaning';
import { arePeople } from '../content/people';
import { canBe, headOf } from '../content/word-classes';
import { anyOf, counting, phraseFor, predicationFor } from './classes';
import { nameOf } from './entities';
import { wordRun } from './links';
import { valueNoun, type Context } from './wordings';
import type { Mark } from './marks';
import names from './names.json';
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
} from './parts';

const as = (role: Mark['role'], facts: readonly number[]): Mark[] => facts.map((fact) => ({ fact, role }));

/** Axioms of one kind about one class, as one clause. */
export function axiomClause(
  run: readonly { axiom: Axiom; fact: number }[],
  context: Context,
  again?: 'also' | 'each',
): Part {
  const { marks } = context;
  const [{ axiom, fact }] = run as [(typeof run)[number]];
  const facts = run.map((one) => one.fact);
  const subject = (features: object): Part => marks.on(noun(axiom.noun, features), as('subject', facts));
  const each = (conjunction: string): Part =>
    joined(
      run.map((one) => marks.on(anyOf(one.axiom.expression, context), as('object', [one.fact]))),
      conjunction,
    );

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
      verb: { lex: 'be', also: again !== undefined },
      lead,
      rest: [marks.on(definition, as('object', [fact]))],
    });
  }
  if (run.length > 1) return clause(subject({ determiner: 'every' }), be(each('and')));
  const {
    verb,
    lead,
    rest: [first = words('so'), ...more],
  } = predicationFor(axiom.expression, false, context);
  // "Every A is not a B" can be read as "not every".
  const every =
    again === 'each' && !verb.negative
      ? marks.on(noun('one', { determiner: 'each' }), as('subject', facts))
      : subject({ determiner: verb.negative ? 'no' : 'every' });
  return clause(every, {
    verb: { ...verb, negative: false, also: again !== undefined && !verb.negative },
    lead,
    rest: [marks.on(followed(first, ...more), as('object', [fact]))],
  });
}

/** The shape's own name for a property comes before the lexicon's. */
function nounOfPath(property: Property, context: Context): string {
  const { owned } = context.lexicon.guessed(property);
  if (owned?.plural || names.massNouns.includes(headOf(property.words))) return `“${property.words}” value`;
  return owned && !owned.noun.startsWith('“') && !canBe(owned.noun, 'adjective')
    ? owned.noun
    : valueNoun(property, context);
}

/** SHACL constraints that demand the same: "A dataset must have exactly one title, which must be a string." */
export function constraintClause(
  run: readonly { constraint: Constraint; fact: number }[],
  shape: Entity,
  context: Context,
  again: boolean,
): Part {
  const [{ constraint, fact }] = run as [(typeof run)[number]];
  const { target, path, strict, min, max } = constraint;
  const { marks } = context;
  const modal = strict ? 'must' : 'should';
  const demands = constraint.demands.map((link): Predication => {
    const worded = wordRun([{ link, fact: path ? undefined : fact }], context);
    return { ...worded, verb: { ...worded.verb, modal } };
  });
  const named = target
    ? noun(target, { definite: false })
    : followed(pronoun('anything'), words('that fits the shape'), nameOf(shape, true));
  const isIt = again && path && arePeople('', target) === false;
  const subject = marks.on(
    isIt ? ({ cat: 'pronoun' } as const) : named,
    as(
      'subject',
      run.map((one) => one.fact),
    ),
  );
  if (!path) return sharing(subject, demands);

  // "Each of which" needs a plural to refer to.
  const amount: ReturnType<typeof counting> =
    min === 1 && max === undefined && demands.length > 0 && run.length === 1
      ? { predeterminer: 'one or more', number: 'plural' }
      : counting({ min, max });
  const values = run.map(({ constraint: { path: own = path }, fact: number }, i) => {
    const name = nounOfPath(own.property, context);
    const verb = !amount.number && (max === 1 || (min === 1 && max === undefined)) ? 'has' : 'have';
    const phrase = own.inverse
      ? followed(noun('thing', amount), words(`that ${verb} it as`), noun(name, { definite: false }))
      : noun(name, i > 0 && amount.number ? { number: 'plural' } : amount);
    return marks.on(phrase, as('object', [number]));
  });
  const which =
    max === 1 && run.length === 1 ? pronoun('which') : followed(pronoun('each'), words('of which'));
  const relative =
    demands.length > 0 &&
    max !== 0 &&
    ({ cat: 'fragment', head: sharing(which, demands), setOff: 'comma' } as const);
  const isRequired = Boolean(min) || max === 0 || (!strict && max !== undefined);
  return clause(subject, {
    verb: { lex: 'have', modal: isRequired ? modal : 'may' },
    rest: [followed(joined(values), relative)],
  });
}
