import { POKER_HANDS } from "@naipe/poker-rules";
import type { Problem, ProblemOptions } from "../../problem.ts";
import { WINS } from "./answer.ts";
import { duelSolver } from "./solver.ts";

export function problem({ wheel = POKER_HANDS.wheel, brief = false }: ProblemOptions): Problem {
  // Real test files repeat cards, and they get an answer.
  const rules = { ...POKER_HANDS, wheel, decks: Infinity };
  return {
    solver: () => duelSolver(rules, brief),
    reasonFollows: WINS,
    bench: async () => (await import("./bench.ts")).bench(rules, brief),
  };
}
