import { describeMade, firstKicker, nameOf, withArticle } from "./_wording.ts";
import { type BestHand, bestHands, type TableOptions } from "./best_hand.ts";
import { type Cards, checkList, liveSeats } from "./input.ts";
import { worstLow } from "./ranking.ts";
import { lowRules } from "./rules.ts";

/** What set the winners apart from the best hand that lost. */
export interface Decision {
  /** A better category, a higher card among those that make the category, or a higher kicker. */
  by: "category" | "rank" | "kicker";
  /** The index of the best hand that lost. */
  runnerUp: number;
  /** Where in both hands' `cards` the first difference is. Absent when the category decided. */
  position?: number;
}

/** The outcome of a showdown. `Hand` includes `null` where a seat may have folded. */
export interface Showdown<Hand extends BestHand | null = BestHand> {
  /** Indexes of the best hands. Several split the pot. */
  winners: number[];
  /** The best five of each hand, in the order given. */
  hands: Hand[];
  /** Absent when no hand lost. */
  decision?: Decision;
  /** Why, in words. */
  reason: string;
  /** In a hi-lo game, the other half of the pot. Absent unless a hand has a low of eight or better. */
  low?: Showdown<Hand>;
}

/**
 * Compares any number of hands, with or without a board.
 *
 * ```ts
 * import { showdown } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { winners, hands } = showdown(["Ah 3h", "Ad 4d"], { board: "6d Jc Tc 2c Ac" });
 * assertEquals(winners, [0, 1]);
 * assertEquals(hands.map((hand) => hand.unused), [["3h"], ["4d"]]);
 * ```
 */
export function showdown(hands: readonly Cards[], options?: TableOptions): Showdown;
/** The same, where a seat that has folded is `null`. It is also `null` in the result. */
export function showdown(
  hands: readonly (Cards | null)[],
  options?: TableOptions,
): Showdown<BestHand | null>;
export function showdown(
  hands: readonly (Cards | null)[],
  options: TableOptions = {},
): Showdown<BestHand | null> {
  checkList("the hands", hands);
  const seats = liveSeats(hands);
  const result = showdownOf(seats.map((seat) => hands[seat]!), options);
  return seats.length === hands.length ? result : bySeat(result, seats, hands.length);
}

/** A showdown between only some `seats`, with its indexes made those of the whole table. */
function bySeat(result: Showdown, seats: number[], count: number): Showdown<BestHand | null> {
  const { winners, hands, decision, reason, low } = result;
  return {
    winners: winners.map((place) => seats[place]),
    hands: Array.from({ length: count }, (_, seat) => hands[seats.indexOf(seat)] ?? null),
    decision: decision && { ...decision, runnerUp: seats[decision.runnerUp] },
    reason,
    ...low && { low: bySeat(low, seats, count) },
  };
}

function showdownOf(hands: readonly Cards[], options: TableOptions): Showdown {
  const best = bestHands(hands, options), high = compare(best, options.rules?.wins === "low");
  if (options.rules?.wins !== "high-low") return high;
  const rules = lowRules(options.rules),
    low = compare(bestHands(hands, { ...options, rules }), true);
  const { winners, decision } = low,
    qualifies = (index: number): boolean => low.hands[index].score >= worstLow(rules);
  if (!qualifies(winners[0])) return high;
  if (!decision || qualifies(decision.runnerUp)) return { ...high, low };
  const tie = winners.length > 1 ? `${tieReason(low.hands[winners[0]], winners.length)}; ` : "";
  return {
    ...high,
    low: { winners, hands: low.hands, reason: `${tie}no other hand has a low of eight or better` },
  };
}

function compare(best: BestHand[], isLow: boolean): Showdown {
  const ranked = [...best.keys()].sort((a, b) => best[b].score - best[a].score);
  const top = best[ranked[0]];
  const winners = ranked.filter((index) => best[index].score === top.score);
  const runnerUp = ranked.at(winners.length);
  const decision = runnerUp === undefined ? undefined : decide(top, best[runnerUp], runnerUp);

  const reasons = [];
  if (winners.length > 1) reasons.push(tieReason(top, winners.length));
  if (decision) {
    reasons.push(
      (isLow ? lowReason : winReason)(top, best[decision.runnerUp], decision, best.length === 2),
    );
  }
  return { winners, hands: best, decision, reason: reasons.join("; ") || "it is the only hand" };
}

function decide(winner: BestHand, loser: BestHand, runnerUp: number): Decision {
  if (winner.category !== loser.category) return { by: "category", runnerUp };
  const position = winner.ranks.findIndex((rank, i) => rank !== loser.ranks[i]);
  return { by: position < firstKicker(winner.category) ? "rank" : "kicker", runnerUp, position };
}

function tieReason(hand: BestHand, count: number): string {
  const who = count === 2 ? "both" : `all ${count}`;
  return `${who} play ${hand.description}: only five cards count, and suits never break a tie`;
}

function winReason(winner: BestHand, loser: BestHand, decision: Decision, duel: boolean): string {
  const { by, position = 0 } = decision;
  const kind = withArticle(winner.category);
  if (by === "category") return `${kind} beats ${withArticle(loser.category)}`;
  const who = duel ? "both have" : "the next best hand also has";
  const cards = `${nameOf(winner.ranks[position])} beats ${nameOf(loser.ranks[position])}`;
  if (by === "kicker") return `${who} ${describeMade(winner)}, and the kicker decides: ${cards}`;
  return `${who} ${kind}, and ${decidingPart(winner, position)} decides: ${cards}`;
}

function lowReason(winner: BestHand, loser: BestHand, { position }: Decision): string {
  const lower = `${winner.description}, is lower than ${loser.description}`;
  return position === undefined
    ? lower
    : `${lower}: ${nameOf(winner.ranks[position])} against ${nameOf(loser.ranks[position])}`;
}

function decidingPart({ category }: BestHand, position: number): string {
  if (category === "two pairs") return position === 0 ? "the higher pair" : "the lower pair";
  if (category === "full house") return position === 0 ? "the three of a kind" : "the pair";
  if (category === "pair" || category.endsWith("of a kind")) return "its rank";
  return `the ${["top", "second", "third", "fourth", "fifth"][position]} card`;
}
