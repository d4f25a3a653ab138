// The ways to complete a board. Each function calls `visit` with one reused array.

import { type Card, suitOf } from "@naipe/cards";

const RANKS = 13;

/** `weight` is how many real boards this one stands for. */
export type Visit = (board: Int32Array, weight: number) => void;

export function choose(n: number, k: number): number {
  return k === 0 ? 1 : choose(n - 1, k - 1) * n / k;
}

/**
 * Every way to bring `known` up to `size` cards. An `endless` shoe never runs out of a card, and its
 * draws are equally likely only in dealt order.
 */
export function everyDraw(
  known: Card[],
  size: number,
  shoe: Card[],
  endless: boolean,
  visit: Visit,
): void {
  const cards = new Int32Array(size);
  cards.set(known);
  function extend(count: number, from: number): void {
    if (count === size) return visit(cards, 1);
    for (let i = from; i < shoe.length; i++) {
      cards[count] = shoe[i];
      extend(count + 1, endless ? 0 : i + 1);
    }
  }
  extend(known.length, 0);
}

/** The sets of board positions, as bit masks, that could make a flush in `suit` with some hand. */
function flushDraws(suit: number, holes: Card[][]): number[] {
  const held = Math.max(
    ...holes.map((hole) => hole.filter((card) => suitOf(card) === suit).length),
  );
  const size = (mask: number): number => mask && (mask & 1) + size(mask >> 1);
  return [...Array(32).keys()].filter((mask) => size(mask) >= 5 - Math.min(held, 2));
}

/**
 * Every five-card board from one deck, in far fewer visits. With two hole cards in
 * play and nothing wild, a suit matters only when the board has three of it or more. So boards are
 * alike when they have the same ranks and the same cards of that suit, and one can stand for all.
 */
export function everyKindOfBoard(holes: Card[][], shoe: Card[], visit: Visit): void {
  const draws = [0, 1, 2, 3].map((suit) => flushDraws(suit, holes));
  const inShoe = new Uint8Array(4 * RANKS);
  const leftOfRank = new Uint8Array(RANKS);
  for (const card of shoe) {
    inShoe[card] = 1;
    leftOfRank[card >> 2]++;
  }
  const ranks = new Int32Array(5);
  const board = new Int32Array(5);

  /** Boards with these ranks that hold `suit` at exactly the `suited` positions. */
  function ways(suit: number, suited: number): number {
    let ordered = 1, orders = 1;
    for (let i = 0, others = 0; i < 5; i++) {
      const repeats = i > 0 && ranks[i] === ranks[i - 1];
      const ofSuit = suited ? inShoe[4 * ranks[i] + suit] : 0;
      if (!repeats) others = 0;
      if (suited >> i & 1) {
        // The suited card is the first of its rank, so that no board is counted twice.
        if (repeats || !ofSuit) return 0;
      } else {
        ordered *= leftOfRank[ranks[i]] - ofSuit - others;
        orders *= ++others;
      }
    }
    return ordered / orders;
  }

  function visitSuits(): void {
    let unsuited = ways(0, 0);
    for (let suit = 0; suit < 4; suit++) {
      for (const suited of draws[suit]) {
        const weight = ways(suit, suited);
        if (weight === 0) continue;
        for (let i = 0; i < 5; i++) board[i] = 4 * ranks[i] + (suited >> i & 1 ? suit : suit ^ 1);
        visit(board, weight);
        unsuited -= weight;
      }
    }
    for (let i = 0; i < 5; i++) board[i] = 4 * ranks[i] + i % 4;
    if (unsuited > 0) visit(board, unsuited);
  }

  function extend(size: number, lowest: number): void {
    if (size === 5) return visitSuits();
    for (let rank = lowest; rank < RANKS; rank++) {
      ranks[size] = rank;
      extend(size + 1, rank);
    }
  }
  extend(0, 0);
}
