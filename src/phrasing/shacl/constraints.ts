// SHACL's constraints as sentences: "A dataset must have exactly one title, which must be a string."
import type { Entity } from '../../content/fact';
import { groupBy } from '../../content/group-by';
import {
  conjunctsOf,
  forbiddenKindsOf,
  isIdle,
  soleValuesOf,
  type Constraint,
  type Path,
  type Requirement,
  type Rule,
} from '../../content/shacl/claims';
import { withoutVerb } from '../aggregation';
import { be, followed, joined, noun, sharing, words, type Part } from '../parts';
import { withSemicolons } from '../rules/coordination';
import { A, countedClass, counting, type Determiner } from '../rules/counting';
import { literal } from '../rules/literals';
import lists from '../rules/words.json';
import type { Context } from '../wordings';
import { nounOfPath, route, valuesOf } from './paths';
import {
  asBan,
  counted,
  isUnbounded,
  predicationOf,
  predicationsOf,
  stating,
  type Scope,
} from './requirements';
import { appliesTo, focusOf, type Focus } from './targets';

interface Told {
  constraint: Constraint;
  fact: number;
}

/** A path, and the facts that it stands for. */
interface Placed {
  path: Path;
  facts: number[];
}

/** From this many properties on, their bound is said once. */
const BOUND_ONCE_FROM = 3;

function asObject(part: Part, facts: readonly number[], { marks }: Context): Part {
  return marks.on(
    part,
    facts.map((fact) => ({ fact, role: 'object' })),
  );
}

/** The paths of a run's constraints, each once. Each limits the values of one path. */
function pathsOf(run: readonly Told[]): Placed[] {
  const all = run.flatMap(({ constraint, fact }) => {
    const path = soleValuesOf(constraint)?.path;
    return path ? { path, fact } : [];
  });
  return groupBy(all, ({ path }) => JSON.stringify(path)).flatMap(([first, ...more]) =>
    first ? { path: first.path, facts: [first, ...more].map(({ fact }) => fact) } : [],
  );
}

function needsQuotedNames(paths: readonly Placed[], isBounded: boolean, context: Context): boolean {
  return (
    paths.some(({ path }) => !nounOfPath(path, context)) || (isBounded && paths.length >= BOUND_ONCE_FROM)
  );
}

/** So many values of each of some paths, or with "any" of one of them. */
function valuesOfAll(paths: readonly Placed[], amount: Determiner, context: Context, owner?: Part): Part {
  const marked = (part: Part, facts: readonly number[]): Part => asObject(part, facts, context);
  const [first, other] = paths as [Placed, Placed?];
  if (!other) return marked(valuesOf(first.path, amount, context, owner), first.facts);
  const isBounded = amount.quantifier !== undefined;
  const conjunction = amount.determiner ? 'or' : 'and';
  const having = owner && followed(words('that'), owner, words('has'));
  if (needsQuotedNames(paths, isBounded, context)) {
    const names = paths.map(({ path, facts }) => marked(route(path, context), facts));
    return followed(
      noun('value', amount),
      having,
      words(isBounded ? 'for each of' : 'for'),
      joined(names, conjunction),
    );
  }
  const isRepeated = isBounded || amount.predeterminer !== undefined;
  const nouns = paths.map(({ path, facts }, i) =>
    marked(valuesOf(path, i === 0 || isRepeated ? amount : { number: amount.number }, context), facts),
  );
  return followed(
    joined(nouns, conjunction),
    owner?.cat === 'pronoun' ? having : owner && { cat: 'pp', prep: 'of', np: owner },
  );
}

/** An upper bound alone is worded "may have at most", and a path with no requirement "may have". */
function modalOf(force: Rule['force'], requirement: Requirement): string {
  const isCounted = requirement.is === 'values' || requirement.is === 'qualified';
  const isLimit =
    requirement.is === 'unique-language' || (isCounted && !requirement.min && Boolean(requirement.max));
  const mayHave = (isLimit && force === 'violation') || (isIdle(requirement) && force !== 'off');
  return mayHave ? 'may' : lists.modals[force];
}

/** Whether a requirement's sentence is about a path's values, and not about the thing that has them. */
function isAboutValues(requirement: Requirement): boolean {
  return isUnbounded(requirement) || requirement.is === 'includes';
}

/** "Any title of a dataset must…", "At least one carrier of a parcel must…". `owner` is undefined where it is long. */
function aboutValues(
  requirement: Requirement,
  paths: readonly Placed[],
  owner: Part | undefined,
  scope: Scope,
): Part {
  const { context } = scope;
  if (requirement.is !== 'includes') {
    const name = paths.length === 1 && paths[0] ? nounOfPath(paths[0].path, context) : undefined;
    const said = predicationsOf(requirement.is === 'values' ? requirement.each : [], {
      ...scope,
      noun: name,
    });
    const ban = paths[0]?.path.is === 'property' ? asBan(said, scope) : undefined;
    const values = valuesOfAll(paths, { determiner: ban ? 'no' : 'any' }, context, owner);
    return ban ? ban(values) : stating(values, said, scope);
  }
  const values = valuesOfAll(paths, counting({ min: 1 }), context, owner);
  return stating(values, [be(literal(requirement.value, context))], scope);
}

/** One requirement of a rule. `paths` are those of the constraints that require the same. */
function requirementClause(
  requirement: Requirement,
  paths: readonly Placed[],
  subject: Part,
  isShort: boolean,
  scope: Scope,
  also: boolean,
): Part {
  const { context } = scope;
  if (isAboutValues(requirement)) {
    if (isShort) return aboutValues(requirement, paths, subject, scope);
    // "Any title of anything that fits the shape" nests too deep.
    const opening: Part = { cat: 'pp', prep: 'on', np: subject, setOff: 'comma', setOffSide: 'after' };
    return followed(opening, aboutValues(requirement, paths, undefined, scope));
  }
  if (requirement.is !== 'values') {
    const facts = context.inside === undefined ? [] : [context.inside];
    const said = predicationsOf(conjunctsOf(requirement), {
      ...scope,
      modal: scope.modal === 'may' ? 'must' : scope.modal,
    });
    const marked = said.map((one) => ({
      ...one,
      rest: [asObject(withoutVerb(one), facts, context)],
    }));
    return stating(subject, marked, scope, also);
  }
  const isBounded = Boolean(requirement.min ?? 0) || requirement.max !== undefined;
  const said = counted(requirement, (amount) => valuesOfAll(paths, amount, context), scope, {
    isOnePath: paths.length === 1,
    hasNoun: !needsQuotedNames(paths, isBounded, context),
  });
  return stating(subject, [said], scope, also);
}

/** The parts of a rule that each get a clause. One that ends in a clause about the values comes last. */
function clausesIn(requirement: Requirement): Requirement[] {
  const parts = conjunctsOf(requirement);
  const areCounts = parts.every((part) => part.is === 'values' && part.min && part.each.length === 0);
  if (areCounts || !parts.every((part) => 'path' in part)) return [requirement];
  const rank = (part: Requirement): number =>
    part.is === 'values' ? (part.each.length > 0 ? 3 : 0) : part.is === 'qualified' ? 2 : 1;
  return parts.toSorted((a, b) => rank(a) - rank(b));
}

function ruleClauses(
  run: readonly Told[],
  focus: Focus,
  opening: Part,
  context: Context,
  also: boolean,
): Part[] {
  const [{ constraint, fact }] = run as [Told];
  const parts = constraint.rules.flatMap((rule) =>
    clausesIn(rule.requirement).map((requirement, i) => ({ ...rule, requirement, opens: i === 0 })),
  );
  return parts.map(({ requirement, force, severity, opens }, i) => {
    const paths =
      run.length > 1
        ? pathsOf(run)
        : 'path' in requirement
          ? [{ path: requirement.path, facts: [fact] }]
          : [];
    const scope = {
      context,
      modal: modalOf(force, requirement),
      isInner: parts.length > 1,
      owner: focus.noun,
    };
    // After a clause about the values, "it" would be one of them.
    const previous = parts[i - 1]?.requirement;
    const followsValues =
      previous !== undefined &&
      (isAboutValues(previous) || (previous.is === 'values' && previous.each.length > 0));
    const subject = i === 0 ? opening : followsValues && focus.isShort ? focus.first : focus.again;
    const isShort = focus.isShort || subject.cat === 'pronoun';
    const said = requirementClause(requirement, paths, subject, isShort, scope, also && i === 0);
    const note =
      force === 'off'
        ? words('under a rule that is switched off')
        : severity && followed(words('at the severity'), literal(severity, context));
    return note && opens
      ? followed({ cat: 'fragment', head: note, setOff: 'comma', setOffSide: 'after' }, said)
      : said;
  });
}

/** Whether a constraint's sentence ends with its target as the topic, so that the next can say "it". */
function keepsTopic({ rules }: Constraint): boolean {
  return rules.every(
    ({ requirement }) => requirement.is !== 'tabled' && !conjunctsOf(requirement).some(isAboutValues),
  );
}

/** Whether two constraints both require, or both allow, so that the second can say "also". */
export function areAlike(a: Constraint, b: Constraint): boolean {
  const [first, second] = [a, b].map(({ rules: [{ force, requirement }] }) => modalOf(force, requirement));
  return first === second;
}

/** Constraints that require the same, as one clause. `previous` is that of the sentence before, and `turn` counts those that are alike. */
export function constraintClause(
  run: readonly Told[],
  shape: Entity,
  outer: Context,
  previous?: Constraint,
  turn = 0,
): Part {
  const [{ constraint, fact }] = run as [Told];
  const context = { ...outer, inside: fact };
  const [{ requirement }] = constraint.rules;
  if (requirement.is === 'tabled') {
    const said = predicationOf(requirement, { context });
    const own = { ...said, rest: said.rest.map((part) => asObject(part, [fact], context)) };
    const { targets } = constraint;
    const applies = targets !== 'listed' && targets.length > 0 && appliesTo(targets, context);
    const subject = context.marks.on(noun(requirement.by, { demonstrative: 'near' }), [
      { fact, role: 'subject' },
    ]);
    return sharing(subject, applies ? [applies, own] : [own]);
  }
  const focus = focusOf(constraint, shape, context);
  const goesOn = previous !== undefined && keepsTopic(previous) && constraint.rules[0].force !== 'off';
  const subject = context.marks.on(
    goesOn ? focus.again : focus.first,
    run.map((told) => ({ fact: told.fact, role: 'subject' })),
  );
  if (run.length > 1 && forbiddenKindsOf(constraint)) {
    const kinds = run.flatMap((told) =>
      (forbiddenKindsOf(told.constraint) ?? []).map((name) =>
        asObject(countedClass(name, A), [told.fact], context),
      ),
    );
    return followed(subject, words('must not be'), joined(kinds, 'or'));
  }
  const isDenial = constraint.rules[0].requirement.is === 'not';
  const clauses = ruleClauses(run, focus, subject, context, goesOn && turn % 2 === 1 && !isDenial);
  return clauses.length > 2 || constraint.rules.length > 1
    ? withSemicolons(clauses)
    : joined(clauses, 'and', true);
}
