import { type Card, formatCard, type Rank, rankOf } from "@naipe/cards/core";
import { fiveCardChoices, subsets } from "./_choices.ts";
import { describe as describeRanking } from "./_wording.ts";
import { type Evaluator, evaluator } from "./evaluator.ts";
import { type Cards, checkCount, checkOptions, checkStock, readCards } from "./input.ts";
import { isWild, playingRank, rankCards, type Ranking, scoreOf } from "./ranking.ts";
import { type Category, type Rules, STANDARD } from "./rules.ts";

/** What all the hands share. */
export interface TableOptions {
  /** Up to five community cards. */
  board?: Cards | undefined;
  /** Cards that are known to be out of play. */
  dead?: Cards | undefined;
  /** {@linkcode STANDARD} unless given. */
  rules?: Rules | undefined;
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
  /** Greater is better, under one rule set. Unless the lowest wins, its last five hexadecimal digits are `ranks`. */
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

/** The best five of each of these hands. */
export function bestHands(given: readonly Cards[], options: TableOptions): BestHand[] {
  const { hands, board } = readDeal(given, options);
  return hands.map((hand) => bestFive(hand, board, options.rules ?? STANDARD));
}

/** Checks that these hands can be dealt together. */
export function readDeal(
  given: readonly Cards[],
  options: TableOptions,
): { hands: Card[][]; board: Card[] } {
  checkOptions(options);
  const { rules = STANDARD } = options;
  const board = readCards(options.board ?? [], rules, "the board");
  const hands = given.map((hand) => readCards(hand, rules));
  const { holeCards } = rules;
  checkCount("the board", board, holeCards ? 5 - holeCards.used : 0, 5);
  for (const hand of hands) {
    const least = holeCards?.dealt ?? 5 - board.length;
    const most = holeCards?.dealt ?? 7 - board.length;
    checkCount("the hand", hand, least, most);
  }
  checkStock(board.concat(...hands, deadIn(options)), rules);
  return { hands, board };
}

export function deadIn({ dead, rules = STANDARD }: TableOptions): Card[] {
  return dead === undefined ? [] : readCards(dead, rules, "the dead cards");
}

/**
 * Words for a hand at any point of a deal: of one to four cards, or the best five of more.
 *
 * ```ts
 * import { describe } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(describe("As Ah"), "a pair of aces");
 * assertEquals(describe("As Ks", { board: "Qs Js Ts" }), "a royal flush");
 * ```
 */
export function describe(hand: Cards, options: TableOptions = {}): string {
  checkOptions(options);
  const { rules = STANDARD } = options,
    own = readCards(hand, rules),
    board = readCards(options.board ?? [], rules, "the board");
  // Before the flop, only so many cards of an Omaha hand can count.
  const used = Math.min(own.length, rules.holeCards?.used ?? 5);
  if (used + board.length >= 5) return bestHand(own, options).description;
  checkCount("the hand", own, 1, rules.holeCards?.dealt ?? 4);
  checkStock([...own, ...board, ...deadIn(options)], rules);
  const rankings = subsets(0, own.length, used).map((places) =>
    rankCards([...places.map((place) => own[place]), ...board], rules)
  );
  return describeRanking(
    rankings.reduce((a, b) => scoreOf(b, rules) > scoreOf(a, rules) ? b : a),
    rules,
  );
}

const WILD = 0, TAKEN = -1;

/** Hands with one score have one ranking, so each is worked out and worded once. */
const known = new WeakMap<Evaluator, Map<number, Ranking & { description: string }>>();

function bestFive(hand: Card[], board: Card[], rules: Rules): BestHand {
  const pool = board.length > 0 ? hand.concat(board) : hand,
    scoring = evaluator(rules),
    { five } = scoring;
  let chosen: number[] = [], score = 0;
  for (const at of fiveCardChoices(hand.length, board.length, rules)) {
    const each = five(pool[at[0]], pool[at[1]], pool[at[2]], pool[at[3]], pool[at[4]]);
    if (each <= score) continue;
    chosen = at;
    score = each;
  }
  const cards = chosen.map((position) => pool[position]);
  const rankings = known.get(scoring) ?? known.set(scoring, new Map()).get(scoring)!;
  if (!rankings.has(score)) {
    const ranking = rankCards(cards, rules);
    rankings.set(score, { ...ranking, description: describeRanking(ranking, rules) });
  }
  const { category, ranks, description } = rankings.get(score)!;
  return {
    category,
    cards: inOrder(cards, ranks, rules),
    ranks: ranks.slice(),
    unused: hand.filter((_, position) => !chosen.includes(position)).map(formatCard),
    description,
    score,
  };
}

/** Gives each rank a card of its own, or else a wild one. */
function inOrder(cards: Card[], ranks: Rank[], rules: Rules): string[] {
  const own = cards.map((card) => isWild(card, rules) ? WILD : playingRank(rankOf(card), rules));
  return ranks.map((rank) => {
    const index = own.includes(rank) ? own.indexOf(rank) : own.indexOf(WILD);
    own[index] = TAKEN;
    return formatCard(cards[index]);
  });
}
