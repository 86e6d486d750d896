import type { Atom } from './feature-node';

/**
 * Features joined by dots, read from the current constituent. A number picks a member of a list. A first
 * step `^` is the enclosing constituent, and `@name` is the feature `name` of the nearest enclosing
 * constituent that has one, however far up.
 */
export type Path = string;

export interface Shared {
  readonly $same: Path;
}

export interface Features {
  readonly [path: Path]: Atom | Shared | Features;
}

/** Holds where every path has the atom, one of the atoms, or is given or absent. It binds nothing. */
export type Test = Readonly<Record<Path, Atom | readonly Atom[] | { readonly $given: boolean }>>;

/** `inner` is every member but the first and the last. */
export type Members = 'last' | 'not-last' | 'inner';

export type Rule =
  | readonly Rule[]
  | { readonly unify: Features }
  /** Unified only where the path has no value yet and, for a shared path, the other one has. */
  | { readonly defaults: Readonly<Record<Path, Atom | Shared>> }
  /** Alternatives indexed by the atom at a path: one look-up and no search. */
  | { readonly index: Path; readonly cases: Readonly<Record<string, Rule>>; readonly otherwise?: Rule }
  /** Alternatives chosen by a test, or by any of several. */
  | { readonly if: Test | readonly Test[]; readonly then: Rule; readonly else?: Rule }
  /** Alternatives tried in turn. The first that unifies is kept for good. */
  | { readonly either: readonly Rule[] }
  | { readonly each: Path; readonly only?: Members; readonly rule: Rule }
  /**
   * The order of the sub-constituents. `list[feature=value]` picks some members of a list. A constituent
   * that two slots share is said at the first, which is how a rule moves it forward.
   */
  | { readonly pattern: readonly string[] }
  | { readonly fail: string; readonly at: Path };

/** The rule for each value of `cat`. A constituent whose rule gives no pattern is a word. */
export type Grammar = Readonly<Record<string, Rule>>;

export const GIVEN = { $given: true } as const;
export const ABSENT = { $given: false } as const;

export function same(path: Path): Shared {
  return { $same: path };
}
