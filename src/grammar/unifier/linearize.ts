import { compile, type Step } from './compile';
import { RealizationError } from './error';
import type { FeatureNode } from './feature-node';
import type { Loaded } from './load';
import type { Grammar, Rule } from './rule';
import type { Scope } from './scope';
import { Unifier } from './unifier';

/** The constituents in spoken order. A word comes between its own `open` and `close`. */
export interface Event {
  readonly kind: 'open' | 'word' | 'close';
  readonly node: FeatureNode;
}

/**
 * Unifies each constituent with its category's rule, top down, and follows the patterns. A finished
 * constituent is never reopened, so time is linear in the input. What is learnt later, such as the number
 * of a subject that follows its verb, arrives through shared paths: read the words only at the end.
 */
export function linearizer(grammar: Grammar, rootRule: Rule): (input: Loaded) => Event[] {
  const steps = new Map<unknown, Step>(Object.entries(grammar).map(([cat, rule]) => [cat, compile(rule)]));
  const rootStep = compile(rootRule);

  return ({ root, constituents }) => {
    const unifier = new Unifier();
    const events: Event[] = [];
    const said = new Set<FeatureNode>();

    function say(node: FeatureNode, outer: Scope | undefined): void {
      if (!node.given || said.has(node)) return;
      said.add(node);
      const step = steps.get(node.value('cat'));
      if (!step) throw new RealizationError(node.path, 'the grammar has no rule for this category');
      const scope: Scope = { node, outer, unifier };
      step(scope);
      events.push({ kind: 'open', node });
      if (!scope.pattern) events.push({ kind: 'word', node });
      for (const { find, filter } of scope.pattern ?? []) {
        const found = find(scope);
        if (!found) continue;
        for (const item of found.items ?? [found]) {
          if (!filter || item.text(filter.feature) === filter.value) say(item.resolve(), scope);
        }
      }
      events.push({ kind: 'close', node });
    }

    rootStep({ node: root, outer: undefined, unifier });
    say(root, undefined);
    // Dropping part of the input in silence could make the sentence false.
    const unsaid = constituents.find((node) => !said.has(node.resolve()));
    if (unsaid) throw new RealizationError(unsaid.path, 'has no place in this construction');
    return events;
  };
}
