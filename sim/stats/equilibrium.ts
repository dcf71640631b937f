import { solve } from "yalps";

const ROUNDING = 1e-7;

/**
 * The mix of entries that no entry scores more than a half against. Where ties allow many such mixes, it is the mean
 * of those that favour each entry most, so that equals get equal shares. The diagonal of `scores` is not read.
 */
export function equilibrium(scores: readonly (readonly number[])[]): number[] {
  const edges = scores.map((row, at) => row.map((score, column) => (at === column ? 0 : score - 0.5)));
  const first = mixFavouring(edges, 0);
  // Only an entry that breaks even against one such mix can be part of any. If all are in this one, there is no other.
  const even = edges.flatMap((row, entry) =>
    row.reduce((edge, score, column) => edge + score * first[column], 0) > -ROUNDING ? [entry] : [],
  );
  const mixes = even.every((entry) => first[entry] > 0) ? [first] : even.map((entry) => mixFavouring(edges, entry));
  return first.map((_, entry) => mixes.reduce((sum, mix) => sum + mix[entry], 0) / mixes.length);
}

function mixFavouring(edges: readonly (readonly number[])[], favourite: number): number[] {
  const { variables } = solve<number, number | string>({
    direction: "maximize",
    objective: "favoured",
    constraints: [["whole", { equal: 1 }], ...edges.map((_, rival) => [rival, { min: 0 }] as const)],
    variables: edges.map((row, entry) => [
      entry,
      [["whole", 1], ["favoured", Number(entry === favourite)], ...row.entries()],
    ]),
  });
  const shares = new Map(variables);
  return edges.map((_, entry) => shares.get(entry) ?? 0);
}
