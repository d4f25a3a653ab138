import { bestHands, type TableOptions } from "./best_hand.ts";
import { type Cards, checkOptions } from "./input.ts";
import { type Showdown, showdown } from "./showdown.ts";

/** The table, and chips that are nobody's bet, such as antes. */
export interface PotOptions extends TableOptions {
  /** It goes to the first pot. */
  deadMoney?: number;
}

/** A pot, or in a hi-lo game one half of it, and who takes it. */
export interface Award {
  /** Absent unless the pot is halved. */
  half?: "high" | "low";
  /** In seat order. `odd` is whether its chips include an odd one. */
  winners: { seat: number; chips: number; odd: boolean }[];
  /** Between the pot's seats: its indexes are places in `seats`. Absent if there is only one. */
  showdown?: Showdown;
  /** Why, in words. */
  reason: string;
}

/** The main pot, or a side pot. */
export interface Pot {
  /** All that it holds. */
  chips: number;
  /** Those who can win it. */
  seats: number[];
  /** One, or two halves. */
  awards: Award[];
}

/** Where every chip goes. */
export interface Settlement {
  /** The main pot first. */
  pots: Pot[];
  /** By seat, what nobody matched. */
  returned: number[];
  /** By seat, all that it takes from the table, returned chips included. */
  payouts: number[];
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * Pays out a hand. `bets` has all that each seat put in, and a folded hand is `null`. Each different bet
 * among those still in closes a pot. Odd chips go to the high half, and then one each in seat order.
 *
 * ```ts
 * import { settle } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { payouts } = settle(["AhAd", "KhKd", "QhQd", null], [50, 200, 300, 10], { board: "2c 7d 9s Jc 3h" });
 * assertEquals(payouts, [160, 300, 100, 0]);
 * ```
 */
export function settle(
  hands: readonly (Cards | null)[],
  bets: readonly number[],
  options: PotOptions = {},
): Settlement {
  checkOptions(options);
  const { deadMoney = 0 } = options, amounts = [...bets, deadMoney];
  if (bets.length !== hands.length) {
    throw new RangeError(`cannot settle ${hands.length} hands with ${bets.length} bets`);
  }
  if (![...amounts, sum(amounts)].every((chips) => Number.isSafeInteger(chips) && chips >= 0)) {
    throw new RangeError(
      `cannot settle ${amounts.join(", ")}: expected whole numbers of chips, from 0`,
    );
  }
  const live = [...hands.keys()].filter((seat) => hands[seat] !== null);
  if (live.length === 0) throw new RangeError("cannot settle a hand in which everybody has folded");
  if (live.length > 1) bestHands(live.map((seat) => hands[seat]!), options);

  const secondHighest = bets.toSorted((a, b) => b - a)[1] ?? 0;
  const cap = Math.min(secondHighest, Math.max(...live.map((seat) => bets[seat])));
  const levels = [...new Set(live.map((seat) => Math.min(bets[seat], cap)))].sort((a, b) => a - b);
  const upTo = (level: number): number => sum(bets.map((bet) => Math.min(bet, level)));
  const pots = levels.map((level, i) => ({
    chips: upTo(level) - (i === 0 ? -deadMoney : upTo(levels[i - 1])),
    seats: live.filter((seat) => bets[seat] >= level),
  })).filter(({ chips }) => chips > 0).map(({ chips, seats }) => ({
    chips,
    seats,
    awards: awardsOf(
      chips,
      seats,
      seats.length > 1 ? showdown(seats.map((seat) => hands[seat]!), options) : undefined,
    ),
  }));

  const returned = bets.map((bet) => Math.max(0, bet - cap)), payouts = [...returned];
  for (const { awards } of pots) {
    for (const { winners } of awards) {
      for (const { seat, chips } of winners) payouts[seat] += chips;
    }
  }
  return { pots, returned, payouts };
}

function awardsOf(chips: number, seats: number[], result?: Showdown): Award[] {
  function award(chips: number, showdown: Showdown): Award {
    const each = Math.floor(chips / showdown.winners.length), odd = chips % showdown.winners.length;
    const winners = showdown.winners.map((place, i) => ({
      seat: seats[place],
      chips: each + Number(i < odd),
      odd: i < odd,
    }));
    return { winners, showdown, reason: showdown.reason };
  }
  if (!result) {
    return [{
      winners: [{ seat: seats[0], chips, odd: false }],
      reason: "no other hand is in this pot",
    }];
  }
  if (!result.low) return [award(chips, result)];
  return [{ half: "high", ...award(Math.ceil(chips / 2), result) }, {
    half: "low",
    ...award(Math.floor(chips / 2), result.low),
  }];
}
