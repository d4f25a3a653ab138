import type { Card } from "@naipe/cards/core";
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
