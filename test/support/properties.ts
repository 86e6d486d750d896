/** The same few cases in every run. `RDF_PROSE_FUZZ=100` makes it a hundred times as many, and new ones. */
export function runs(count) {
  const factor = Number(process.env.RDF_PROSE_FUZZ ?? 0);
  return factor > 0 ? { numRuns: Math.ceil(count * factor) } : { numRuns: count, seed: 1 };
}
