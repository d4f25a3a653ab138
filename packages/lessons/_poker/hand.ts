import { type Card, card, deal, deck, type Random, type Rank, rankOf, suitOf } from "@naipe/cards";
import { type Category, evaluator, type Rules } from "@naipe/poker-rules";
import { type Ranking, rankingOf } from "@naipe/solvers/_poker/fast/score";

/** Five cards as they are written, and what they are. */
export interface Hand extends Ranking {
  cards: Card[];
  written: Rank[];
  highFirst: Rank[];
  /** The repeated ranks, and the others, each from the highest. */
  groups: Rank[];
  sides: Rank[];
  /** What it is made of: its category if only repeated ranks counted, a row of ranks, and one suit. */
  byGroups: Category;
  inRow: boolean;
  suited: boolean;
}

export type Pair = Card[][];

/** It reads any five cards, repeated or not. */
export function handReader(rules: Rules): (cards: Card[]) => Hand {
  const whole = scorer(rules, /./);
  const ofGroups = scorer(rules, /card|pair|kind|house/);
  const ofRows = scorer(rules, /card|^straight$/);

  function readInFull(cards: Card[], suited: boolean): Hand {
    const written = cards.map(rankOf);
    const highFirst = written.toSorted((a, b) => b - a);
    const { category, ranks } = whole.ranking(cards);
    return {
      category,
      ranks,
      cards,
      written,
      highFirst,
      groups: [...new Set(highFirst.filter((rank) => isRepeated(rank, highFirst)))],
      sides: highFirst.filter((rank) => !isRepeated(rank, highFirst)),
      byGroups: ofGroups.ranking(cards).category,
      inRow: ofRows.ranking(cards).category === "straight",
      suited,
    };
  }

  // Fitting slips reads millions of hands, but only a few thousand differ in more than their writing.
  const alike = new Map<number, Hand>();
  return (cards) => {
    const suited = cards.every((card) => suitOf(card) === suitOf(cards[0]));
    const key = 2 * whole.score(cards) + Number(suited);
    if (!alike.has(key)) alike.set(key, readInFull(cards, suited));
    return { ...alike.get(key)!, cards, written: cards.map(rankOf) };
  };
}

interface Scorer {
  score(cards: Card[]): number;
  ranking(cards: Card[]): Ranking;
}

/** Ranks a hand as if the only categories were those whose names match. */
function scorer(rules: Rules, names: RegExp): Scorer {
  const categories = rules.categories.filter((category) => names.test(category));
  const some = { ...rules, categories, decks: Infinity };
  const { five } = evaluator(some);
  const score = (cards: Card[]): number => five(cards[0], cards[1], cards[2], cards[3], cards[4]);
  return { score, ranking: (cards) => rankingOf(score(cards), some) };
}

export function deckOf({ lowestRank }: Rules): Card[] {
  return deck().filter((each) => rankOf(each) >= lowestRank);
}

export function isRepeated(rank: Rank, ranks: Rank[]): boolean {
  return ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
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
