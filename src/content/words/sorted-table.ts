// Reads the dictionaries that scripts/word-tables.ts writes.

/** After so many searches, it is quicker to read the whole dictionary. */
const MOST_SEARCHES = 10_000;

function valueIn(lines: string, word: string): unknown {
  for (let [low, high] = [0, lines.length]; low < high;) {
    const start = lines.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    const [tab, end] = [lines.indexOf('\t', start), lines.indexOf('\n', start)];
    const key = lines.slice(start, tab);
    if (key === word) return JSON.parse(lines.slice(tab + 1, end));
    [low, high] = key < word ? [end + 1, high] : [low, start];
  }
  return undefined;
}

/** An object with a key for each of the sorted lines, each of which has a word, a tab and a JSON value. */
export function tableOf(read: () => string): Partial<Record<string, unknown>> {
  let [lines, searches]: [string | undefined, number] = [undefined, 0];
  // The proxy is asked only for a key that the table does not have yet.
  const get = (_: object, word: string | symbol): unknown => {
    if (typeof word !== 'string') return undefined;
    const value = valueIn((lines ??= read()), word);
    Object.defineProperty(table, word, { value, writable: true });
    if (++searches === MOST_SEARCHES) {
      Object.setPrototypeOf(table, null);
      for (const [, key = '', json = ''] of lines.matchAll(/(.*)\t(.*)\n/g)) table[key] = JSON.parse(json);
    }
    return value;
  };
  const table = Object.create(new Proxy({}, { get })) as Partial<Record<string, unknown>>;
  return table;
}
