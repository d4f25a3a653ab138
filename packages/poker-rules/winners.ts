import { readDeal, type TableOptions } from "./best_hand.ts";
import { evaluator } from "./evaluator.ts";
import { plainWinners } from "./fast/plain_winners.ts";
import { type Cards, checkList, checkOptions, liveSeats } from "./input.ts";
import { STANDARD } from "./rules.ts";

/**
 * The indexes of the best hands, as {@linkcode showdown} gives them, and much sooner. A seat that has
 * folded is `null`. In a hi-lo game, these are the winners of the high half.
 *
 * ```ts
 * import { winners } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(winners(["AsQd", null, "AhKh"], { board: "Ad 9c 7s 4h 2d" }), [2]);
 * ```
 */
export function winners(hands: readonly (Cards | null)[], options: TableOptions = {}): number[] {
  checkList("the hands", hands);
  checkOptions(options);
  const { rules = STANDARD, board, dead } = options;
  const scoring = evaluator(rules);
  const plain = dead === undefined && plainWinners(hands, board, rules, scoring);
  if (plain) return plain;

  const seats = liveSeats(hands);
  const deal = readDeal(seats.map((seat) => hands[seat]!), options);
  const scores = deal.hands.map((hand) => scoring.best(hand, deal.board));
  const top = scores.reduce((a, b) => Math.max(a, b));
  return seats.filter((_, place) => scores[place] === top);
}
