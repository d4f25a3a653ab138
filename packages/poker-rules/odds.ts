import { type Card, seededRandom } from "@naipe/cards";
import { choose, everyBoard, everyKindOfBoard, sampleBoards, type Visit } from "./_boards.ts";
import { fiveCardChoices } from "./_choices.ts";
import type { TableOptions } from "./best_hand.ts";
import { CardCountError } from "./errors.ts";
import { evaluator } from "./evaluator.ts";
import { type Cards, checkCount, readCards, stockAfter } from "./input.ts";
import { hasWildCards } from "./ranking.ts";
import { type Rules, STANDARD } from "./rules.ts";

/** The table so far, and how to sample. */
export interface OddsOptions extends TableOptions {
  /** Cards that are known to be out of play. */
  dead?: Cards;
  /** Sample this many boards, even where counting them all would be quick. */
  samples?: number;
  /** The seed for sampling, 1 unless given. */
  seed?: number;
}

/** How one hand fares. */
export interface HandOdds {
  /** The deals that it wins alone. */
  wins: number;
  /** The deals in which it splits the pot. */
  ties: number;
  /** Its share of all the pots, from 0 to 1. */
  equity: number;
}

/** How all the hands fare. */
export interface Odds {
  /** How many complete boards were counted. */
  deals: number;
  /** Whether they were all the possible ones. */
  exact: boolean;
  /** With 95% confidence or more, a sampled share is within this of the true one. 0 if exact. */
  margin: number;
  /** In the order given. */
  hands: HandOdds[];
}

/** Counting is quick up to this many five-card evaluations, which is about a second. */
const EXACT_BUDGET = 80e6;
const DEFAULT_SAMPLES = 100_000;

/**
 * Each hand's chances once the board is dealt out to five cards: exact where that is quick, and
 * otherwise from a seeded sample.
 *
 * ```ts
 * import { odds } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { deals, exact, hands } = odds(["AhKh", "QsQd"], { board: "2h 7h 9c Js" });
 * assertEquals([deals, exact, hands[0].wins], [44, true, 15]);
 * ```
 */
export function odds(hands: readonly Cards[], options: OddsOptions = {}): Odds {
  const { rules = STANDARD, samples, seed = 1 } = options;
  if (hands.length < 2) throw new RangeError("cannot give odds: expected two hands or more");
  if (samples !== undefined && !(Number.isSafeInteger(samples) && samples > 0)) {
    throw new RangeError(`cannot sample ${samples} boards: expected a whole number above 0`);
  }
  const holes = hands.map((hand) => readCards(hand, rules));
  const board = readCards(options.board ?? [], rules);
  const dealt = rules.holeCards?.dealt ?? 2;
  for (const hole of holes) checkCount("the hand", hole, dealt, dealt);
  checkCount("the board", board, 0, 5);

  const endless = rules.decks === Infinity;
  const stock = stockAfter([...holes, board, readCards(options.dead ?? [], rules)], rules);
  const shoe = stock.flatMap((copies, card): Card[] =>
    new Array(endless ? Number(copies === Infinity) : copies).fill(card)
  );
  const missing = 5 - board.length;
  if (shoe.length < missing) {
    throw new CardCountError("the rest of the deck", shoe.length, `${missing} for the board`);
  }

  const { visit, totals } = newTally(holes, rules);
  const choices = rules.holeCards || hasWildCards(rules) || rules.decks > 1
    ? fiveCardChoices(dealt, 5, rules).length
    : 1;
  const boards = endless ? shoe.length ** missing : choose(shoe.length, missing);
  const quick = boards * holes.length * choices <= EXACT_BUDGET;
  const countable = samples === undefined;
  if (countable && missing === 5 && suitsNeedThreeOnBoard(rules)) {
    everyKindOfBoard(holes, shoe, visit);
  } else if (countable && quick) {
    everyBoard(board, shoe, endless, visit);
  } else {
    const count = samples ?? DEFAULT_SAMPLES;
    sampleBoards(board, shoe, { count, random: seededRandom(seed), endless }, visit);
    // No share between 0 and 1 has a standard deviation above a half.
    return { ...totals(), exact: false, margin: 1.96 * 0.5 / Math.sqrt(count) };
  }
  return { ...totals(), exact: true, margin: 0 };
}

function suitsNeedThreeOnBoard(rules: Rules): boolean {
  return rules.decks === 1 && !hasWildCards(rules) && (rules.holeCards?.used ?? 2) <= 2;
}

interface Tally {
  visit: Visit;
  totals(): Pick<Odds, "deals" | "hands">;
}

function newTally(holes: Card[][], rules: Rules): Tally {
  const { best } = evaluator(rules);
  const hands = holes.map((hole) => Int32Array.from(hole));
  const scores = new Int32Array(hands.length);
  /** For each hand, the deals in which it is one of 1, 2, 3… winners. */
  const won = hands.map(() => new Float64Array(hands.length + 1));
  let deals = 0;

  function visit(board: Int32Array, weight: number): void {
    let top = 0, winners = 0;
    for (let i = 0; i < hands.length; i++) top = Math.max(top, scores[i] = best(hands[i], board));
    for (let i = 0; i < hands.length; i++) winners += Number(scores[i] === top);
    for (let i = 0; i < hands.length; i++) if (scores[i] === top) won[i][winners] += weight;
    deals += weight;
  }

  const oddsOf = (counts: Float64Array): HandOdds => ({
    wins: counts[1],
    ties: counts.slice(2).reduce((sum, count) => sum + count),
    equity: counts.reduce((sum, count, winners) => sum + count / winners) / deals,
  });
  return { visit, totals: () => ({ deals, hands: won.map(oddsOf) }) };
}
