// The one module outside poker-rules that knows a score's layout: six hexadecimal digits, which
// are the category's place and then the five ranks.

import type { Rank } from "@naipe/cards/core";
import { type Category, categoryOf, type Rules } from "@naipe/poker-rules/hands";

export const SCORE_BITS = 24;

/** All that matters when two hands meet. */
export interface Ranking {
  category: Category;
  /** In the order in which they break ties. */
  ranks: Rank[];
}

const rankAt = (score: number, position: number): Rank => score >> 16 - 4 * position & 0xf;

export function rankingOf(score: number, rules: Rules): Ranking {
  const ranks = [0, 1, 2, 3, 4].map((position) => rankAt(score, position));
  return { category: categoryOf(score, rules), ranks };
}

export function scoreOf({ category, ranks }: Ranking, rules: Rules): number {
  return ranks.reduce((score, rank) => score << 4 | rank, rules.categories.indexOf(category));
}

/** The winner's first rank that differs from the loser's, or 0 if the category decides. */
function decidingRank(winner: number, loser: number): number {
  const position = (Math.clz32(winner ^ loser) >> 2) - 3;
  return rankAt(winner, position) & ~(position >> 31);
}

/** The lower of two pairs, or a full house's pair: the fourth rank, if it is repeated, or else 0. */
function lowerGroup(score: number): number {
  const rank = rankAt(score, 3);
  return rank & (rank ^ rankAt(score, 2)) * (rank ^ rankAt(score, 4)) - 1 >> 31;
}

export const OUTCOME_KEYS = 1 << 17;

/** Who wins, with which category and groups, and by which rank, as one small number. */
export function outcomeKey(first: number, second: number): number {
  if (first === second) return 0;
  // Who wins is a coin toss, so a branch here would be mispredicted half the time.
  const secondWins = first - second >> 31;
  const winner = first ^ (first ^ second) & secondWins;
  const loser = first ^ second ^ winner;
  const reason = winner >> 16 << 8 | lowerGroup(winner) << 4 | decidingRank(winner, loser);
  return reason << 1 | secondWins & 1;
}
