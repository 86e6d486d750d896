export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items)
    groups
      .set(keyOf(item), groups.get(keyOf(item)) ?? [])
      .get(keyOf(item))
      ?.push(item);
  return [...groups.values()];
}
