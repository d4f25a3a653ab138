import type { Evaluator } from "@naipe/poker-rules";
import { isOneRank, repeatsACard, scoreHands } from "../../_poker/fast/packed_hand.ts";
import type { Shortcut } from "../../solving/line_solver.ts";
import { readCleanDuels } from "./clean_duel.ts";
import { prebuiltAnswers } from "./prebuilt_answers.ts";

/** The shortcut takes so many duels through each of its steps. V8 optimizes small loops best. */
const GROUP = 128;

/** `answer` words a duel from its two scores, and `onRepeat` hears of lines that repeat a card. */
export function duelShortcut(
  five: Evaluator["five"],
  answer: (black: number, white: number) => string,
  onRepeat: (line: number) => void,
): Shortcut {
  const writeAnswers = prebuiltAnswers(answer);
  const hands = new Int32Array(2 * GROUP);
  const scores = new Int32Array(2 * GROUP);
  /** Where each duel of the group starts in the input, and then where the last one ends. */
  const starts = new Int32Array(GROUP + 1);

  /** Notes the duels that repeat a card. Returns how many come before the first with no answer. */
  function answerable(count: number, firstLine: number): number {
    for (let i = 0; i < count; i++) {
      if (!repeatsACard(hands[2 * i], hands[2 * i + 1])) continue;
      if (isOneRank(hands[2 * i]) || isOneRank(hands[2 * i + 1])) return i;
      onRepeat(firstLine + i);
    }
    return count;
  }

  return (input, answers) => {
    for (let count = GROUP; count === GROUP;) {
      count = answerable(readCleanDuels(input, hands, starts), input.line);
      scoreHands(five, hands, scores, 2 * count);
      writeAnswers(scores, count, answers);
      input.at = starts[count];
      input.line += count;
    }
  };
}
