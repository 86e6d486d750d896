import { Random } from '../random';
import { asNTriples } from '../webnlg/as-rdf';
import type { Entry, RawTriple } from '../webnlg/corpus';

const isName = (raw: string): boolean => /^\p{Lu}[^"\s]*$/u.test(raw);

/**
 * N-Triples of so many subjects, each of them one passage. They are the entries that have one subject, drawn to the
 * sizes of all entries, under new names of two words, so that no cache has seen them.
 */
export function fileOf(entries: readonly Entry[], subjects: number, seed: number): string {
  const random = new Random(seed);
  const names = entries.flatMap(({ triples }) => triples.flatMap(([subject, , object]) => [subject, object]));
  const words = [...new Set(names.flatMap((name) => name.split('_')))].filter((word) =>
    /^[A-Z][a-z]{2,}$/.test(word),
  );
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random.next() * items.length)] as T;
  const used = new Set<string>();
  const fresh = (): string => {
    const name = `${pick(words)}_${pick(words)}`;
    return used.has(name) ? fresh() : (used.add(name), name);
  };

  const stars = entries.filter(({ triples }) => new Set(triples.map(([subject]) => subject)).size === 1);
  const triples = Array.from({ length: subjects }, () => {
    const size = pick(entries).triples.length;
    const alike = stars.filter((star) => star.triples.length === size);
    const subject = fresh();
    return pick(alike.length > 0 ? alike : stars).triples.map(([, predicate, object]): RawTriple => [
      subject,
      predicate,
      isName(object) ? fresh() : object,
    ]);
  });
  return asNTriples(triples.flat());
}
