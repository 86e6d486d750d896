export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  if (items.length === 1) return [[...items]];
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
