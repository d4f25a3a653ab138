/** A French card: 0 to 51, as `4 * (rank - 2) + suit`, or {@linkcode JOKER}. */
export type Card = number;

/** 2 to 10, then 11 for the jack, 12 the queen, 13 the king and 14 the ace. */
export type Rank = number;

/** 0 for clubs, 1 diamonds, 2 hearts and 3 spades. */
export type Suit = number;

/** The highest rank. */
export const ACE: Rank = 14;

/** The card with no rank or suit of its own. */
export const JOKER: Card = 52;

/** The card of this rank and suit. */
export function card(rank: Rank, suit: Suit): Card {
  return 4 * (rank - 2) + suit;
}

/** The rank of any card but the joker. */
export function rankOf(card: Card): Rank {
  return (card >> 2) + 2;
}

/** The suit of any card but the joker. */
export function suitOf(card: Card): Suit {
  return card & 3;
}

/** A new deck of 52 cards, from the two of clubs to the ace of spades. */
export function deck(): Card[] {
  return Array.from({ length: 52 }, (_, card) => card);
}
