import type { Bounds, ClassExpression, Restriction } from '../content/meaning';
import { canBe, isAdjective } from '../content/word-classes';
import type { NounPhrase } from '../grammar';
import { lemmaOf } from '../lexicon/frame';
import { withSharedVerbs } from './aggregation';
import { classNoun, isCountable, nameOf } from './entities';
import { valueNoun, type Context } from './wordings';
import {
  be,
  clause,
  followed,
  have,
  joined,
  noun,
  pronoun,
  sharing,
  words,
  type Part,
  type Predication,
} from './parts';

type Determiner = Omit<NounPhrase, 'cat'>;

const A: Determiner = { definite: false };

/** "at least one", "exactly two", "between 2 and 20". */
export function counting({ min, max }: Bounds): Determiner {
  const count = (value: number): Part => ({
    cat: 'number',
    value,
    format: value <= 10 ? 'words' : 'grouped',
  });
  if (max === 0) return { determiner: 'no' };
  if (min && max === min + 1)
    return { predeterminer: followed(count(min), words('or')), quantifier: count(max) };
  if (min && max !== undefined && min !== max)
    return { predeterminer: followed(words('between'), count(min), words('and')), quantifier: count(max) };
  if (!min && max === undefined) return { predeterminer: 'any number of', number: 'plural' };
  return {
    predeterminer: min === max ? 'exactly' : min ? 'at least' : 'at most',
    quantifier: count(min || (max ?? 0)),
  };
}

export function isPlural({ number, quantifier }: Determiner): boolean {
  return (
    number === 'plural' ||
    (typeof quantifier === 'object' && quantifier.cat === 'number' && quantifier.value !== 1)
  );
}

/** Whether an expression is a noun, or a choice of nouns. */
function isNominal(expression: ClassExpression): boolean {
  return (
    expression.is === 'named' ||
    expression.is === 'anything' ||
    (expression.is === 'or' && expression.of.every(({ is }) => is === 'named'))
  );
}

/** `open` is false where more follows, which a reader could take for part of this phrase: its clause is then set in parentheses. */
function qualified(
  head: Part,
  predications: readonly Predication[],
  plural: boolean,
  open: boolean,
  conjunction?: string,
): Part {
  if (predications.length === 0) return head;
  const relative = sharing(
    pronoun('that', plural),
    conjunction ? predications : withSharedVerbs(predications),
    plural,
    conjunction,
  );
  return followed(head, open ? relative : { cat: 'fragment', head: relative, parenthetical: true });
}

/** A class expression as a noun phrase. */
export function phraseFor(
  expression: ClassExpression,
  determiner: Determiner,
  context: Context,
  open = true,
): Part {
  const plural = isPlural(determiner);
  if (expression.is === 'named') return classNoun(expression.noun, determiner);
  if (expression.is === 'one-of' && determiner === A)
    return joined(
      expression.items.map((item) => nameOf(item)),
      'or',
    );
  if (expression.is === 'or' && isNominal(expression)) {
    const kinds = expression.of.flatMap((one) => (one.is === 'named' ? one.noun : []));
    // Where some of a long list cannot follow "a", all are given alike.
    if (determiner === A && kinds.length > 3 && !kinds.every(isCountable))
      return followed(
        noun('instance', A),
        words('of'),
        joined(
          kinds.map((lex): Part => ({ cat: 'proper', lex, quoted: true })),
          'or',
        ),
      );
    const later: Determiner = determiner === A ? A : { number: plural ? 'plural' : 'singular' };
    return joined(
      expression.of.map((one, i) => phraseFor(one, i === 0 ? determiner : later, context)),
      'or',
    );
  }
  const parts = expression.is === 'and' ? expression.of : expression.is === 'anything' ? [] : [expression];
  const kind = parts.find(({ is }) => is === 'named');
  const head = kind
    ? phraseFor(kind, determiner, context)
    : determiner === A
      ? pronoun('something')
      : determiner.determiner === 'any'
        ? pronoun('anything')
        : noun('thing', determiner);
  if (expression.is === 'or')
    return qualified(head, predicationsOf(expression.of, plural, context), plural, open, 'or');
  return qualified(
    head,
    predicationsOf(
      parts.filter((part) => part !== kind),
      plural,
      context,
    ),
    plural,
    open,
  );
}

export function anyOf(expression: ClassExpression, context: Context): Part {
  return phraseFor(expression, A, context);
}

/** The simplest first, so that the one with clauses of its own comes last. */
function predicationsOf(parts: readonly ClassExpression[], plural: boolean, context: Context): Predication[] {
  const ordered = parts.toSorted(
    (a, b) => JSON.stringify(a).split('"is"').length - JSON.stringify(b).split('"is"').length,
  );
  return ordered.map((part, i) => predicationFor(part, plural, context, i === ordered.length - 1));
}

function restrictionFor(
  { property, inverse, demand, filler }: Restriction,
  plural: boolean,
  context: Context,
  open: boolean,
  brief: boolean,
): Predication {
  const { frame } = context.lexicon.wordingOf(property, 'other');
  const hasNoun = frame.owned ?? (frame.verb.lex === 'have' && (frame.lead || frame.noun));
  const isVerb = !hasNoun && !frame.tail && !frame.inverse && !frame.opening;
  const verbal = (...rest: Part[]): Predication => ({
    verb: frame.verb,
    lead: frame.lead ? words(frame.lead) : undefined,
    rest: [...(frame.preposition ? [words(frame.preposition)] : []), ...rest],
  });
  const own = valueNoun(property, context);
  const isSome =
    typeof demand === 'object' && 'min' in demand && demand.min === 1 && demand.max === undefined;
  const determiner: Determiner =
    demand === 'only'
      ? { predeterminer: 'nothing but', number: 'plural' as const }
      : demand === 'self' ||
          'value' in demand ||
          (isSome && (brief || (isVerb && filler.is === 'anything' && !frame.noun)))
        ? A
        : counting(demand);
  const fixed =
    demand === 'self'
      ? words(plural ? 'themselves' : 'itself')
      : demand !== 'only' && 'value' in demand
        ? nameOf(demand.value)
        : undefined;
  const objects = (): Part => fixed ?? phraseFor(filler, determiner, context, open);

  if (inverse) {
    const role = noun(own, plural ? { number: 'plural' } : A);
    if (!isVerb) return be(role, { cat: 'pp', prep: 'of', np: objects() });
    const active =
      frame.preposition === 'by' && frame.verb.lex === 'be' ? lemmaOf(frame.lead, 'participle') : undefined;
    if (active) return { verb: { lex: active, tense: frame.verb.tense }, rest: [objects()] };
    const relation =
      frame.preposition === 'of' && frame.verb.lex === 'be'
        ? /^(?:an? |the |(?=part$))(.*)/.exec(frame.lead)?.[1]
        : undefined;
    if (relation)
      return have(fixed ?? phraseFor(filler, determiner, context, false), {
        cat: 'pp',
        prep: 'as',
        np: noun(relation, isPlural(determiner) ? { number: 'plural' } : A),
      });
    return be(pronoun(plural ? 'things' : 'something'), {
      ...clause(fixed ?? phraseFor(filler, determiner, context, false), verbal()),
      binder: 'that',
    });
  }
  if (isVerb && determiner.determiner === 'no')
    return {
      ...verbal(phraseFor(filler, { determiner: 'any' }, context, open)),
      verb: { ...frame.verb, negative: true },
    };
  if (isVerb)
    return verbal(
      filler.is === 'anything' && frame.noun && !fixed ? noun(frame.noun, determiner) : objects(),
    );
  if (fixed) return have(followed(noun(own, { definite: true }), fixed));
  const kinds = (filler.is === 'or' ? filler.of : [filler]).map((one) =>
    one.is === 'named' ? one.noun : '',
  );
  const restate = kinds.every((kind) => kind.toLowerCase().endsWith(` ${own.toLowerCase()}`));
  // "has only cheese or ham toppings" says nothing of what else it has.
  if (restate && demand === 'only') {
    const sorts = joined(
      kinds.map((kind) => words(kind.slice(0, -own.length - 1))),
      'or',
    );
    return { ...have(followed(words('only'), sorts, noun(own, { number: 'plural' }))), closed: true };
  }
  const name = filler.is === 'named' && demand !== 'only' ? filler.noun : '';
  if (name.toLowerCase().endsWith(own.toLowerCase())) return have(objects());
  // "a spiciness that is mild", where the class is named by an adjective.
  const isQuality = /(ness|ity|size|colou?r|level)$/.test(own) && canBe(name.toLowerCase(), 'adjective');
  if (isQuality || (isAdjective(name.toLowerCase()) && !canBe(name.toLowerCase(), 'noun')))
    return have(qualified(noun(own, determiner), [be(words(name))], isPlural(determiner), true));
  // The property's name already says what its values are.
  if (
    filler.is === 'named' &&
    filler.noun === 'date with a time' &&
    /\bdate ?time$/.test(own) &&
    demand !== 'only'
  )
    return have(noun(own, determiner));
  // "Only" does not say that there is one.
  if (filler.is !== 'anything' && isNominal(filler)) {
    const values = phraseFor(
      filler,
      demand === 'only' ? { predeterminer: 'only', number: 'plural' } : determiner,
      context,
    );
    return have(values, {
      cat: 'pp',
      prep: 'as',
      np: noun(own, isPlural(determiner) ? { number: 'plural' } : A),
    });
  }
  if (demand === 'only')
    return have(
      qualified(
        noun(own, { predeterminer: 'only', number: 'plural' }),
        [predicationFor(filler, true, context)],
        true,
        open,
      ),
    );
  const conditions =
    filler.is === 'anything'
      ? []
      : filler.is === 'and' && !filler.of.some(({ is }) => is === 'named')
        ? filler.of
        : [filler];
  return have(
    qualified(
      noun(own, determiner),
      predicationsOf(conditions, isPlural(determiner), context),
      isPlural(determiner),
      open,
    ),
  );
}

/** A class expression as what is said of its members. `brief` has "a" for "at least one". */
export function predicationFor(
  expression: ClassExpression,
  plural: boolean,
  context: Context,
  open = true,
  brief = false,
): Predication {
  const determiner: Determiner = plural ? { number: 'plural' } : A;
  if (expression.is === 'restriction') return restrictionFor(expression, plural, context, open, brief);
  if (expression.is === 'not')
    return {
      verb: { lex: 'be', negative: true },
      rest: [phraseFor(expression.of, determiner, context, open)],
    };
  if (expression.is === 'one-of')
    return be(
      joined(
        expression.items.map((item) => nameOf(item)),
        'or',
      ),
    );
  return be(phraseFor(expression, determiner, context, open));
}
