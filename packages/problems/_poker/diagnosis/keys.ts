// The ways in which a program might order two hands of one category.

import { type Rank, rankOf } from "@naipe/cards";
import { howMany } from "@naipe/exercise/diagnosis";
import type { Fact } from "@naipe/language/facts";
import type { Category } from "@naipe/poker-rules";
import type { Ranking } from "../fast/score.ts";
import type { Hand } from "../hand.ts";
import type { Part } from "./phrases/en.ts";
import { slipFacts } from "./phrases/mod.ts";

export interface Key {
  /** Completes "between two such hands, the program…". Equal words mean one slip. */
  words: Fact;
  of(hand: Hand): number[];
  byWriting?: boolean;
  /** Words for the same slip that suit every category. */
  general?: Fact;
}

const CARDS: Part[] = ["card0", "card1", "card2", "card3", "card4"];

/** What breaks ties in each category, in order. */
export const PARTS: Record<Category, Part[]> = {
  "high card": CARDS,
  "pair": ["pair", "side0", "side1", "side2"],
  "two pairs": ["higherPair", "lowerPair", "side"],
  "three of a kind": ["three", "side0", "lowerSide"],
  "straight": ["card0"],
  "flush": CARDS,
  "full house": ["three", "pair"],
  "four of a kind": ["four", "side"],
  "straight flush": ["card0"],
  "five of a kind": ["five"],
};

export function tieRule(category: Category): Fact {
  return slipFacts.tieRule(
    slipFacts.category(category),
    PARTS[category].map((part) => slipFacts.part(part)),
  );
}

/** The rank of each of its category's parts. */
export function partsOf({ category, ranks }: Ranking): Rank[] {
  return PARTS[category] === CARDS ? ranks : [...new Set(ranks)].slice(0, PARTS[category].length);
}

export function compareKeys(a: number[], b: number[]): number {
  return Math.sign(a.map((value, i) => value - (b[i] ?? 0)).find(Boolean) ?? 0);
}

const groupsOf = (hand: Hand): Rank[] => hand.category === "flush" ? [] : hand.groups;
const sidesOf = (hand: Hand): Rank[] => hand.category === "flush" ? hand.ranks : hand.sides;
const written = (hand: Hand): Rank[] =>
  hand.cards.map(rankOf).filter((rank) => !groupsOf(hand).includes(rank));
const copies = ({ ranks }: Hand, rank: Rank): number => howMany(ranks, (each) => each === rank);

/** Those that mean the same in every category. */
const COMMON: Key[] = [
  { words: slipFacts.alwaysTies(), of: () => [] },
  { words: slipFacts.prefersWeaker(), of: (hand) => partsOf(hand).map((rank) => -rank) },
  {
    words: slipFacts.ignoresSides(),
    of: (hand) => groupsOf(hand).length > 0 ? hand.groups : hand.ranks,
  },
  {
    words: slipFacts.highCardFirst(),
    of: (hand) => groupsOf(hand).length > 0 ? hand.highFirst : hand.ranks,
  },
  {
    words: slipFacts.wheelByAce(),
    of: (hand) => hand.category.startsWith("straight") ? hand.highFirst : hand.ranks,
  },
  {
    words: slipFacts.fromLowest(),
    of: (hand) => [...groupsOf(hand), ...sidesOf(hand).toReversed()],
  },
  {
    words: slipFacts.groupsFirst(),
    of: (hand) => hand.ranks.toSorted((a, b) => copies(hand, b) - copies(hand, a)),
  },
  {
    words: slipFacts.groupsFirst(),
    of: (hand) => [...new Set(hand.ranks.toSorted((a, b) => copies(hand, b) - copies(hand, a)))],
  },
  {
    words: slipFacts.asWritten(),
    of: (hand) => [...groupsOf(hand), ...written(hand)],
    byWriting: true,
  },
  {
    words: slipFacts.asWritten(),
    of: (hand) => [...groupsOf(hand), ...written(hand).reverse()],
    byWriting: true,
  },
  {
    words: slipFacts.bySum(),
    of: (hand) => [...groupsOf(hand), sidesOf(hand).reduce((a, b) => a + b, 0)],
  },
  { words: slipFacts.allFromLowest(), of: ({ highFirst }) => highFirst.toReversed() },
  { words: slipFacts.topCardOnly(), of: ({ highFirst }) => [highFirst[0]] },
];

/** Every order of every part of the places. */
function arrangements(places: number[]): number[][] {
  return [
    [],
    ...places.flatMap((first) =>
      arrangements(places.filter((other) => other !== first)).map((rest) => [first, ...rest])
    ),
  ];
}

/** The plainest first. */
export function keysFor(category: Category): Key[] {
  const places = [...PARTS[category].keys()];
  const named = (some: number[]): Fact[] =>
    some.map((place) => slipFacts.part(PARTS[category][place]));
  const reversed = places.flatMap((place) => [[place], places.slice(place)]).map((some): Key => ({
    words: slipFacts.prefersLower(named(some)),
    of: (hand) => partsOf(hand).map((rank, place) => some.includes(place) ? -rank : rank),
  }));
  const disorder = (order: number[]): number =>
    order.reduce((sum, place, i) => sum + howMany(order.slice(i), (later) => later < place), 0);
  const arranged = arrangements(places).sort((a, b) =>
    disorder(a) - disorder(b) || b.length - a.length
  ).map((order): Key => ({
    words: disorder(order) === 0
      ? slipFacts.ignores(named(places.filter((place) => !order.includes(place))))
      : slipFacts.comparesInOrder(named(order), order.length < places.length),
    general: order.every((place, i) => place === i)
      ? slipFacts.stopsAfter(order.length)
      : undefined,
    of(hand) {
      const parts = partsOf(hand);
      return order.map((place) => parts[place]);
    },
  }));
  return [...COMMON, ...arranged, ...reversed];
}
