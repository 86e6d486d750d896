// Part of the hash in regions of format 2. What it gives for some triples must never change.
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import { hashOf } from './hashing';

type Parts = Record<'subject' | 'predicate' | 'object', Term>;

function blankNodesIn({ subject, object }: Parts): Term[] {
  return [subject, object].flatMap((term) =>
    term.termType === 'Quad' ? blankNodesIn(term) : term.termType === 'BlankNode' ? term : [],
  );
}

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/**
 * Triples as sorted lines that depend neither on their order nor on the labels of their blank nodes.
 *
 * Blank nodes are named by colour refinement. All start with one colour, and those of a colour are split by the
 * triples around them until no more can be told apart. Only the neighbours of a recoloured node are looked at again,
 * so a long list of equal values takes linear time.
 */
export function canonicalLines(triples: readonly Parts[], baseIri: string): string[] {
  const around = new Map<Term, Parts[]>();
  for (const triple of triples)
    for (const node of new Set(blankNodesIn(triple))) append(around, node, triple);
  const colours = new Map<Term, string>();
  const sizes = new Map([['', around.size]]);
  const colourOf = (node: Term): string => colours.get(node) ?? '';
  const lineOf = ({ subject, predicate, object }: Parts, self?: Term): string =>
    [subject, predicate, object]
      .map((term) => {
        if (term.termType === 'Quad') return `(${lineOf(term, self)})`;
        if (term.termType !== 'BlankNode') return relativeKey(term.key, baseIri);
        return term === self ? '_' : `_:${colourOf(term)}`;
      })
      .join(' ');

  for (let round = 0, due = new Set(around.keys()); due.size > 0; round++) {
    const byColour = new Map<string, Map<string, Term[]>>();
    for (const node of due) {
      const colour = colourOf(node);
      if (sizes.get(colour) === 1) continue;
      const groups = byColour.get(colour) ?? new Map<string, Term[]>();
      const lines = (around.get(node) ?? []).map((triple) => lineOf(triple, node));
      append(groups, lines.sort().join('\n'), node);
      byColour.set(colour, groups);
    }
    due = new Set();
    for (const [colour, groups] of byColour) {
      const largestFirst = [...groups].sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1));
      const seen = largestFirst.reduce((sum, [, nodes]) => sum + nodes.length, 0);
      // The colour stays with the nodes that were not looked at, or else with the largest group.
      for (const [lines, nodes] of largestFirst.slice(seen === sizes.get(colour) ? 1 : 0)) {
        const fresh = hashOf(`${round} ${colour} ${lines}`);
        sizes.set(fresh, nodes.length).set(colour, (sizes.get(colour) ?? 0) - nodes.length);
        for (const node of nodes) {
          colours.set(node, fresh);
          for (const other of around.get(node)?.flatMap(blankNodesIn) ?? [])
            if (other !== node) due.add(other);
        }
      }
    }
  }
  return triples.map((triple) => lineOf(triple)).sort();
}
