import { formatCard } from "@naipe/cards";
import { readSpot } from "./_spot.ts";
import { potSharer } from "./_tally.ts";
import type { TableOptions } from "./best_hand.ts";
import { type Cards, checkCount, checkList, checkOptions, readCards } from "./input.ts";
import { STANDARD } from "./rules.ts";

/** Who would take the pot, or a part of it, if no more cards came. */
export interface Leaders {
  /** Their indexes. */
  ahead: number[];
  /** In a hi-lo game, those with the best high. */
  high?: number[];
  /** In a hi-lo game, those with the best low, or nobody. */
  low?: number[];
}

/** Who leads on the board as it is, and what would change that. */
export interface Outs extends Leaders {
  /** Each next card that changes who takes the pot or a half of it, from the highest, and who leads then. */
  cards: ({ card: string } & Leaders)[];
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
  options: TableOptions,
): Outs {
  checkList("the hands", hands);
  checkOptions(options);
  if (hands.length < 2) throw new RangeError("cannot give outs: expected two hands or more");
  const holes = hands.map((hand) => readCards(hand, options.rules ?? STANDARD));
  const { rules, board, shoe } = readSpot(holes, options), divide = potSharer(holes.length, rules);
  checkCount("the board", board, 3, 4);
  function leadersOn(cards: number[]): Leaders {
    const { shares, lows } = divide(holes, cards), seats = [...holes.keys()];
    return {
      ahead: seats.filter((seat) => shares[seat] > 0),
      ...rules.wins === "high-low" && {
        high: seats.filter((seat) => shares[seat] > lows[seat]),
        low: seats.filter((seat) => lows[seat] > 0),
      },
    };
  }
  const now = leadersOn(board);
  const cards = [...new Set(shoe)].reverse().flatMap((card) => {
    const then = leadersOn([...board, card]);
    return JSON.stringify(then) === JSON.stringify(now) ? [] : { card: formatCard(card), ...then };
  });
  return { ...now, cards };
}
