import type { Problem } from "@naipe/exercise/problem";
import { lineSolver } from "@naipe/streaming/line_solver";
import { gameAnswer } from "./answer.ts";
import { explainGame } from "./explain.ts";
import { gameShortcut } from "./fast/shortcut.ts";
import { scanGames } from "./read.ts";

export function problem(): Problem {
  return {
    solver: () =>
      lineSolver<string>({
        scan: scanGames,
        answer: gameAnswer,
        makeShortcut: gameShortcut,
        text: (game) => game,
        explain: explainGame,
      }),
    splits: true,
    roles: async () => (await import("./roles.ts")).roles,
  };
}
