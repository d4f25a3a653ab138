import type { Problem, ProblemOptions } from "../../problem.ts";
import { BYTES, DICTIONARY } from "./name_order.ts";
import { raceSolver } from "./solver.ts";

export function problem({ names }: ProblemOptions): Problem {
  const nameOrder = names === "bytes" ? BYTES : DICTIONARY;
  return {
    solver: () => raceSolver(nameOrder),
    bench: async () => (await import("./bench.ts")).bench(nameOrder),
  };
}
