// Suits aside, a hand is a multiset of ranks, and there are few of those: 6,188 of five cards.
// This file numbers them without sorting the hand, and knows no rules.
//
// A hand's key is the sum of its cards' keys. Each half of it counts the cards of six ranks, a
// base-6 digit for each: threes to eights in the low half, nines to aces in the high half. Twos
// add nothing, since they are whatever the hand's size leaves over. Then
//
//     index = starts[key & 0xffff] + places[key >>> 16]
//
// `places` numbers the high halves, those with fewer cards first, and `starts` gives each low half
// a stretch just long enough for the high halves that still fit in the hand.

import { deck, rankOf } from "@naipe/cards/core";

const BASE = 6;
const RANKS_IN_HALF = 6;

export const RANK_KEYS: Int32Array = Int32Array.from(deck(), (card) => {
  const digit = rankOf(card) - 3;
  if (digit < 0) return 0;
  return digit < RANKS_IN_HALF ? BASE ** digit : BASE ** (digit - RANKS_IN_HALF) << 16;
});

interface RankIndex {
  starts: Uint16Array;
  places: Uint16Array;
  /** Every index is below this. */
  count: number;
}

const indexes: RankIndex[] = [];

/** For hands of `size` cards with at most five of a rank. Built on first use. */
export function rankIndex(size: number): RankIndex {
  return indexes[size] ??= newIndex(size);
}

function newIndex(size: number): RankIndex {
  const starts = new Uint16Array(BASE ** RANKS_IN_HALF);
  const places = new Uint16Array(BASE ** RANKS_IN_HALF);
  const halvesUpTo: number[] = [];
  let place = 0, count = 0;
  for (let cards = 0; cards <= size; cards++) {
    eachHalf(cards, RANKS_IN_HALF, 0, (half) => places[half] = place++);
    halvesUpTo[cards] = place;
  }
  for (let cards = 0; cards <= size; cards++) {
    eachHalf(cards, RANKS_IN_HALF, 0, (half) => {
      starts[half] = count;
      count += halvesUpTo[size - cards];
    });
  }
  return { starts, places, count };
}

/** Every way to extend `half` by so many digits that they add up to `cards`. */
function eachHalf(
  cards: number,
  digits: number,
  half: number,
  visit: (half: number) => void,
): void {
  if (digits === 0) return cards === 0 ? visit(half) : undefined;
  for (let digit = 0; digit <= cards && digit < BASE; digit++) {
    eachHalf(cards - digit, digits - 1, half * BASE + digit, visit);
  }
}
