import { ACE, type Rank, rankName } from "@naipe/cards/core";
import type { Ranking } from "./ranking.ts";
import type { Category, Rules } from "./rules.ts";

const WORDS = "ace two three four five six seven eight nine ten jack queen king ace".split(" ");

const word = (rank: Rank): string => WORDS[rank - 1];
const plural = (rank: Rank): string => word(rank) + (rank === 6 ? "es" : "s");
/** A low ace has the rank 1. */
export const nameOf = (rank: Rank): string => rankName(rank === 1 ? ACE : rank);
const letter = (rank: Rank): string => rank === 10 ? "10" : nameOf(rank)[0];
const article = (rank: Rank): string => /^[ae]/.test(word(rank)) ? "an" : "a";
const topped = (rank: Rank): string => `${article(rank)} ${word(rank)}-high`;

/** For each category: how many of the five cards make it, and what they are called. */
const MADE_HANDS: Record<Category, [size: number, name: (ranks: Rank[]) => string]> = {
  "high card": [1, (ranks) => `${word(ranks[0])} high`],
  "pair": [2, (ranks) => `a pair of ${plural(ranks[0])}`],
  "two pairs": [4, (ranks) => `two pairs, ${plural(ranks[0])} and ${plural(ranks[3])}`],
  "three of a kind": [3, (ranks) => `three ${plural(ranks[0])}`],
  "straight": [5, (ranks) => `${topped(ranks[0])} straight`],
  "flush": [5, (ranks) => `a flush, ${ranks.map(letter).join(" ")}`],
  "full house": [5, (ranks) => `a full house, ${plural(ranks[0])} over ${plural(ranks[3])}`],
  "four of a kind": [4, (ranks) => `four ${plural(ranks[0])}`],
  "straight flush": [
    5,
    (ranks) => ranks[0] === ACE ? "a royal flush" : `${topped(ranks[0])} straight flush`,
  ],
  "five of a kind": [5, (ranks) => `five ${plural(ranks[0])}`],
};

export function firstKicker(category: Category): number {
  return MADE_HANDS[category][0];
}

/** The hand without its kickers. */
export function describeMade({ category, ranks }: Ranking): string {
  return MADE_HANDS[category][1](ranks);
}

export function describe(ranking: Ranking, rules: Rules): string {
  const { category, ranks } = ranking;
  if (rules.wins === "low" && category === "high card") {
    return `${article(ranks[0])} ${word(ranks[0])} low, ${ranks.map(letter).join(" ")}`;
  }
  const kickers = ranking.ranks.slice(firstKicker(ranking.category));
  if (kickers.length === 0) return describeMade(ranking);
  const listed = kickers.length === 1
    ? `${article(kickers[0])} ${nameOf(kickers[0]).toLowerCase()}`
    : kickers.map(letter).join(" ");
  return `${describeMade(ranking)}, with ${listed}`;
}

/** A category as a sentence has it: `a flush`, `two pairs`. */
export function withArticle(category: Category): string {
  return /^(high|two|three|four|five) /.test(category) ? category : `a ${category}`;
}
