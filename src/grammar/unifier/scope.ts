import type { FeatureNode } from './feature-node';
import type { Path } from './rule';
import type { Unifier } from './unifier';

export interface Slot {
  readonly find: (scope: Scope) => FeatureNode | undefined;
  readonly filter?: { readonly feature: string; readonly value: string };
}

/** A constituent while its rule runs. */
export interface Scope {
  readonly node: FeatureNode;
  readonly outer: Scope | undefined;
  readonly unifier: Unifier;
  pattern?: readonly Slot[];
}

export interface Accessor {
  readonly find: (scope: Scope) => FeatureNode | undefined;
  /** Creates what is missing along the path. */
  readonly make: (scope: Scope) => FeatureNode;
}

function nearest(scope: Scope, feature: string): FeatureNode | undefined {
  for (let outer = scope.outer; outer; outer = outer.outer) {
    const found = outer.node.child(feature);
    if (found) return found;
  }
  return undefined;
}

export function accessor(path: Path): Accessor {
  const keys = path ? path.split('.') : [];
  let origin = (scope: Scope): FeatureNode | undefined => scope.node.resolve();
  if (keys[0] === '^') {
    keys.shift();
    origin = (scope) => scope.outer?.node.resolve();
  } else if (keys[0]?.startsWith('@')) {
    const feature = keys[0].slice(1);
    keys.shift();
    origin = (scope) => nearest(scope, feature);
  }
  return {
    find(scope) {
      let node = origin(scope);
      for (const key of keys) node = node?.child(key);
      return node;
    },
    make(scope) {
      let node = origin(scope);
      if (!node) throw new Error(`The grammar uses the path ${path} where it leads nowhere.`);
      for (const key of keys) node = scope.unifier.descend(node, key);
      return node;
    },
  };
}
