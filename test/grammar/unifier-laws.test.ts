import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FeatureNode } from '../../src/grammar/unifier/feature-node';
import { Unifier } from '../../src/grammar/unifier/unifier';
import { runs } from '../support/properties';

// Equations between paths and atoms, as a grammar has them. They may share nodes, and close cycles.
const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 });
const equation = fc.tuple(path, fc.oneof(path, path, fc.constantFrom(1, 2)));
const equations = fc.array(equation, { maxLength: 7, size: 'max' });

function graph() {
  const [unifier, root] = [new Unifier(), new FeatureNode()];
  const at = (keys) => keys.reduce((node, key) => unifier.descend(node, key), root);
  return {
    /** Gives whether they fit. */
    add: (given) =>
      !unifier.attempt(() => {
        for (const [left, right] of given)
          if (Array.isArray(right)) unifier.unify(at(left), at(right));
          else unifier.bind(at(left), right);
      }),
    holds: ([left, right]) =>
      Array.isArray(right) ? at(left).resolve() === at(right).resolve() : at(left).resolve().atom === right,
    /** Equal for graphs of the same shape, shared nodes included. */
    shape() {
      const numbers = new Map();
      const walk = (node) => {
        if (numbers.has(node)) return `#${numbers.get(node)}`;
        numbers.set(node, numbers.size);
        return (
          node.atom ?? [...(node.features?.keys() ?? [])].sort().map((key) => [key, walk(node.child(key))])
        );
      };
      return walk(root.resolve());
    },
  };
}

test('equations give the same graph in any order and any number of times, or clash in all', () => {
  const shuffled = equations.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length })),
  );
  fc.assert(
    fc.property(shuffled, ([once, twice]) => {
      const [one, other] = [graph(), graph()];
      const fits = one.add(once);
      expect([other.add(twice), other.shape()]).toEqual([fits, one.shape()]);
      if (fits) expect(once.filter((given) => !one.holds(given))).toEqual([]);
    }),
    runs(1000),
  );
});

test('equations that clash leave the graph as it was', () => {
  fc.assert(
    fc.property(equations, equations, path, (first, second, place) => {
      const one = graph();
      one.add(first);
      const before = one.shape();
      expect([one.add([...second, [place, 1], [place, 2]]), one.shape()]).toEqual([false, before]);
    }),
    runs(1000),
  );
});
