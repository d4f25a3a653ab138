import { type Rules, SET_I_MIG } from "@naipe/set-i-mig";
import { lineSolver, type Shortcut } from "@naipe/streaming/line_solver";
import type { Solver } from "@naipe/streaming/solver";
import type { Problem } from "../contract/problem.ts";
import { gameAnswer } from "./answer.ts";
import { explainGame } from "./explain.ts";
import { gameShortcut } from "./fast/shortcut.ts";
import { scanGames } from "./read.ts";

export interface GameProblem extends Problem {
  rules: Rules;
}

export function problem(changes?: Partial<Rules>): GameProblem {
  const rules = { ...SET_I_MIG, ...changes };
  let shortcut: Shortcut | undefined;
  const solver = (): Solver =>
    lineSolver<string>({
      scan: scanGames,
      answer: (game) => gameAnswer(game, rules),
      makeShortcut: () => shortcut ??= gameShortcut(rules),
      text: (game) => game,
      explain: (game) => explainGame(game, rules),
    });
  return {
    rules,
    solver,
    splits: true,
    validator: async () => (await import("./validate.ts")).violations,
  };
}
