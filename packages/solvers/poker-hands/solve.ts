import { rankOf } from "@naipe/cards/core";
import { evaluator, POKER_HANDS, type Rules } from "@naipe/poker-rules/hands";
import { errorAt, type Line, orInputError } from "@naipe/streaming/line";
import { lineSolver, type Shortcut } from "@naipe/streaming/line_solver";
import type { Oddities, Solver } from "@naipe/streaming/solver";
import type { Problem, ProblemOptions } from "../contract/problem.ts";
import { duelAnswer, WINS } from "./answer.ts";
import { explainDuel } from "./explain.ts";
import { duelShortcuts } from "./fast/shortcut.ts";
import { duelFacts } from "./phrases/mod.ts";
import { type Duel, formatDuel, PLAYERS, scanDuel } from "./read.ts";

export interface DuelProblem extends Problem {
  rules: Rules;
  dialect: "kata" | "uva";
  /** Its answers give no reason. */
  brief: boolean;
}

export function problem(options: ProblemOptions, changes?: Partial<Rules>): DuelProblem {
  const rules: Rules = { ...POKER_HANDS, ...changes, ...options.wheel === true && { wheel: true } };
  // Real test files repeat cards, and they get an answer.
  const withRepeats = { ...rules, decks: Infinity };
  const dialect = options.dialect === "uva" ? "uva" : "kata";
  const brief = options.brief === true || dialect === "uva";
  const shortcutFor = duelShortcuts(
    withRepeats,
    (black, white) => duelAnswer(PLAYERS, black, white, withRepeats, brief),
  );
  return {
    rules,
    dialect,
    brief,
    solver: () => duelSolver(withRepeats, brief, shortcutFor),
    reasonFollows: WINS,
    splits: true,
    async validator() {
      const { violations } = await import("./validate.ts");
      return (input) => violations(input, dialect === "uva", rules.lowestRank);
    },
  };
}

function duelSolver(
  rules: Rules,
  brief: boolean,
  shortcutFor: (repeats: Oddities) => Shortcut,
): Solver {
  const { five } = evaluator(rules);
  const repeats = { count: 0, firstLine: 0 };

  function answer({ names = PLAYERS, hands }: Duel, line: Line): string {
    if (new Set(hands[0].concat(hands[1])).size < 10) {
      repeats.count++;
      repeats.firstLine ||= line.number;
    }
    const [first, second] = hands.map(([a, b, c, d, e]) => five(a, b, c, d, e));
    return duelAnswer(names, first, second, rules, brief);
  }

  return {
    ...lineSolver<Duel>({
      scan(line) {
        const duel = orInputError(() => answerableDuel(line, rules));
        return duel ? [duel] : [];
      },
      answer,
      makeShortcut: () => shortcutFor(repeats),
      text: formatDuel,
      explain: (duel) => explainDuel(duel, rules),
    }),
    oddities: repeats,
    warning: () =>
      repeats.count === 0 ? undefined : duelFacts.repeats(repeats.count, repeats.firstLine),
  };
}

function answerableDuel(line: Line, { lowestRank }: Rules): Duel | undefined {
  const duel = scanDuel(line, lowestRank);
  const hand = duel?.hands.find((hand) => hand.every((card) => rankOf(card) === rankOf(hand[0])));
  if (!hand) return duel;
  throw errorAt(line, 0, duelFacts.fiveOfOneRank(rankOf(hand[0])));
}
