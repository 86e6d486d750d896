// What a shape requires, as verb phrases and as conditions.
import type { Property } from '../../content/meaning';
import { allOf } from '../../content/reading';
import {
  conjunctsOf,
  isNever,
  type Path,
  type PathRequirement,
  type Requirement,
  type Values,
} from '../../content/shacl/claims';
import { withoutVerb } from '../aggregation';
import { be, followed, have, joined, noun, pronoun, sharing, words, type Part } from '../parts';
import { meeting, type Said } from '../rules/coordination';
import { A, countedClass, counting, isPlural, PLURAL, type Determiner } from '../rules/counting';
import { alternatives, facetModifiers, facetPredication, literal, propertyName } from '../rules/literals';
import lists from '../rules/words.json';
import type { Context } from '../wordings';
import { nounOfPath, route, valuesOf } from './paths';
import { shapesPhrase } from './targets';

/** Where a requirement is worded. */
export interface Scope {
  context: Context;
  /** "must" or the like. A condition has none. */
  modal?: string;
  /** More follows, or it is part of a list, so a list of conditions needs parentheses. */
  isInner?: boolean;
  plural?: boolean;
  /** The noun for what has the values that are being worded. */
  owner?: string;
  /** The noun for those values. */
  noun?: string;
}

/** More required properties than this are only counted in the sentence before their table. */
const MOST_NAMED = 6;

const IT: Part = { cat: 'pronoun' };

function pathTo(property: Property): Path {
  return { is: 'property', property };
}

function canShareVerb(all: readonly Said[]): boolean {
  return all.every(
    ({ verb, closed, trails }) => verb.lex === all[0]?.verb.lex && !verb.negative && !closed && !trails,
  );
}

/** "be at least 1 and at most 9". Among other verbs, only "have" is shared. */
function withVerbsShared(all: readonly Said[]): Said[] {
  const groups: Said[][] = [];
  for (const one of all) {
    const last = groups.at(-1);
    if (last && canShareVerb([...last, one]) && (canShareVerb(all) || one.verb.lex === 'have'))
      last.push(one);
    else groups.push([one]);
  }
  return groups.flatMap(([first, ...more]) =>
    first && more.length > 0
      ? { verb: first.verb, rest: [joined([first, ...more].map(withoutVerb))] }
      : (first ?? []),
  );
}

/** A subject and what it is or must be. The modal is said once, and so is a verb that all share. */
export function stating(subject: Part, all: readonly Said[], { modal, plural }: Scope, also = false): Part {
  const phrases = withVerbsShared(all);
  if (!modal) return sharing(subject, phrases, plural);
  // After "must not be a string and", the reader could not tell whether the "not" goes on.
  const repeatsModal =
    phrases.some(({ verb }) => verb.negative) || phrases.slice(0, -1).some(({ closed }) => closed);
  const verbs = phrases.map((one, i) => {
    const opening = i === 0 && also ? modal.replace(/^\S+/, '$& also') : i === 0 || repeatsModal ? modal : '';
    const verb = [opening, one.verb.negative && 'not', one.verb.lex].filter(Boolean).join(' ');
    return followed(words(verb), withoutVerb(one));
  });
  return followed(subject, joined(verbs));
}

/** "Each must not be X" is better as "none may be X". Gives the clause for a subject with "no", where that wording fits. */
export function asBan([only, other]: readonly Said[], scope: Scope): ((subject: Part) => Part) | undefined {
  if (scope.modal !== 'must' || !only?.verb.negative || other) return undefined;
  const allowed = { ...only, verb: { ...only.verb, negative: false } };
  return (subject) => stating(subject, [allowed], { ...scope, modal: 'may' });
}

/** Whether a requirement only says what a path's values are like, and so is met where there are none. */
export function isUnbounded(requirement: Requirement): boolean {
  return (
    requirement.is === 'values' &&
    !requirement.min &&
    requirement.max === undefined &&
    requirement.each.length > 0
  );
}

/** A requirement as a clause about "it", which may or may not be true. */
function conditionOf(requirement: Requirement, { context, plural }: Scope): Part {
  const scope = { context, isInner: true };
  const it: Part = plural ? pronoun('each') : IT;
  if (requirement.is !== 'values' || !isUnbounded(requirement))
    return stating(it, predicationsOf(conjunctsOf(requirement), scope), scope);
  const values = valuesOf(requirement.path, { determiner: 'every' }, context, it);
  const hedged = followed(values, { ...words('if there is one'), setOff: 'comma' });
  return stating(
    hedged,
    predicationsOf(requirement.each, { ...scope, noun: nounOfPath(requirement.path, context) }),
    scope,
  );
}

function conditions(howMany: Parameters<typeof meeting>[0], of: readonly Requirement[], scope: Scope): Said {
  const clauses = of.map((one) => conditionOf(one, scope));
  return meeting(howMany, clauses, scope.isInner ?? false);
}

/** Simple requirements, with those that can follow the noun of a kind: "a person with an IRI", "an integer from 0 to 9". */
function withKindQualified(all: readonly Requirement[], scope: Scope): Said[] {
  const kinds = all.filter((one) => one.is === 'kind');
  const iri = kinds.find(({ nouns }) => nouns.join() === 'IRI');
  const [host, other] = kinds.filter((one) => one !== iri);
  const limits = all.flatMap((one) => (one.is === 'facet' && one.facet.name !== 'pattern' ? one : []));
  // "of the class “address”" has no room for more.
  const [name] = host?.nouns ?? [];
  if (!host || other || host.nouns.length > 1 || name?.toLowerCase() === scope.noun?.toLowerCase())
    return all.map((one) => predicationOf(one, scope));
  const facets = limits.map(({ facet }) => facet);
  const isNonEmpty =
    name === 'string' && facets.map(({ name, value }) => name + value.text).join() === 'minLength1';
  const said = predicationOf(isNonEmpty ? { is: 'kind', nouns: ['non-empty string'] } : host, scope);
  const after = [
    ...(iri ? [words(scope.plural ? 'with IRIs' : 'with an IRI')] : []),
    ...(facets.length > 0 && !isNonEmpty ? [facetModifiers(facets, scope.context)] : []),
  ];
  const used = new Set<Requirement | undefined>([host, iri, ...limits]);
  return [
    { ...said, rest: [...said.rest, ...after] },
    ...all.filter((one) => !used.has(one)).map((one) => predicationOf(one, scope)),
  ];
}

/** Requirements that must all be met. At most the last one ends in a clause or a list. */
export function predicationsOf(requirements: readonly Requirement[], scope: Scope): Said[] {
  if (requirements.length === 0)
    return [{ verb: { lex: 'meet' }, rest: [words('a condition that everything meets')] }];
  const isComplex = (one: Requirement): boolean =>
    (one.is === 'values' && one.each.length > 0) ||
    /^(qualified|all|any|one)$/.test(one.is) ||
    (one.is === 'not' && !isSimple(one.of));
  const [complex, simple] = [requirements.filter(isComplex), requirements.filter((one) => !isComplex(one))];
  const phrases = withKindQualified(simple, scope).sort(
    (a, b) => Number(a.verb.negative ?? false) - Number(b.verb.negative ?? false),
  );
  const [only, other] = complex;
  if (only) phrases.push(other ? conditions('all', complex, scope) : predicationOf(only, scope));
  return phrases;
}

/** Whether a requirement has no count, list of conditions or "not" of its own, and so can follow a "not". */
function isSimple(requirement: Requirement): boolean {
  return /^(kind|in|facet|language|fits|verbatim|includes|equals)$/.test(requirement.is);
}

/** "two authors, each of which must be a person". `values` words so many of them. */
export function counted(
  { path, min, max, each }: Values,
  values: (amount: Determiner) => Part,
  scope: Scope,
  { isOnePath = true, hasNoun = true } = {},
): Said {
  const isIdle = !min && max === undefined;
  // "Each of which" needs a plural to refer to.
  const isSome = min === 1 && max === undefined && each.length > 0 && isOnePath;
  const amount = isSome
    ? { predeterminer: 'one or more', ...PLURAL }
    : isIdle && scope.modal === 'may'
      ? PLURAL
      : counting({ min, max });
  if (each.length === 0) return { ...have(values(amount)), closed: !hasNoun };
  const inner = {
    ...scope,
    plural: false,
    noun: isOnePath ? nounOfPath(path, scope.context) : undefined,
    modal: scope.modal === 'may' ? 'must' : scope.modal,
  };
  const isOne = max !== undefined && max <= 1 && isOnePath;
  const said = predicationsOf(each, inner);
  const ban = isOne ? undefined : asBan(said, inner);
  const which = isOne ? pronoun('which') : followed(pronoun(ban ? 'none' : 'each'), words('of which'));
  // After a quoted property, "which" would seem to mean the property.
  const subject = hasNoun
    ? which
    : noun('value', { determiner: isOne ? 'that' : ban ? 'no such' : 'each such' });
  const demands = ban ? ban(subject) : stating(subject, said, inner);
  const relative: Part = {
    cat: 'fragment',
    head: hasNoun ? demands : followed(words('and'), demands),
    setOff: 'comma',
  };
  return { ...have(followed(values(amount), relative)), trails: true };
}

function pathPredication(requirement: PathRequirement, scope: Scope): Said {
  const { context } = scope;
  const { path } = requirement;
  const name = nounOfPath(path, context);
  const values = (amount: Determiner): Part => valuesOf(path, amount, context);
  switch (requirement.is) {
    case 'values':
      return isUnbounded(requirement)
        ? conditions('all', [requirement], scope)
        : counted(requirement, values, { ...scope, owner: undefined }, { hasNoun: name !== undefined });
    case 'includes': {
      const value = literal(requirement.value, context);
      return requirement.value.kind === 'flag' && path.is === 'property'
        ? have(route(path, context), words('set to'), value)
        : { ...have(value, { cat: 'pp', prep: 'as', np: values(A) }), closed: true };
    }
    case 'qualified': {
      const amount = counting(requirement);
      const inner = { context, isInner: true, plural: isPlural(amount) };
      const phrases = predicationsOf(conjunctsOf(requirement.shape), inner);
      // Without a "that" of its own, a second verb could be taken for one of the main clause.
      const that = pronoun('that', inner.plural);
      const relative = joined(withVerbsShared(phrases).map((one) => stating(that, [one], inner)));
      return {
        ...have(followed(values(amount), path.is === 'inverse' && words('and'), relative)),
        trails: true,
      };
    }
    case 'unique-language':
      return { ...have(values(counting({ max: 1 })), words('in each language')), closed: true };
    case 'equals':
      return {
        ...have(
          words('the same values for'),
          route(path, context),
          words('as for'),
          propertyName(requirement.other),
        ),
        closed: true,
      };
    default: {
      const { code } = requirement;
      const constraint = code
        ? followed(words('the constraint'), literal(code, context))
        : words('a SPARQL constraint');
      return { verb: { lex: 'meet' }, rest: [constraint, words('on'), route(path, context)] };
    }
  }
}

function anyPredication(of: readonly Requirement[], scope: Scope): Said {
  const phrases = of.every((one) => isSimple(one) && !('path' in one))
    ? of.map((one) => predicationOf(one, scope))
    : [];
  const [first] = phrases;
  if (!first || phrases.some(({ verb }) => verb.lex !== first.verb.lex))
    return conditions('at least one', of, scope);
  return { verb: first.verb, rest: [joined(phrases.map(withoutVerb), 'or')], closed: true };
}

function denial(requirement: Requirement, scope: Scope): Said {
  if (requirement.is === 'any') return conditions('none', requirement.of, scope);
  const phrase = isSimple(requirement)
    ? predicationOf(requirement, scope)
    : conditions('all', conjunctsOf(requirement), scope);
  const atOnce = conjunctsOf(requirement).length > 1;
  return {
    ...phrase,
    verb: { ...phrase.verb, negative: true },
    rest: atOnce ? phrase.rest.toSpliced(1, 0, words('at once')) : phrase.rest,
  };
}

function numeral(value: number): Part {
  return { cat: 'number', value, format: value < 10 ? 'words' : 'grouped' };
}

/** "of which two are required: title and publisher", "of which the title is required". */
function requiredShare(required: readonly Path[], count: number, context: Context): Part {
  const nouns = allOf(required.map((path) => nounOfPath(path, context)));
  const areNouns = nouns !== undefined && new Set(nouns).size === nouns.length;
  const names = areNouns
    ? nouns.map(words)
    : allOf(required.map((path) => (path.is === 'property' ? propertyName(path.property) : undefined)));
  if (required.length === 1 && count > 1)
    return followed(
      words('of which'),
      areNouns && words('the'),
      names?.[0] ?? words('one'),
      words('is required'),
    );
  const share =
    required.length < count
      ? followed(words('of which'), numeral(required.length), words('are required'))
      : words(['which is required', 'both of which are required'][count - 1] ?? 'all of which are required');
  const isListed = names !== undefined && names.length <= MOST_NAMED;
  return followed(share, isListed && { cat: 'fragment', head: joined(names), setOff: 'colon' });
}

/** "constrains 12 properties, of which…". */
function tabledPredication(
  { by, count, required }: Extract<Requirement, { is: 'tabled' }>,
  context: Context,
): Said {
  const properties = followed(
    noun('property', { quantifier: numeral(count), number: count === 1 ? 'singular' : 'plural' }),
    required.length > 0 && {
      cat: 'fragment',
      head: requiredShare(required, count, context),
      setOff: 'comma',
    },
  );
  return { verb: { lex: by === 'shape' ? 'constrain' : 'restrict' }, rest: [properties] };
}

export function predicationOf(requirement: Requirement, scope: Scope): Said {
  if ('path' in requirement) return pathPredication(requirement, scope);
  const { context } = scope;
  if (isNever(requirement))
    return { verb: { lex: 'meet' }, rest: [words('a condition that nothing can meet')], closed: true };
  switch (requirement.is) {
    case 'kind': {
      // "Any address must be an address" would seem to say nothing.
      if (requirement.nouns.join().toLowerCase() === scope.noun?.toLowerCase())
        return be(words('of the class'), { cat: 'proper', lex: requirement.nouns.join(), quoted: true });
      const kinds = requirement.nouns.map((name) => countedClass(name, scope.plural ? PLURAL : A));
      return { ...be(joined(kinds, 'or')), closed: kinds.length > 1 };
    }
    case 'in':
      return { ...be(alternatives(requirement.items, context)), closed: requirement.items.length > 1 };
    case 'facet': {
      const { facet, flags } = requirement;
      const phrase = facetPredication(facet, context);
      if (!flags) return phrase;
      const note =
        flags.text === 'i'
          ? words('ignoring case')
          : followed(words('with the flags'), literal(flags, context));
      return { ...phrase, rest: [...phrase.rest, { cat: 'fragment', head: note, parenthetical: true }] };
    }
    case 'language':
      return {
        ...be(words('tagged with the language'), alternatives(requirement.tags, context)),
        closed: true,
      };
    case 'pair': {
      const others = valuesOf(pathTo(requirement.other), {}, context);
      const owner = noun(scope.owner ?? 'thing', { determiner: 'the same' });
      return {
        ...be(words(lists.pairs[requirement.relation]), others, { cat: 'pp', prep: 'of', np: owner }),
        closed: true,
      };
    }
    case 'self': {
      const isEqual = requirement.relation === 'equals';
      const values = valuesOf(pathTo(requirement.other), isEqual ? { determiner: 'its only' } : A, context);
      return { verb: { lex: 'have', negative: !isEqual }, rest: [words('itself as'), values], closed: true };
    }
    case 'closed': {
      const listed = requirement.andListed ? [words('those that this shape lists')] : [];
      const names = [...requirement.allowed.map(propertyName), ...listed];
      const rest =
        names.length > 0 ? [words('no properties other than'), joined(names)] : [words('no properties')];
      return { ...have(...rest), closed: true };
    }
    case 'fits': {
      const note: Part = {
        ...words('which is switched off, so that everything fits it'),
        parenthetical: true,
      };
      const rest = [shapesPhrase(requirement.shapes, context), ...(requirement.off ? [note] : [])];
      return { verb: { lex: 'fit' }, rest, closed: requirement.shapes.length > 1 };
    }
    case 'verbatim':
      return { verb: { lex: 'meet' }, rest: [words('the constraint'), literal(requirement.code, context)] };
    case 'tabled':
      return tabledPredication(requirement, context);
    case 'not':
      return denial(requirement.of, scope);
    case 'any':
      return anyPredication(requirement.of, scope);
    default:
      return conditions(requirement.is === 'one' ? 'exactly one' : 'all', requirement.of, scope);
  }
}
