import { Random } from '../random';
import { bleu } from './bleu';
import type { Entry } from './corpus';

export interface Ordered {
  entry: Entry;
  /** Indices of the entry's triples. */
  order: number[];
}

const hasChoice = ({ entry }: Ordered): boolean => entry.triples.length > 1;

/** Over entries of two or more triples, the share whose order is that of at least one reference. */
export function planAccuracy(items: readonly Ordered[]): number {
  const planned = items.filter(hasChoice);
  const right = planned.filter(({ entry, order }) =>
    entry.references.some(({ plan }) => plan.flat().join() === order.join()),
  );
  return right.length / planned.length;
}

/** BLEU-2 with triples for words, over the same entries. */
export function planBleu(items: readonly Ordered[]): number {
  return bleu(
    items.filter(hasChoice).map(({ entry, order }) => ({
      text: order.join(' '),
      references: entry.references.map(({ plan }) => plan.flat().join(' ')),
    })),
    2,
  );
}

/** Accuracy and BLEU-2 by number of triples: of the planner's orders, of the corpus's own, and of random ones. */
export function plansBySize(items: readonly Ordered[]): Record<string, Record<string, string>> {
  const random = new Random(3);
  const given = items.map(({ entry }) => ({ entry, order: entry.triples.map((_, i) => i) }));
  const orders = {
    Planner: items,
    'Input order': given,
    Random: given.map(({ entry, order }) => ({ entry, order: random.shuffled(order) })),
  };
  const sizes = [...new Set(items.filter(hasChoice).map(({ entry }) => entry.triples.length))].sort();
  const row = (all: readonly Ordered[]): Record<string, string> =>
    Object.fromEntries(
      [...sizes, 'all'].map((size) => {
        const own = all.filter(({ entry }) => size === 'all' || entry.triples.length === size);
        return [size, `${planAccuracy(own).toFixed(3)} / ${planBleu(own).toFixed(1)}`];
      }),
    );
  return Object.fromEntries(Object.entries(orders).map(([name, all]) => [name, row(all)]));
}
