import { type Card, card, deal, type Random, type Rank, rankOf, suitOf } from "@naipe/cards";
import { evaluator, type Rules } from "@naipe/poker-rules/hands";
import { type Ranking, rankingOf } from "./fast/score.ts";

/** Five cards as they are written, and what they are. */
export interface Hand extends Ranking {
  cards: Card[];
  score: number;
  /** The category's place, from the weakest. */
  level: number;
  highFirst: Rank[];
  /** The repeated ranks and then the others, in the order in which they break ties. */
  groups: Rank[];
  sides: Rank[];
}

export type Pair = [Hand, Hand];

export function handOf(cards: Card[], rules: Rules): Hand {
  const score = evaluator(rules).five(cards[0], cards[1], cards[2], cards[3], cards[4]);
  const { category, ranks } = rankingOf(score, rules);
  const repeated = (rank: Rank): boolean => ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
  return {
    category,
    ranks,
    cards,
    score,
    level: rules.categories.indexOf(category),
    highFirst: ranks.toSorted((a, b) => b - a),
    groups: [...new Set(ranks.filter(repeated))],
    sides: ranks.filter((rank) => !repeated(rank)),
  };
}

export function canMeet(a: Card[], b: Card[], rules: Rules): boolean {
  return rules.decks > 1 || !a.some((card) => b.includes(card));
}

export const falling = (cards: Card[]): Card[] => cards.toSorted((a, b) => rankOf(b) - rankOf(a));
export const rising = (cards: Card[]): Card[] => falling(cards).reverse();
export const mixed = (cards: Card[], random: Random): Card[] => deal([...cards], 5, random);

/** The same cards in other suits: equal suits stay equal. */
export function resuited(hands: Card[][], random: Random): Card[][] {
  const suits = deal([0, 1, 2, 3], 4, random);
  return hands.map((cards) => cards.map((each) => card(rankOf(each), suits[suitOf(each)])));
}
