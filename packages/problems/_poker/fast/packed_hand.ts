import type { Card } from "@naipe/cards";
import type { Evaluator } from "@naipe/poker-rules";

/** Five cards of six bits each, the first lowest. */
type PackedHand = number;

export function pack([a, b, c, d, e]: Card[]): PackedHand {
  return a | b << 6 | c << 12 | d << 18 | e << 24;
}

export function unpack(hand: PackedHand): Card[] {
  return [0, 6, 12, 18, 24].map((shift) => hand >> shift & 63);
}

export function scoreHands(
  five: Evaluator["five"],
  hands: Int32Array,
  scores: Int32Array | Uint32Array,
  count: number,
): void {
  for (let i = 0; i < count; i++) {
    const hand = hands[i];
    scores[i] = five(hand & 63, hand >> 6 & 63, hand >> 12 & 63, hand >> 18 & 63, hand >> 24);
  }
}

/** In octal, a card is two digits. */
const ONE_IN_EACH = 0o0101010101, TOP_OF_EACH = 0o4040404040, RANKS = 0o7474747474;

/** Each card moves down one place, and the first goes last. */
const turn = (hand: PackedHand): PackedHand => hand >> 6 | (hand & 63) << 24;

/** Sets a bit of `TOP_OF_EACH` if the hands have equal cards in some place, as a zero must borrow. */
const clash = (a: PackedHand, b: PackedHand): number => (a ^ b) - ONE_IN_EACH & ~(a ^ b);

/** Compares all 45 pairs of the ten cards, five at a time. */
export function repeatsACard(a: PackedHand, b: PackedHand): boolean {
  const a1 = turn(a), a2 = turn(a1), b1 = turn(b), b2 = turn(b1);
  const within = clash(a, a1) | clash(a, a2) | clash(b, b1) | clash(b, b2);
  const across = clash(a, b) | clash(a, b1) | clash(a, b2) | clash(a1, b) | clash(a2, b);
  return ((within | across) & TOP_OF_EACH) !== 0;
}

export function isOneRank(hand: PackedHand): boolean {
  return ((hand ^ turn(hand)) & RANKS) === 0;
}
