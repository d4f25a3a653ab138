// A hand's slot is a number for its ranks and for whether it has one suit, which is all that its score
// depends on. It is found straight from the cards' spellings: their two bytes, as little-endian numbers.

import { ACE, type Card, card, deck, type Rank, rankOf, suitOf } from "@naipe/cards/core";
import type { Evaluator } from "@naipe/poker-rules";
import { spellingsOf } from "../../_poker/fast/spellings.ts";

/** From the two up. No two choices of five have the same sum, and every sum is below `FLUSH`. */
const RANK_KEYS = [0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545];
const FLUSH = 1 << 19, CLUBS = 1 << 20, IS_CARD = 1 << 24;

export const SLOTS = 2 * FLUSH;
/** By spelling: the rank's key, a bit for the suit, and `IS_CARD`. */
export const KEYS: Int32Array = new Int32Array(1 << 16);
/** By spelling: each card has a bit of its own, in one of these two. */
export const LOW: Int32Array = new Int32Array(1 << 16), HIGH: Int32Array = new Int32Array(1 << 16);
/** By a sum of five rank keys: those ranks, as hexadecimal digits. */
const RANKS = new Map<number, number>();

let filledFrom: Rank | undefined;

/** A card below the lowest rank is left to the scanner, which says what is wrong with it. */
export function fillTables(lowestRank: Rank = 2): void {
  if (filledFrom === lowestRank) return;
  filledFrom = lowestRank;
  for (const each of deck()) {
    for (const spelling of spellingsOf(each)) {
      KEYS[spelling] = rankOf(each) < lowestRank
        ? 0
        : RANK_KEYS[rankOf(each) - 2] | CLUBS << suitOf(each) | IS_CARD;
      (each < 26 ? LOW : HIGH)[spelling] = 1 << each % 26;
    }
  }
  if (RANKS.size === 0) addRanks(0, 0, 5, ACE);
}

/** Notes each way to add so many more ranks, none above `highest`. */
function addRanks(sum: number, ranks: number, more: number, highest: Rank): void {
  for (let rank = 2; rank <= highest; rank++) {
    if (more > 1) addRanks(sum + RANK_KEYS[rank - 2], ranks << 4 | rank, more - 1, rank);
    else RANKS.set(sum + RANK_KEYS[rank - 2], ranks << 4 | rank);
  }
}

/** The slot of five keys, or -1 if one is no card's. */
export function slotOf(a: number, b: number, c: number, d: number, e: number): number {
  const shared = a & b & c & d & e;
  if (shared < IS_CARD) return -1;
  return a + b + c + d + e & FLUSH - 1 | (shared >= IS_CARD + CLUBS ? FLUSH : 0);
}

export function isOneRank(slot: number): boolean {
  const sum = slot % FLUSH;
  return sum % 5 === 0 && RANK_KEYS.includes(sum / 5);
}

/** The score of the hands that have this slot. */
export function scoreIn(slot: number, five: Evaluator["five"]): number {
  const ranks = RANKS.get(slot % FLUSH)!;
  const nth = (n: number): Card => card(ranks >> 4 * n & 15, slot < FLUSH ? n % 2 : 0);
  return five(nth(0), nth(1), nth(2), nth(3), nth(4));
}
