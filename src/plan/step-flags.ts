export const FLAGS = 3;

/** For each fact: the paper's visited and last-visited bits, and whether it is in the open sentence. */
export function stepFlags(planSoFar: readonly number[][], facts: number): number[][] {
  const visited = planSoFar.flat();
  return Array.from({ length: facts }, (_, fact) =>
    [visited.includes(fact), visited.at(-1) === fact, planSoFar.at(-1)?.includes(fact) ?? false].map(Number),
  );
}
