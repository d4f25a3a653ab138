// A hand's slot is a number for its ranks and for whether it has one suit, which is all that its score
// depends on. It is found straight from the cards' spellings: their two bytes, as little-endian numbers.

import { ACE, type Card, card, deck, type Rank, rankOf, suitOf } from "@naipe/cards";
import { spellingsOf } from "../../_poker/fast/spellings.ts";

/** From the two up. No two choices of five have the same sum, and every sum is below `FLUSH`. */
const RANK_KEYS = [0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545];
const FLUSH = 1 << 19, CLUBS = 1 << 20, IS_CARD = 1 << 24;

export const SLOTS = 2 * FLUSH;
/** By spelling: the rank's key, a bit for the suit, and `IS_CARD`. */
export const KEYS: Int32Array = new Int32Array(1 << 16);
/** By spelling: a bit of its own for each card. */
export const BITS: BigInt64Array = new BigInt64Array(1 << 16);
/** By a sum of five rank keys: those ranks, as hexadecimal digits. */
const RANKS = new Map<number, number>();

export function fillTables(): void {
  if (RANKS.size > 0) return;
  for (const each of deck()) {
    for (const spelling of spellingsOf(each)) {
      KEYS[spelling] = RANK_KEYS[rankOf(each) - 2] | CLUBS << suitOf(each) | IS_CARD;
      BITS[spelling] = 1n << BigInt(each);
    }
  }
  addRanks(0, 0, 5, ACE);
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

/** One of the hands that have this slot. */
export function handIn(slot: number): Card[] {
  const ranks = RANKS.get(slot % FLUSH)!;
  return [0, 1, 2, 3, 4].map((i) => card(ranks >> 4 * i & 15, slot < FLUSH ? i % 2 : 0));
}
