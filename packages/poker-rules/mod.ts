/**
 * Poker hands, ranked rightly and fast: the five cards that play, what decided, and the odds.
 *
 * ```ts
 * import { showdown } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { winners, hands, reason } = showdown(["AhKh", "AsQd"], { board: "Ad 9c 7s 4h 2d" });
 * assertEquals(winners, [0]);
 * assertEquals(hands[0].cards, ["Ah", "Ad", "Kh", "9c", "7s"]);
 * assertEquals(reason, "both have a pair of aces, and the kicker decides: King beats Queen");
 * ```
 *
 * @module
 */
export {
  DEUCE_TO_SEVEN,
  OMAHA,
  OMAHA_5,
  OMAHA_5_HI_LO,
  OMAHA_6,
  OMAHA_HI_LO,
  POKER_HANDS,
  POKER_RACE,
  RAZZ,
  SHORT_DECK,
  STANDARD,
  STUD,
  STUD_HI_LO,
} from "./rules.ts";
export type { Category, Rules } from "./rules.ts";
export { bestHand, describe } from "./best_hand.ts";
export type { BestHand, TableOptions } from "./best_hand.ts";
export { showdown } from "./showdown.ts";
export type { Decision, Showdown } from "./showdown.ts";
export { winners } from "./winners.ts";
export { odds } from "./odds.ts";
export type { HandOdds, Odds, OddsOptions } from "./odds.ts";
export { parseRange } from "./range.ts";
export type { RangeWarning } from "./range.ts";
export type { Combination } from "./_partly_known.ts";
export { draws } from "./draws.ts";
export type { Draw } from "./draws.ts";
export { outs } from "./outs.ts";
export type { Leaders, Outs } from "./outs.ts";
export { settle } from "./pots.ts";
export type { Award, Pot, PotOptions, Settlement } from "./pots.ts";
export { evaluator } from "./evaluator.ts";
export type { Evaluator } from "./evaluator.ts";
export { categoryOf } from "./ranking.ts";
export type { Cards } from "./input.ts";
export { CardCountError, NoDealError, RepeatedCardError, UnknownRangeError } from "./errors.ts";
export { shuffledShoe, UnknownCardError } from "@naipe/cards";
