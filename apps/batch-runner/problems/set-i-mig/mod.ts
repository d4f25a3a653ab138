import { formatSpanishCards } from "@naipe/cards";
import { scoreGame } from "@naipe/set-i-mig";
import type { Problem } from "../../problem.ts";
import { lineSolver } from "../../streaming/line_solver.ts";
import { explainGame } from "./explain.ts";
import { formatScore, type Game, scanGames } from "./game.ts";
import { shortcut } from "./shortcut.ts";

export function problem(): Problem {
  return {
    solver: () =>
      lineSolver<Game>({
        scan: scanGames,
        answer: (game, _line, answers) => answers.add(formatScore(scoreGame(game))),
        shortcut,
        text: formatSpanishCards,
        explain: explainGame,
      }),
    bench: async () => (await import("./bench.ts")).bench,
  };
}
