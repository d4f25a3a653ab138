import { type Card, formatCard, type Rank, rankOf } from "@naipe/cards";
import { fiveCardChoices } from "./_choices.ts";
import { describe } from "./_wording.ts";
import { evaluator } from "./evaluator.ts";
import { type Cards, checkCount, readCards, stockAfter } from "./input.ts";
import { isWild, rankCards, scoreOf } from "./ranking.ts";
import { type Category, type Rules, STANDARD } from "./rules.ts";

/** What all the hands share. */
export interface TableOptions {
  /** Up to five community cards. */
  board?: Cards;
  /** {@linkcode STANDARD} unless given. */
  rules?: Rules;
}

/** The five cards that play. */
export interface BestHand {
  /** The best category that they fit. */
  category: Category;
  /** The cards, in the order in which they break ties. */
  cards: string[];
  /** The rank that each plays as, which for a wild card is not its own. */
  ranks: Rank[];
  /** The hand's own cards that do not play. */
  unused: string[];
  /** Such as `two pairs, eights and sevens, with a 5`. */
  description: string;
  /** Greater is better, under one rule set. Its last five hexadecimal digits are `ranks`. */
  score: number;
}

/**
 * The best five of five to seven cards, counting the board. In Omaha, of four and the board.
 *
 * ```ts
 * import { bestHand, OMAHA } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(bestHand("Jd Ac Ad 7d Qd 4d Td").cards, ["Ad", "Qd", "Jd", "Td", "7d"]);
 *
 * const omaha = bestHand("Kd Kh Ad Ks", { board: "2d 5c Qh Js 8c", rules: OMAHA });
 * assertEquals(omaha.description, "a pair of kings, with Q J 8");
 * ```
 */
export function bestHand(hand: Cards, options: TableOptions = {}): BestHand {
  return bestHands([hand], options)[0];
}

/** Checks that these hands can be dealt together, and finds the best five of each. */
export function bestHands(given: readonly Cards[], options: TableOptions): BestHand[] {
  const { rules = STANDARD } = options;
  const board = readCards(options.board ?? [], rules);
  const hands = given.map((hand) => readCards(hand, rules));
  const { holeCards } = rules;
  checkCount("the board", board, holeCards ? 5 - holeCards.used : 0, 5);
  for (const hand of hands) {
    const least = holeCards?.dealt ?? 5 - board.length;
    const most = holeCards?.dealt ?? 7 - board.length;
    checkCount("the hand", hand, least, most);
  }
  stockAfter([board, ...hands], rules);
  return hands.map((hand) => bestFive(hand, board, rules));
}

function bestFive(hand: Card[], board: Card[], rules: Rules): BestHand {
  const pool = [...hand, ...board];
  const { five } = evaluator(rules);
  let chosen: number[] = [], best = 0;
  for (const at of fiveCardChoices(hand.length, board.length, rules)) {
    const score = five(pool[at[0]], pool[at[1]], pool[at[2]], pool[at[3]], pool[at[4]]);
    if (score > best) [chosen, best] = [at, score];
  }
  const cards = chosen.map((position) => pool[position]);
  const ranking = rankCards(cards, rules);
  return {
    category: ranking.category,
    cards: inOrder(cards, ranking.ranks, rules).map(formatCard),
    ranks: ranking.ranks,
    unused: hand.filter((_, position) => !chosen.includes(position)).map(formatCard),
    description: describe(ranking),
    score: scoreOf(ranking, rules),
  };
}

/** Gives each rank a card of its own, or else a wild one. */
function inOrder(cards: Card[], ranks: Rank[], rules: Rules): Card[] {
  const wilds = cards.filter((card) => isWild(card, rules));
  const naturals = cards.filter((card) => !isWild(card, rules));
  return ranks.map((rank) => {
    const index = naturals.findIndex((card) => rankOf(card) === rank);
    return index < 0 ? wilds.shift()! : naturals.splice(index, 1)[0];
  });
}
