import { deck, type Rank, rankOf } from "@naipe/cards/core";
import { spellingsOf } from "../../_poker/fast/spellings.ts";

// Bytes are read four at a time, as little-endian numbers.
const THIRD_BYTE = 0xff0000, THIRD_IS_SPACE = 0x200000;
const TEN = 0x3031;
const LETTER_T = 0x54;

/** The card that two bytes spell, or -1, which makes any hand that it is packed into negative. */
const SPELLED = new Int8Array(1 << 16).fill(-1);
let spelledFrom: Rank | undefined;

/** A card below the lowest rank is left to the scanner, which says what is wrong with it. */
export function spellCardsFrom(lowestRank: Rank): void {
  if (spelledFrom === lowestRank) return;
  spelledFrom = lowestRank;
  for (const card of deck()) {
    for (const spelling of spellingsOf(card)) {
      SPELLED[spelling] = rankOf(card) < lowestRank ? -1 : card;
    }
  }
}

/**
 * Packs five ASCII cards with one space between them into `hands[index]`. Returns the position
 * after the last, or -1 if the bytes at `at` are anything else.
 */
export function readCleanHand(
  view: DataView,
  at: number,
  hands: Int32Array,
  index: number,
): number {
  const a = view.getInt32(at, true), b = view.getInt32(at + 3, true);
  const c = view.getInt32(at + 6, true), d = view.getInt32(at + 9, true);
  const hand = SPELLED[a & 0xffff] | SPELLED[b & 0xffff] << 6 | SPELLED[c & 0xffff] << 12 |
    SPELLED[d & 0xffff] << 18 | SPELLED[view.getUint16(at + 12, true)] << 24;
  const spaced = ((a ^ b | a ^ c | a ^ d | a ^ THIRD_IS_SPACE) & THIRD_BYTE) === 0;
  hands[index] = hand;
  return hand >= 0 && spaced ? at + 14 : readWithTens(view, at, hands, index);
}

/** A ten written `10` moves the cards after it, so these are read one by one. */
function readWithTens(view: DataView, at: number, hands: Int32Array, index: number): number {
  for (let shift = 0, hand = 0;; shift += 6, at += 3) {
    let word = view.getInt32(at, true);
    if ((word & 0xffff) === TEN) {
      word = word >> 8 & ~0xff | LETTER_T;
      at++;
    }
    hand |= SPELLED[word & 0xffff] << shift;
    if (hand < 0) return -1;
    if (shift === 24) {
      hands[index] = hand;
      return at + 2;
    }
    if ((word & THIRD_BYTE) !== THIRD_IS_SPACE) return -1;
  }
}
