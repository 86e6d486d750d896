// SHACL's demands as sentences: "A dataset must have exactly one title, which must be a string."
import type { Entity } from '../content/fact';
import type { Constraint, Link, Property } from '../content/meaning';
import { arePeople } from '../content/people';
import { canBe, headOf, isAdjective, tagsOf } from '../content/word-classes';
import { isFunctionWord } from '../content/words';
import { withoutVerb } from './aggregation';
import { counting, isPlural } from './classes';
import { classNoun, nameOf } from './entities';
import { wordRun } from './links';
import { be, clause, followed, joined, noun, pronoun, words, type Part, type Predication } from './parts';
import { isMassNoun, valueNoun, type Context } from './wordings';

interface Told {
  constraint: Constraint;
  /** None for a condition inside another constraint. */
  fact?: number;
}

type Modal = Predication['verb']['modal'];

/** From this many properties on, their bound is said once. */
const BOUND_ONCE_FROM = 3;

/** The count noun for a property's values, if it has one. The shape's own name for it comes before the lexicon's. */
function nounOfPath(property: Property, context: Context): string | undefined {
  const { owned } = context.lexicon.guessed(property);
  const head = headOf(property.words);
  const isNoun = !isFunctionWord(head) && !/^(RB|WRB|IN|VB[ND])/.test(tagsOf(head)[0] ?? '');
  if (owned?.plural || isMassNoun(property.words)) return undefined;
  const isOwn = isNoun && owned && !owned.noun.startsWith('“') && !isAdjective(owned.noun);
  const { frame, other, guessed } = context.lexicon.wordingOf(property, 'other');
  const listed = guessed ? undefined : (frame.owned ?? other?.owned);
  if (!isOwn && !listed && !(isNoun && canBe(head, 'noun'))) return undefined;
  const name = isOwn ? owned.noun : valueNoun(property, context);
  return name.startsWith('“') ? undefined : name;
}

/** "must be a string and match the pattern X": the modal is said once. */
function demanding(
  demands: readonly Link[],
  modal: Modal,
  context: Context,
  fact?: number,
): Predication | undefined {
  const [first, ...more] = demands.map((link) => wordRun([{ link, fact }], context));
  if (!first) return undefined;
  const others = more.map((one) => followed(words(one.verb.lex), withoutVerb(one)));
  return { verb: { ...first.verb, modal }, rest: [joined([withoutVerb(first), ...others])] };
}

/** The values that a run of constraints counts, and whether they are "values for" quoted properties. */
function valuesOf(
  run: readonly Told[],
  amount: ReturnType<typeof counting>,
  context: Context,
  conjunction = 'and',
): [Part, boolean] {
  const paths = run.flatMap(({ constraint: { path }, fact }) =>
    path ? { ...path, fact, name: nounOfPath(path.property, context) } : [],
  );
  const marked = (part: Part, fact?: number): Part =>
    context.marks.on(part, fact === undefined ? [] : [{ fact, role: 'object' }]);
  const quoted = ({ property }: (typeof paths)[number]): Part => ({ ...words(property.words), quoted: true });
  const isBounded = amount.quantifier !== undefined;
  const [first] = paths;
  if (first?.inverse) {
    const things = followed(
      noun('thing', amount),
      words('that'),
      words(isPlural(amount) ? 'link' : 'links'),
      words('to it by'),
      quoted(first),
    );
    return [marked(things, first.fact), true];
  }
  if (paths.some(({ name }) => !name) || (isBounded && paths.length >= BOUND_ONCE_FROM)) {
    const properties = joined(
      paths.map((path) => marked(quoted(path), path.fact)),
      conjunction,
    );
    return [
      followed(
        noun('value', amount),
        words(isBounded && paths.length > 1 ? 'for each of' : 'for'),
        properties,
      ),
      true,
    ];
  }
  const nouns = paths.map(({ name = '', fact }, i) =>
    marked(noun(name, i > 0 && !isBounded ? { number: amount.number } : amount), fact),
  );
  return [joined(nouns, conjunction), false];
}

function modalOf({ strict, min, max }: Constraint): Modal {
  const isRequired = Boolean(min) || max === 0 || (!strict && max !== undefined);
  return isRequired ? (strict ? 'must' : 'should') : 'may';
}

function isUnbounded({ min, max, demands }: Constraint): boolean {
  return !min && max === undefined && demands.length > 0;
}

/** Without a modal, it is a condition that something may meet. */
function demandOn(subject: Part, run: readonly Told[], context: Context, modal: Modal, also = false): Part {
  const [{ constraint, fact }] = run as [Told];
  const { path, min, max, conditions } = constraint;
  if (conditions) {
    const each = conditions.of.map((one) =>
      demandOn(
        { cat: 'pronoun' },
        [{ constraint: one }],
        { ...context, inside: fact ?? context.inside },
        undefined,
      ),
    );
    const list: Part =
      each.length > 1
        ? {
            cat: 'coordination',
            conjuncts: each,
            conjunction: conditions.met === 'all' ? 'and' : 'or',
            separator: 'semicolon',
            serial: true,
          }
        : joined(each);
    const which =
      each.length === 1
        ? 'this condition'
        : `${conditions.met === 'none' ? 'any' : conditions.met} of these conditions`;
    return clause(subject, {
      verb: { lex: 'meet', modal, also, negative: conditions.met === 'none' },
      rest: [
        words(which),
        context.marks.on(
          { cat: 'fragment', head: list, setOff: 'colon' },
          fact === undefined ? [] : [{ fact, role: 'object' }],
        ),
      ],
    });
  }
  const demands = demanding(
    constraint.demands,
    modal,
    path ? { ...context, inside: fact ?? context.inside } : context,
    path ? undefined : fact,
  );
  if (!path) return clause(subject, demands ?? be(pronoun('anything')));
  if (demands && isUnbounded(constraint)) {
    const [values, areQuoted] = valuesOf(run, { determiner: 'any' }, context, 'or');
    const whose = path.inverse || areQuoted ? 'on' : 'of';
    return subject.cat === 'pronoun'
      ? clause(followed(values, !areQuoted && followed(words('that'), subject, words('has'))), demands)
      : clause(followed(values, { cat: 'pp', prep: whose, np: subject }), demands);
  }

  // "Each of which" needs a plural to refer to.
  const isSome = min === 1 && max === undefined && demands && run.length === 1;
  const amount = isSome
    ? ({ predeterminer: 'one or more', number: 'plural' } as const)
    : counting({ min, max });
  const [values, areQuoted] = valuesOf(run, amount, context);
  const verb = { lex: 'have', modal: modal && modalOf(constraint), also };
  if (!demands || max === 0) return clause(subject, { verb, rest: [values] });
  const isOne = max === 1 && run.length === 1;
  if (areQuoted && !isOne)
    return joined(
      [
        clause(subject, { verb, rest: [values] }),
        clause(followed(pronoun('each'), words(path.inverse ? 'of them' : 'such value')), demands),
      ],
      'and',
      true,
    );
  const which = isOne ? pronoun('which') : followed(pronoun('each'), words('of which'));
  return clause(subject, {
    verb,
    rest: [followed(values, { cat: 'fragment', head: clause(which, demands), setOff: 'comma' })],
  });
}

/** Constraints that demand the same, as one clause. `previous` is that of the sentence before, and `turn` counts those that require, or allow, as this one does. */
export function constraintClause(
  run: readonly (Told & { fact: number })[],
  shape: Entity,
  context: Context,
  previous?: Constraint,
  turn = 0,
): Part {
  const [{ constraint }] = run as [Told & { fact: number }];
  const { target, strict } = constraint;
  const isPerson = target !== undefined && arePeople('', target) === true;
  const named = target
    ? classNoun(target, { definite: previous !== undefined && isPerson })
    : followed(
        pronoun('anything'),
        words('that fits the shape'),
        nameOf({ ...shape, quoted: shape.kind === 'name' }, true),
      );
  // After "Any keyword must be a string", "it" would be the keyword.
  const isIt = previous && !isUnbounded(previous) && !isPerson;
  const subject = context.marks.on(
    isIt ? ({ cat: 'pronoun' } as const) : named,
    run.map(({ fact }) => ({ fact, role: 'subject' })),
  );
  const also = turn % 2 === 1;
  return demandOn(subject, run, context, strict ? 'must' : 'should', also);
}
