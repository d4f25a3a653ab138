import { formatSpanishCards } from "@naipe/cards";
import { scoreGame } from "@naipe/set-i-mig";
import type { Problem } from "../contract/problem.ts";
import { lineSolver } from "../solving/line_solver.ts";
import { formatScore } from "./answer.ts";
import { explainGame } from "./explain.ts";
import { shortcut } from "./fast/shortcut.ts";
import { type Game, scanGames } from "./read.ts";

export function problem(): Problem {
  return {
    solver: () =>
      lineSolver<Game>({
        scan: scanGames,
        answer: (game) => formatScore(scoreGame(game)),
        shortcut,
        text: formatSpanishCards,
        explain: explainGame,
      }),
    roles: async () => (await import("./roles.ts")).roles,
  };
}
