import type { Card } from "@naipe/cards";
import { evaluator } from "./evaluator.ts";
import { worstLow } from "./ranking.ts";
import { lowRules, type Rules } from "./rules.ts";

/** Weights of deals: in all, and for each seat those that it wins alone, shares, and its part of them. */
export class Tally {
  total = 0;
  readonly wins: Float64Array;
  readonly ties: Float64Array;
  readonly shares: Float64Array;

  constructor(seats: number) {
    [this.wins, this.ties, this.shares] = [0, 1, 2].map(() => new Float64Array(seats));
  }

  add(shares: ArrayLike<number>, weight: number): void {
    this.total += weight;
    for (let seat = 0; seat < shares.length; seat++) {
      if (shares[seat] === 0) continue;
      (shares[seat] === 1 ? this.wins : this.ties)[seat] += weight;
      this.shares[seat] += shares[seat] * weight;
    }
  }
}

/** Gives each hand's share of a pot on a board, in one reused array. */
export function potSharer(
  seats: number,
  rules: Rules,
): (holes: ArrayLike<Card>[], board: ArrayLike<Card>) => Float64Array {
  const high = evaluator(rules).best,
    low = rules.wins === "high-low" && evaluator(lowRules(rules)).best;
  const qualifying = worstLow(lowRules(rules)),
    scores = new Int32Array(seats),
    shares = new Float64Array(seats);

  function award(
    best: typeof high,
    least: number,
    part: number,
    holes: ArrayLike<Card>[],
    board: ArrayLike<Card>,
  ): boolean {
    let top = least, winners = 0;
    for (let i = 0; i < seats; i++) top = Math.max(top, scores[i] = best(holes[i], board));
    for (let i = 0; i < seats; i++) winners += Number(scores[i] === top);
    for (let i = 0; i < seats; i++) if (scores[i] === top) shares[i] += part / winners;
    return winners > 0;
  }

  return (holes, board) => {
    for (let i = 0; i < seats; i++) shares[i] = 0;
    award(high, 0, low && award(low, qualifying, 0.5, holes, board) ? 0.5 : 1, holes, board);
    return shares;
  };
}
