import { evaluator, type Rules } from "@naipe/poker-rules/hands";
import type { Shortcut } from "@naipe/streaming/line_solver";
import type { Oddities } from "@naipe/streaming/solver";
import { readCleanDuels } from "./clean_duels.ts";
import { readWithLongTens } from "./long_tens.ts";
import { GROUP, prebuiltAnswers, type WriteAnswers } from "./prebuilt_answers.ts";
import { fillTables } from "./slots.ts";

/**
 * Makes a shortcut for each input, which counts in `repeats` the lines that repeat a card. They share
 * what they learn. `answer` words a duel from its two scores.
 */
export function duelShortcuts(
  rules: Rules,
  answer: (black: number, white: number) => string,
): (repeats: Oddities) => Shortcut {
  let writeAnswers: WriteAnswers | undefined;
  return (repeats) =>
    shortcut(rules, writeAnswers ??= prebuiltAnswers(evaluator(rules).five, answer), repeats);
}

function shortcut({ lowestRank }: Rules, writeAnswers: WriteAnswers, repeats: Oddities): Shortcut {
  const hands = new Int32Array(GROUP);
  return (input, answers) => {
    fillTables(lowestRank);
    for (let count = GROUP; count === GROUP;) {
      count = 0;
      for (let before = -1; before < count && count < GROUP;) {
        before = count;
        count = readCleanDuels(input, hands, count, repeats);
        if (count < GROUP) count = readWithLongTens(input, hands, count, repeats);
      }
      writeAnswers(hands, count, answers);
    }
  };
}
