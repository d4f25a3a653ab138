import type { Card } from "@naipe/cards";
import { deadIn, type TableOptions } from "./best_hand.ts";
import { wrongArgument } from "./errors.ts";
import { type Cards, checkCount, checkList, checkOptions, readCards, stockAfter } from "./input.ts";
import { cardsDealt, type Rules, STANDARD } from "./rules.ts";
import { type Showdown, showdown } from "./showdown.ts";

/** The table, and chips that are nobody's bet, such as antes. */
export interface PotOptions extends TableOptions {
  /** It goes to the first pot. */
  deadMoney?: number | undefined;
  /** The seat that has it, from 0: the last unless given. Odd chips go to the winners after it. */
  button?: number | undefined;
  /** In the place of `board`, two that each play for half of every pot. */
  boards?: readonly Cards[] | undefined;
}

/** A pot, or the part of it for one board or one half of a hi-lo game, and who takes it. */
export interface Award {
  /** 0 or 1. Absent unless there are two boards. */
  board?: number;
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
  /** One for each board and half. */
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
 * among those still in closes a pot. Odd chips go to the first board, to the high half, and then one
 * each to the winners after the button.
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
  checkList("the hands", hands);
  checkList("the bets", bets);
  const tables = tablesOf(options), { deadMoney = 0, button = hands.length - 1 } = options;
  const amounts = [...bets, deadMoney];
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
  if (!Number.isInteger(button) || button < 0 || button >= hands.length) {
    throw new RangeError(
      `cannot give the button to seat ${button}: expected 0 to ${hands.length - 1}`,
    );
  }
  checkDeal(live.map((seat) => hands[seat]!), tables, deadIn(options));

  const matched = bets.toSorted((a, b) => b - a)[1] ?? 0;
  const levels = [...new Set(live.map((seat) => Math.min(bets[seat], matched)))]
    .sort((a, b) => a - b);
  // The last pot also takes what folded hands put in above it.
  const upTo = (pot: number): number =>
    sum(bets.map((bet) => Math.min(bet, pot === levels.length - 1 ? matched : levels[pot])));
  const pots = levels.map((level, i) => ({
    chips: upTo(i) - (i === 0 ? -deadMoney : upTo(i - 1)),
    seats: live.filter((seat) => bets[seat] >= level),
  })).filter(({ chips }) => chips > 0).map(({ chips, seats }) => {
    const reason = "no other hand is in this pot";
    const awards: Award[] = seats.length === 1
      ? [{ winners: [{ seat: seats[0], chips, odd: false }], reason }]
      : parts(chips, tables.length).flatMap((chips, board) =>
        awardsOf(chips, seats, button, showdown(seats.map((seat) => hands[seat]!), tables[board]))
          .map((award) => tables.length > 1 ? { board, ...award } : award)
      );
    return { chips, seats, awards };
  });

  const returned = bets.map((bet) => Math.max(0, bet - matched)), payouts = [...returned];
  for (const { winners } of pots.flatMap(({ awards }) => awards)) {
    for (const { seat, chips } of winners) payouts[seat] += chips;
  }
  return { pots, returned, payouts };
}

interface Table {
  board: Card[];
  rules: Rules;
}

function tablesOf(options: PotOptions): Table[] {
  checkOptions(options, ["boards", "deadMoney", "button"]);
  const { board, boards, rules = STANDARD } = options;
  if (
    boards !== undefined && !(Array.isArray(boards) && [1, 2].includes(boards.length) && !board)
  ) {
    throw wrongArgument("the boards", boards, "a list of one or two, in the place of board");
  }
  return (boards ?? [board ?? []]).map((cards) => ({
    board: readCards(cards, rules, "the board"),
    rules,
  }));
}

/** A contested pot is paid only once every card is dealt. */
function checkDeal(given: Cards[], tables: Table[], dead: Card[]): void {
  const [{ rules, board: first }, second] = tables;
  const hands = given.map((hand) => readCards(hand, rules));
  // A hand that is run twice has the same cards on both boards, up to some street.
  const apart = second?.board.findIndex((card, i) => card !== first[i]) ?? -1;
  stockAfter([...hands, dead, first, apart < 0 ? [] : second.board.slice(apart)], rules);
  if (hands.length === 1) return;
  for (const { board } of tables) {
    const hasBoard = !rules.noBoard &&
      (tables.length > 1 || board.length > 0 || hands[0].length < 5);
    if (hasBoard) checkCount("the board", board, 5, 5);
    const size = hasBoard ? cardsDealt(rules) : (hands[0].length > 5 ? 7 : 5) - board.length;
    for (const hand of hands) checkCount("the hand", hand, size, size);
  }
}

/** As equal as whole chips allow, and the greater first. */
function parts(chips: number, count: number): number[] {
  return Array.from(
    { length: count },
    (_, i) => Math.floor(chips / count) + Number(i < chips % count),
  );
}

function awardsOf(chips: number, seats: number[], button: number, result: Showdown): Award[] {
  function award(chips: number, showdown: Showdown): Award {
    const winning = showdown.winners.map((place) => seats[place]);
    const inTurn = winning.toSorted((a, b) => Number(a <= button) - Number(b <= button));
    const shares = parts(chips, winning.length);
    const winners = winning.map((seat) => {
      const own = shares[inTurn.indexOf(seat)];
      return { seat, chips: own, odd: own > shares.at(-1)! };
    });
    return { winners, showdown, reason: showdown.reason };
  }
  if (!result.low) return [award(chips, result)];
  const [high, low] = parts(chips, 2);
  return [{ half: "high", ...award(high, result) }, { half: "low", ...award(low, result.low) }];
}
