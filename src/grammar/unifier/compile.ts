import { RealizationError } from './error';
import type { Atom } from './feature-node';
import type { Features, Members, Path, Rule, Shared, Test } from './rule';
import { accessor, type Scope, type Slot } from './scope';

export type Step = (scope: Scope) => void;
type Check = (scope: Scope) => boolean;

function isList<T>(value: unknown): value is readonly T[] {
  return Array.isArray(value);
}

function isShared(value: Shared | Features): value is Shared {
  return '$same' in value;
}

function sequence(steps: readonly Step[]): Step {
  return (scope) => {
    for (const step of steps) step(scope);
  };
}

function equation(path: Path, value: Atom | Shared | Features): Step {
  const target = accessor(path);
  if (typeof value !== 'object') return (scope) => scope.unifier.bind(target.make(scope), value);
  if (!isShared(value)) {
    return sequence(Object.entries(value).map(([key, inner]) => equation(`${path}.${key}`, inner)));
  }
  const source = accessor(value.$same);
  return (scope) => scope.unifier.unify(source.make(scope), target.make(scope));
}

function fallback(path: Path, value: Atom | Shared): Step {
  const target = accessor(path);
  const source = typeof value === 'object' ? accessor(value.$same) : undefined;
  const step = equation(path, value);
  return (scope) => {
    if (!target.find(scope)?.given && (!source || source.find(scope)?.given)) step(scope);
  };
}

function check(test: Test): Check {
  const checks = Object.entries(test).map(([path, wanted]): Check => {
    const { find } = accessor(path);
    if (typeof wanted !== 'object') return (scope) => find(scope)?.atom === wanted;
    if (!isList<Atom>(wanted)) return (scope) => Boolean(find(scope)?.given) === wanted.$given;
    const atoms = new Set<Atom | undefined>(wanted);
    return (scope) => atoms.has(find(scope)?.atom);
  });
  return (scope) => checks.every((holds) => holds(scope));
}

function slot(text: string): Slot {
  const [path = '', feature, value = ''] = text.split(/[[=\]]/);
  return { find: accessor(path).find, filter: feature ? { feature, value } : undefined };
}

function firstThatUnifies(branches: readonly Step[]): Step {
  return (scope) => {
    const { pattern } = scope;
    let clash: RealizationError | undefined;
    for (const branch of branches) {
      clash = scope.unifier.attempt(() => branch(scope));
      if (!clash) return;
      scope.pattern = pattern;
    }
    if (clash) throw clash;
  };
}

function forMembers(path: Path, only: Members | undefined, step: Step): Step {
  const { find } = accessor(path);
  return (scope) => {
    const items = find(scope)?.items ?? [];
    const chosen =
      only === 'last' ? items.slice(-1) : only ? items.slice(only === 'inner' ? 1 : 0, -1) : items;
    for (const node of chosen) step({ node, outer: scope, unifier: scope.unifier });
  };
}

/** Turns a rule into a function once, so that no path is parsed and no rule inspected per sentence. */
export function compile(rule: Rule): Step {
  if (isList<Rule>(rule)) return sequence(rule.map(compile));
  if ('unify' in rule) return sequence(Object.entries(rule.unify).map((entry) => equation(...entry)));
  if ('defaults' in rule) return sequence(Object.entries(rule.defaults).map((entry) => fallback(...entry)));
  if ('either' in rule) return firstThatUnifies(rule.either.map(compile));
  if ('each' in rule) return forMembers(rule.each, rule.only, compile(rule.rule));
  if ('index' in rule) {
    const { find } = accessor(rule.index);
    const cases = new Map(Object.entries(rule.cases).map(([atom, branch]) => [atom, compile(branch)]));
    const otherwise = compile(rule.otherwise ?? []);
    return (scope) => (cases.get(String(find(scope)?.atom)) ?? otherwise)(scope);
  }
  if ('if' in rule) {
    const checks = (isList<Test>(rule.if) ? rule.if : [rule.if]).map(check);
    const [yes, no] = [compile(rule.then), compile(rule.else ?? [])];
    return (scope) => (checks.some((holds) => holds(scope)) ? yes : no)(scope);
  }
  if ('pattern' in rule) {
    const slots = rule.pattern.map(slot);
    return (scope) => (scope.pattern = slots);
  }
  const { make } = accessor(rule.at);
  return (scope) => {
    throw new RealizationError(make(scope).path, rule.fail);
  };
}
