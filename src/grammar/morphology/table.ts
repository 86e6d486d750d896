/** A word list as a map, so that a word such as "constructor" finds nothing inherited. */
export function table<T>(entries: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  return new Map(Object.entries(entries));
}
