// What the bundles call in place of the methods of these names. See quick-builtins.ts.

function addFlattened(result: unknown[], items: readonly unknown[], depth: number): void {
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (depth > 0 && Array.isArray(item)) addFlattened(result, item, depth - 1);
    else if (item !== undefined || i in items) result.push(item);
  }
}

export function flat(items: readonly unknown[], depth = 1): unknown[] {
  const result: unknown[] = [];
  addFlattened(result, items, depth);
  return result;
}

export function flatMap<T>(
  items: readonly T[],
  map: (item: T, index: number, all: readonly T[]) => unknown,
): unknown[] {
  const result: unknown[] = [];
  for (let i = 0, count = items.length; i < count; i++) {
    const item = items[i] as T;
    if (item === undefined && !(i in items)) continue;
    const mapped = map(item, i, items);
    if (Array.isArray(mapped)) addFlattened(result, mapped, 0);
    else result.push(mapped);
  }
  return result;
}

export function startsWith(text: string, start: string, at = 0): boolean {
  return start.length < 4 || at !== 0 ? text.startsWith(start, at) : text.slice(0, start.length) === start;
}
