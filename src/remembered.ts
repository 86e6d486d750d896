const MOST_KEPT = 20_000;
/** A longer text seldom comes up again, and would hold much memory. */
const LONGEST_KEY = 300;

/** A pure function of a string, with its latest results kept. Callers must not change what it returns. */
export function remembered<V>(compute: (key: string) => V): (key: string) => V {
  const known = new Map<string, V>();
  return (key) => {
    if (key.length > LONGEST_KEY) return compute(key);
    let value = known.get(key);
    if (value !== undefined || known.has(key)) return value as V;
    if (known.size >= MOST_KEPT) known.clear();
    known.set(key, (value = compute(key)));
    return value;
  };
}

/** As `remembered`, for objects that do not change. A result goes when its object does. */
export function rememberedFor<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = compute(key)));
    return value as V;
  };
}
