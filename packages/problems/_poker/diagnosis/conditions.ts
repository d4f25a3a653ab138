// The vocabulary in which a set of misread hands is described.

import { ACE, type Card, pick, type Rank, rankOf, suitOf } from "@naipe/cards";
import { howMany, sample } from "@naipe/exercise/diagnosis";
import { type Fact, joined } from "@naipe/language/facts";
import { WHEEL_AND_WRAPS } from "../aimed_pairs.ts";
import { falling, type Hand, handOf, rising } from "../hand.ts";
import { dealShapes, type Shape, shapeOf } from "../ladder.ts";
import { landmarks, nearMisses } from "../near_misses.ts";
import type { Examination } from "./examination.ts";
import type { Part } from "./phrases/en.ts";
import { slipFacts } from "./phrases/mod.ts";

export interface Condition {
  /** Completes "the program takes this for that…". */
  words: Fact;
  holds(hand: Hand): boolean;
  about?: "wheel" | "wrap" | "suits" | "writing";
}

const PLACES = [0, 1, 2, 3, 4];
const RANKS = Array.from({ length: 13 }, (_, i) => ACE - i);

export const isSuited = ({ cards }: Hand): boolean =>
  cards.every((card) => suitOf(card) === suitOf(cards[0]));
const spells = ({ highFirst }: Hand, ranks: Rank[]): boolean =>
  ranks.every((rank, i) => rank === highFirst[i]);
const isSorted = ({ cards }: Hand, sign: number): boolean =>
  cards.every((card, i) => i === 0 || sign * (rankOf(card) - rankOf(cards[i - 1])) >= 0);
const above = ({ sides, groups }: Hand): number =>
  groups.length > 0 && sides.length > 0 ? howMany(sides, (side) => side > groups.at(-1)!) : NaN;
const below = ({ sides, groups }: Hand): number =>
  groups.length > 0 && sides.length > 0 ? howMany(sides, (side) => side < groups[0]) : NaN;

/** Where the one card is written that keeps a hand from being of one suit, or else -1. */
function oddSuit({ cards }: Hand): number {
  const usual = suitOf(suitOf(cards[0]) === suitOf(cards[1]) ? cards[0] : cards[2]);
  const odd = (card: Card): boolean => suitOf(card) !== usual;
  return howMany(cards, odd) === 1 ? cards.findIndex(odd) : -1;
}

function onlyGap({ highFirst }: Hand, place: number): boolean {
  return [0, 1, 2, 3].every((i) => (highFirst[i] - highFirst[i + 1] === 1) !== (i === place));
}

export const ALWAYS: Condition = { words: joined``, holds: () => true };

/** The plainest first: of two that fit equally, the earlier is said. */
export const CONDITIONS: Condition[] = [
  ALWAYS,
  { words: slipFacts.isWheel(), holds: (hand) => spells(hand, WHEEL_AND_WRAPS[0]), about: "wheel" },
  {
    words: slipFacts.wraps(),
    holds: (hand) => WHEEL_AND_WRAPS.slice(1).some((ranks) => spells(hand, ranks)),
    about: "wrap",
  },
  { words: slipFacts.spansFour(), holds: ({ highFirst }) => highFirst[0] - highFirst[4] === 4 },
  { words: slipFacts.isSuited(), holds: isSuited },
  { words: slipFacts.hasGroup(), holds: ({ groups }) => groups.length > 0 },
  { words: slipFacts.groupAbove(), holds: (hand) => above(hand) === 0 },
  { words: slipFacts.groupBelow(), holds: (hand) => below(hand) === 0 },
  { words: slipFacts.groupBetween(), holds: (hand) => above(hand) > 0 && below(hand) > 0 },
  ...[1, 2].map((count): Condition => ({
    words: slipFacts.sidesAbove(count),
    holds: (hand) => above(hand) === count,
  })),
  ...[true, false].map((higher): Condition => ({
    words: slipFacts.threeOverPair(higher),
    holds: ({ category, groups }) => category === "full house" && groups[0] > groups[1] === higher,
  })),
  { words: slipFacts.fourSuited(), holds: (hand) => oddSuit(hand) >= 0, about: "suits" },
  ...PLACES.map((place): Condition => ({
    words: slipFacts.oddSuitSorted(slipFacts.part(`card${place}` as Part)),
    holds: (hand) =>
      oddSuit(hand) >= 0 && rankOf(hand.cards[oddSuit(hand)]) === hand.highFirst[place],
    about: "suits",
  })),
  ...PLACES.map((place): Condition => ({
    words: slipFacts.oddSuitWritten(place + 1),
    holds: (hand) => oddSuit(hand) === place,
    about: "writing",
  })),
  ...PLACES.slice(0, 4).map((place): Condition => ({
    words: slipFacts.onlyGap(slipFacts.part(`card${place}` as Part)),
    holds: (hand) => onlyGap(hand, place),
  })),
  ...RANKS.map((rank): Condition => ({
    words: slipFacts.groupOf(rank),
    holds: ({ groups }) => groups.includes(rank),
  })),
  ...RANKS.map((rank): Condition => ({
    words: slipFacts.holdsRank(rank),
    holds: ({ ranks }) => ranks.includes(rank),
  })),
  ...RANKS.map((rank): Condition => ({
    words: slipFacts.toppedBy(rank),
    holds: ({ ranks }) => ranks[0] === rank,
  })),
  ...[..."♣♦♥♠"].map((symbol, suit): Condition => ({
    words: slipFacts.ofSuit(symbol),
    holds: (hand) => isSuited(hand) && suitOf(hand.cards[0]) === suit,
  })),
  ...[1, -1].map((sign): Condition => ({
    words: slipFacts.unsorted(sign > 0),
    holds: (hand) => !isSorted(hand, sign),
    about: "writing",
  })),
];

/** Thousands of clean hands by category: usual ones, odd ones and near misses, in every writing. */
export function variedHands(exam: Examination): Hand[][] {
  const { categories, rules, random } = exam;
  const times = (count: number, shape: () => Shape): Shape[] =>
    Array.from({ length: count }, shape);
  const written = (shape: Shape): Card[] => {
    const [cards] = dealShapes([shape], rules, random)!;
    return pick([cards, cards, cards, rising(cards), falling(cards)], random);
  };
  const suitedOnes = categories.filter(([shape]) => shape.suited);
  const usual = [
    ...categories.flatMap((shapes) => times(300, () => pick(shapes, random))),
    ...WHEEL_AND_WRAPS.flatMap((ranks) => times(50, () => shapeOf(ranks, random(3) === 0, rules))),
    ...categories.map((shapes) => shapes.filter(({ ranks }) => ranks[0] - ranks[4] === 4))
      .flatMap((shapes) => times(shapes.length && 30, () => pick(shapes, random))),
    ...rules.decks > 1
      ? times(200, () => ({ ...pick(pick(categories, random), random), suited: true }))
      : [],
  ].map(written);
  const misses = [
    ...landmarks(categories, 2, rules, random),
    ...landmarks(suitedOnes, 25, rules, random),
  ]
    .flatMap((shape) => nearMisses(shape, rules, random)).map((writings) => pick(writings, random));
  const hands = sample([...usual, ...misses], Infinity, random).map((cards) => handOf(cards, rules))
    .filter(exam.isClean);
  return categories.map((_, level) => hands.filter((hand) => hand.level === level));
}

/** A part of the hands in which every condition that can hold does so several times. */
export function covering(hands: Hand[]): Hand[] {
  const chosen = new Set(hands.slice(0, 50));
  for (const { holds } of CONDITIONS) {
    for (const hand of hands.filter(holds).slice(0, 8)) chosen.add(hand);
  }
  return [...chosen];
}
