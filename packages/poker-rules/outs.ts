import { formatCard } from "@naipe/cards";
import { readSpot } from "./_spot.ts";
import { potSharer } from "./_tally.ts";
import { type Cards, checkCount, readCards } from "./input.ts";
import type { OddsOptions } from "./odds.ts";
import { STANDARD } from "./rules.ts";

/** Who would take the pot, or a part of it, if no more cards came. */
export interface Outs {
  /** Their indexes, on the board as it is. */
  ahead: number[];
  /** Each next card that changes them, from the highest, and who they are then. */
  cards: { card: string; ahead: number[] }[];
}

/**
 * The cards that change who is ahead, for known hands on the flop or the turn.
 *
 * ```ts
 * import { outs } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { ahead, cards } = outs(["AhAd", "QsQd"], { board: "2h 7h 9c Js" });
 * assertEquals([ahead, cards.map(({ card }) => card)], [[0], ["Qh", "Qc"]]);
 * ```
 */
export function outs(
  hands: readonly Cards[],
  options: Pick<OddsOptions, "board" | "dead" | "rules">,
): Outs {
  const holes = hands.map((hand) => readCards(hand, options.rules ?? STANDARD));
  const { rules, board, shoe } = readSpot(holes, options),
    sharesOn = potSharer(holes.length, rules);
  checkCount("the board", board, 3, 4);
  const aheadOn = (cards: number[]): number[] =>
    [...sharesOn(holes, cards).entries()].flatMap(([seat, share]) => share > 0 ? [seat] : []);
  const ahead = aheadOn(board);
  const after = [...new Set(shoe)].reverse().map((card) => ({
    card: formatCard(card),
    ahead: aheadOn([...board, card]),
  }));
  return { ahead, cards: after.filter((each) => `${each.ahead}` !== `${ahead}`) };
}
