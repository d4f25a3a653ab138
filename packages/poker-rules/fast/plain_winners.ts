// The winners of a deal that is plainly written and plainly legal. Any other is left to the checks.

import { DECLINED, MOST_CARDS, readPlainCards } from "./plain_cards.ts";

/** What it needs of a rule set, and of its evaluator. */
interface Game {
  holeCards?: { dealt: number; used: number } | undefined;
  lowestRank: number;
  decks: number;
}

interface Scoring {
  five(...cards: number[]): number;
  seven(...cards: number[]): number;
  best(hand: Int32Array, board: Int32Array): number;
}

/** The board, and then one hand. */
const POOL = /* @__PURE__ */ new Int32Array(MOST_CARDS);

export function plainWinners(
  hands: readonly unknown[],
  board: unknown,
  rules: Game,
  { five, seven, best }: Scoring,
): number[] | undefined {
  const { holeCards, lowestRank, decks } = rules;
  const boardSize = board === undefined ? 0 : readPlainCards(board, POOL, 0);
  if (boardSize < (holeCards ? 5 - holeCards.used : 0) || boardSize > 5) return undefined;
  const fewest = holeCards ? boardSize + holeCards.dealt : 5;
  const most = holeCards ? fewest : 7;

  // A bit for each card that is dealt, in two halves.
  let low = 0, high = 0, repeated = 0;
  let top = 0, first = DECLINED, tied: number[] | undefined;
  for (let seat = 0, unseen = 0; seat < hands.length; seat++) {
    if (hands[seat] === null) continue;
    const size = readPlainCards(hands[seat], POOL, boardSize);
    if (size === DECLINED || size < fewest || size > most) return undefined;
    for (; unseen < size; unseen++) {
      const card = POOL[unseen];
      if (card < 4 * (lowestRank - 2)) return undefined;
      // With no branch, which would be mispredicted.
      const highBit = card >> 5 << card, lowBit = 1 << card ^ highBit;
      repeated |= low & lowBit | high & highBit;
      low |= lowBit;
      high |= highBit;
    }
    if (repeated && decks !== Infinity) return undefined;
    unseen = boardSize;

    const score = holeCards || size === 6
      ? best(POOL.slice(boardSize, size), POOL.slice(0, boardSize))
      : size === 7
      ? seven(POOL[0], POOL[1], POOL[2], POOL[3], POOL[4], POOL[5], POOL[6])
      : five(POOL[0], POOL[1], POOL[2], POOL[3], POOL[4]);
    if (score > top) {
      top = score;
      first = seat;
      tied = undefined;
    } else if (score === top) (tied ??= [first]).push(seat);
  }
  return first === DECLINED ? undefined : tied ?? [first];
}
