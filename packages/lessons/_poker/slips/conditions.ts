// The kinds of hand that a careless test misses, or lets through.

import { ACE, type Card, type Rank, rankOf, suitOf } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import { howMany, times } from "@naipe/tutor/exercise/lists";
import { wheelAndWraps } from "../aimed_pairs.ts";
import type { Hand } from "../hand.ts";
import { PARTS } from "../parts.ts";
import { slipFacts } from "../phrases/mod.ts";

export interface Condition {
  /** Completes "when…". */
  words: Fact;
  holds(hand: Hand): boolean;
  /** It is about the order in which the cards are written. */
  byWriting?: boolean;
}

const PLACES = [0, 1, 2, 3, 4];
const RANKS = times(13, (i) => ACE - i);

const spells = ({ highFirst }: Hand, ranks: Rank[]): boolean =>
  ranks.every((rank, i) => rank === highFirst[i]);
const sidesAbove = ({ sides, groups }: Hand): number =>
  howMany(sides, (side) => side > groups.at(-1)!);
const sidesBelow = ({ sides, groups }: Hand): number => howMany(sides, (side) => side < groups[0]);
const cardAt = (place: number): Fact => slipFacts.part(PARTS["high card"][place]);

/** Where the one card is written that keeps a hand from being of one suit, or else -1. */
function oddSuit({ cards }: Hand): number {
  const usual = suitOf(suitOf(cards[0]) === suitOf(cards[1]) ? cards[0] : cards[2]);
  const odd = (card: Card): boolean => suitOf(card) !== usual;
  return howMany(cards, odd) === 1 ? cards.findIndex(odd) : -1;
}

export function isWheel(lowestRank: Rank): Condition {
  const [wheel] = wheelAndWraps(lowestRank);
  return { words: slipFacts.isWheel(lowestRank), holds: (hand) => spells(hand, wheel) };
}

export function wraps(lowestRank: Rank): Condition {
  const [, ...rows] = wheelAndWraps(lowestRank);
  return {
    words: slipFacts.wraps(lowestRank),
    holds: (hand) => rows.some((ranks) => spells(hand, ranks)),
  };
}

export const HAS_GROUP: Condition = {
  words: slipFacts.hasGroup(),
  holds: ({ groups }) => groups.length > 0,
};

export const IS_SUITED: Condition = { words: slipFacts.isSuited(), holds: ({ suited }) => suited };

export const HOLDS_RANK: Condition[] = RANKS.map((rank) => ({
  words: slipFacts.holdsRank(rank),
  holds: ({ ranks }) => ranks.includes(rank),
}));

export const OF_GROUPS: Condition[] = [
  { words: slipFacts.groupAbove(), holds: (hand) => sidesAbove(hand) === 0 },
  { words: slipFacts.groupBelow(), holds: (hand) => sidesBelow(hand) === 0 },
  { words: slipFacts.groupBetween(), holds: (hand) => sidesAbove(hand) * sidesBelow(hand) > 0 },
  ...[1, 2].map((count): Condition => ({
    words: slipFacts.sidesAbove(count),
    holds: (hand) => sidesAbove(hand) === count,
  })),
];

export const OF_FULL_HOUSES: Condition[] = [true, false].map((higher) => ({
  words: slipFacts.threeOverPair(higher),
  holds: ({ ranks }) => ranks[0] > ranks[4] === higher,
}));

export const OF_ROWS: Condition[] = [
  ...RANKS.slice(0, 9).map((rank): Condition => ({
    words: slipFacts.toppedBy(rank),
    holds: ({ ranks }) => ranks[0] === rank,
  })),
  ...HOLDS_RANK,
  { words: slipFacts.holdsLetter(), holds: ({ ranks }) => ranks[0] >= 10 },
  ...[1, -1].map((sign): Condition => ({
    words: slipFacts.unsorted(sign > 0),
    holds: ({ cards }) =>
      cards.some((card, i) => sign * (rankOf(card) - rankOf(cards[i - 1] ?? card)) < 0),
    byWriting: true,
  })),
];

export const OF_SUITS: Condition[] = [..."♣♦♥♠"].map((symbol, suit) => ({
  words: slipFacts.ofSuit(symbol),
  holds: ({ cards }) => suitOf(cards[0]) === suit,
}));

const stepsDown = ({ highFirst }: Hand): number[] =>
  highFirst.slice(1).map((rank, i) => highFirst[i] - rank);

export const NEARLY_IN_ROW: Condition[] = [
  { words: slipFacts.spansFour(), holds: ({ highFirst }) => highFirst[0] - highFirst[4] === 4 },
  ...PLACES.slice(0, 4).flatMap((place) =>
    [0, 1].map((least): Condition => ({
      words: slipFacts.onlyGap(cardAt(place), cardAt(place + 1)),
      holds: (hand) => stepsDown(hand).every((step, i) => i === place ? step >= least : step === 1),
    }))
  ),
  {
    words: slipFacts.fourInRow(),
    holds: (hand) => stepsDown(hand).filter(Boolean).join(" ").match(/\b1 1 1\b/) !== null,
  },
  { words: slipFacts.noGap(), holds: (hand) => stepsDown(hand).every((step) => step <= 1) },
];

export const NEARLY_SUITED: Condition[] = [
  { words: slipFacts.fourSuited(), holds: (hand) => oddSuit(hand) >= 0 },
  ...PLACES.map((place): Condition => ({
    words: slipFacts.oddSuitSorted(cardAt(place)),
    holds: (hand) =>
      oddSuit(hand) >= 0 && rankOf(hand.cards[oddSuit(hand)]) === hand.highFirst[place],
  })),
  ...PLACES.map((place): Condition => ({
    words: slipFacts.oddSuitWritten(place + 1),
    holds: (hand) => oddSuit(hand) === place,
    byWriting: true,
  })),
];
