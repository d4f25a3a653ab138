import type { Rank } from "@naipe/cards";

/** A kind of hand. */
export type Category =
  | "high card"
  | "pair"
  | "two pairs"
  | "three of a kind"
  | "straight"
  | "flush"
  | "full house"
  | "four of a kind"
  | "straight flush"
  | "five of a kind";

/** A kind of poker. Spread one to vary it: `{ ...STANDARD, jokers: 2 }`. */
export interface Rules {
  /** The categories that count, weakest first. A hand is of the best one that it fits. */
  readonly categories: readonly Category[];
  /** The deck runs from this rank to the ace. */
  readonly lowestRank: Rank;
  /** Whether the ace may also start the lowest straight, as in A-2-3-4-5. */
  readonly wheel: boolean;
  /** How often a card may appear. May be `Infinity`. */
  readonly decks: number;
  /** How many jokers there are in all. They are wild. */
  readonly jokers: number;
  /** Every card of this rank is wild. */
  readonly wildRank?: Rank;
  /** A hand has `dealt` cards and plays exactly `used` of them. Without it, any five play. */
  readonly holeCards?: { readonly dealt: number; readonly used: number };
}

const CATEGORIES: readonly Category[] = Object.freeze([
  "high card",
  "pair",
  "two pairs",
  "three of a kind",
  "straight",
  "flush",
  "full house",
  "four of a kind",
  "straight flush",
  "five of a kind",
]);

/** One deck, and A-2-3-4-5 is a straight: hold'em, stud and draw. */
export const STANDARD: Rules = Object.freeze({
  categories: CATEGORIES,
  lowestRank: 2,
  wheel: true,
  decks: 1,
  jokers: 0,
});

/** Four cards in the hand. Exactly two of them play, with three from the board. */
export const OMAHA: Rules = Object.freeze({
  ...STANDARD,
  holeCards: Object.freeze({ dealt: 4, used: 2 }),
});

/** Six to ace. A-6-7-8-9 is a straight, and a flush beats a full house. */
export const SHORT_DECK: Rules = Object.freeze({
  ...STANDARD,
  lowestRank: 6,
  categories: Object.freeze(CATEGORIES.toSpliced(5, 2, "full house", "flush")),
});

/** Jutge.org's "Póker": any number of decks, so five of a kind and flushes that hold pairs. */
export const POKER_RACE: Rules = Object.freeze({ ...STANDARD, decks: Infinity });

/** The Coding Dojo's "Poker Hands": the ace is only high, and there is no five of a kind. */
export const POKER_HANDS: Rules = Object.freeze({
  ...STANDARD,
  wheel: false,
  categories: Object.freeze(CATEGORIES.slice(0, -1)),
});
