import type { Rank } from "@naipe/cards/core";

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
  readonly wildRank?: Rank | undefined;
  /** A hand has `dealt` cards and plays exactly `used` of them. Without it, any five play. */
  readonly holeCards?: { readonly dealt: number; readonly used: number } | undefined;
  /** Which hand takes a pot: the best unless given, the worst, or the best and a low of eight or better, half each. */
  readonly wins?: "high" | "low" | "high-low" | undefined;
  /** The ace is below the two, and has the rank 1. */
  readonly aceLow?: boolean | undefined;
  /** The game has no community cards. */
  readonly noBoard?: boolean | undefined;
  /** Without a board, `odds` deals each hand out to so many cards: seven unless given. */
  readonly handSize?: number | undefined;
}

export const CATEGORIES: readonly Category[] = Object.freeze([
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

/** Omaha with five cards in the hand. */
export const OMAHA_5: Rules = Object.freeze({
  ...STANDARD,
  holeCards: Object.freeze({ dealt: 5, used: 2 }),
});

/** Omaha with six cards in the hand. */
export const OMAHA_6: Rules = Object.freeze({
  ...STANDARD,
  holeCards: Object.freeze({ dealt: 6, used: 2 }),
});

/** The lowest hand wins. The ace is low, and straights and flushes do not count. */
export const RAZZ: Rules = Object.freeze({
  ...STANDARD,
  categories: Object.freeze(CATEGORIES.filter((category) => !/straight|flush/.test(category))),
  wins: "low",
  aceLow: true,
  noBoard: true,
});

/** The worst ordinary hand wins, and the ace is only high. */
export const DEUCE_TO_SEVEN: Rules = Object.freeze({
  ...STANDARD,
  wheel: false,
  wins: "low",
  noBoard: true,
  handSize: 5,
});

/** Omaha, with half of each pot for a low of eight or better. Each half uses exactly two hole cards. */
export const OMAHA_HI_LO: Rules = Object.freeze({ ...OMAHA, wins: "high-low" });

/** The same, with five cards in the hand. */
export const OMAHA_5_HI_LO: Rules = Object.freeze({ ...OMAHA_5, wins: "high-low" });

/** Seven-card stud. */
export const STUD: Rules = Object.freeze({ ...STANDARD, noBoard: true });

/** Seven-card stud, with half of each pot for a low of eight or better. */
export const STUD_HI_LO: Rules = Object.freeze({ ...STUD, wins: "high-low" });

/** How many cards each player holds at the end. */
export function cardsDealt({ holeCards, noBoard, handSize = 7 }: Rules): number {
  return holeCards?.dealt ?? (noBoard ? handSize : 2);
}

/** The rules of the low half of a pot. */
export function lowRules(rules: Rules): Rules {
  return { ...rules, categories: RAZZ.categories, wins: "low", aceLow: true };
}
