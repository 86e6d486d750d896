// SHACL's demands as sentences: "A dataset must have exactly one title, which must be a string."
import type { Entity } from '../content/fact';
import type { Constraint, Property } from '../content/meaning';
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
  if (property.iri === '' || owned?.plural || isMassNoun(property.words)) return undefined;
  const isOwn = isNoun && owned && !owned.noun.startsWith('“') && !isAdjective(owned.noun);
  const { frame, other, guessed } = context.lexicon.wordingOf(property, 'other');
  const listed = guessed ? undefined : (frame.owned ?? other?.owned);
  if (!isOwn && !listed && !(isNoun && canBe(head, 'noun'))) return undefined;
  const name = isOwn ? owned.noun : valueNoun(property, context);
  return name.startsWith('“') ? undefined : name;
}

/** "meet at least one of these conditions: it has a file; or it has a URL". */
function meeting(
  { met, of }: NonNullable<Constraint['conditions']>,
  context: Context,
  fact?: number,
): Predication {
  const each = of.map((constraint) => demandOn({ cat: 'pronoun' }, [{ constraint }], context, undefined));
  const conjunction = met === 'all' ? 'and' : 'or';
  const list: Part =
    each.length > 1
      ? { cat: 'coordination', conjuncts: each, conjunction, separator: 'semicolon', serial: true }
      : joined(each);
  const which = each.length === 1 ? 'this condition' : `${met === 'none' ? 'any' : met} of these conditions`;
  const marked = context.marks.on<Part>(
    { cat: 'fragment', head: list, setOff: 'colon' },
    fact === undefined ? [] : [{ fact, role: 'object' }],
  );
  return { verb: { lex: 'meet', negative: met === 'none' }, rest: [words(which), marked] };
}

/** "must be a string and match the pattern X": the modal is said once, and so is "be". */
function demanding(
  { demands, conditions }: Constraint,
  modal: Modal,
  context: Context,
  fact?: number,
): Predication | undefined {
  const all: Predication[] = demands.map((link) => wordRun([{ link, fact }], context));
  const last = conditions && meeting(conditions, context, fact);
  const [first] = all;
  if (!first) return last && { ...last, verb: { ...last.verb, modal } };
  const more = [...all.slice(1), ...(last ? [last] : [])];
  const isAlike = more.every(({ verb }) => verb.lex === first.verb.lex);
  const others = more.map((one) => {
    if (isAlike) return withoutVerb(one);
    const { lex, negative } = one.verb;
    return modal
      ? followed(words(negative ? `not ${lex}` : lex), withoutVerb(one))
      : clause({ cat: 'implicit', number: 'singular' }, one);
  });
  return { verb: { ...first.verb, modal }, rest: [joined([withoutVerb(first), ...others])] };
}

/** The values that a run of constraints counts, and whether they are "values for" quoted properties, which then name their `owner`. */
function valuesOf(
  run: readonly Told[],
  amount: ReturnType<typeof counting>,
  context: Context,
  conjunction = 'and',
  owner?: Part,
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
      amount.determiner === 'any' ? pronoun('anything') : noun('thing', amount),
      words('that'),
      words(isPlural(amount) ? 'link' : 'links'),
      words('to'),
      owner ?? words('it'),
      words('by'),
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
        owner,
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

function isUnbounded({ min, max, demands, conditions, path }: Constraint): boolean {
  return path !== undefined && !min && max === undefined && (demands.length > 0 || conditions !== undefined);
}

/** Without a modal, it is a condition that something may meet. */
function demandOn(subject: Part, run: readonly Told[], context: Context, modal: Modal, also = false): Part {
  const [{ constraint, fact }] = run as [Told];
  const { path, min, max } = constraint;
  const demands = demanding(
    constraint,
    modal,
    { ...context, inside: fact ?? context.inside },
    path ? undefined : fact,
  );
  if (!path) return clause(subject, demands ?? be(pronoun('anything')));
  if (demands && isUnbounded(constraint)) {
    // "Any value that anything that fits the shape has" nests too deep.
    if (subject.cat === 'fragment' && !path.inverse) {
      const [values] = valuesOf(run, { determiner: 'any' }, context, 'or');
      return {
        ...clause(values, demands),
        adverbial: { cat: 'pp', prep: 'on', np: subject, position: 'front', setOff: 'comma' },
      };
    }
    const having = followed(words('that'), subject, words('has'));
    const [values, areQuoted] = valuesOf(
      run,
      { determiner: 'any' },
      context,
      'or',
      path.inverse ? subject : having,
    );
    const owner: Part = subject.cat === 'pronoun' ? having : { cat: 'pp', prep: 'of', np: subject };
    return clause(followed(values, !areQuoted && owner), demands);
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
  const also = turn % 2 === 1 && previous !== undefined && !isUnbounded(previous);
  return demandOn(subject, run, context, strict ? 'must' : 'should', also);
}
