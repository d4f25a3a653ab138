// Slips in ordering two hands of one category.

import type { Rank } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import type { Claim } from "@naipe/tutor/exercise/catalogue";
import { isRepeated } from "../hand.ts";
import { PARTS, partsOf, tieMarkOf, tieRule } from "../parts.ts";
import { slipFacts } from "../phrases/mod.ts";
import {
  groupsFirst,
  type Key,
  type RankingChange,
  type RankingSlip,
  type Seen,
} from "./ranker.ts";

interface WrongKey {
  /** Completes "when both hands have such a category, the program…". */
  words: Fact;
  key: Key;
  byWriting?: boolean;
  /** The only categories in which it means anything. */
  only?: RegExp;
  /** Its names in one category, and in `all`. */
  ids?: Partial<Record<Category | "all", string>>;
}

const GROUPED = /pair|kind|house/;
const isGrouped = ({ category }: Seen): boolean => GROUPED.test(category);
const groupsOf = (hand: Seen): Rank[] =>
  isGrouped(hand) ? [...new Set(hand.ranks.filter((rank) => isRepeated(rank, hand.ranks)))] : [];
const sidesOf = (hand: Seen, ranks = hand.ranks): Rank[] =>
  isGrouped(hand) ? ranks.filter((rank) => !isRepeated(rank, ranks)) : ranks;
const aceHigh = ({ ranks }: Seen): Rank[] => ranks.toSorted((a, b) => b - a);
const highFirst = (hand: Seen): Rank[] => isGrouped(hand) ? aceHigh(hand) : hand.ranks;
const sum = (ranks: Rank[]): number => ranks.reduce((a, b) => a + b, 0);

/** Those that mean the same in every category. The plainest come first. */
const COMMON: WrongKey[] = [
  { words: slipFacts.alwaysTies(), key: () => [] },
  { words: slipFacts.prefersWeaker(), key: (hand) => partsOf(hand).map((rank) => -rank) },
  { words: slipFacts.ignoresSides(), key: groupsOf, only: GROUPED, ids: { all: "no-kickers" } },
  {
    words: slipFacts.highCardFirst(),
    key: highFirst,
    only: GROUPED,
    ids: { all: "high-card-before-groups" },
  },
  {
    words: slipFacts.topCardOnly(),
    key: (hand) => highFirst(hand).slice(0, 1),
    ids: { flush: "flush-top-card-only" },
  },
  {
    words: slipFacts.fromLowest(),
    key: (hand) => [...groupsOf(hand), ...sidesOf(hand).toReversed()],
  },
  { words: slipFacts.fromLeastImportant(), key: ({ ranks }) => ranks.toReversed() },
  { words: slipFacts.allFromLowest(), key: (hand) => highFirst(hand).toReversed() },
  { words: slipFacts.bySum(), key: (hand) => [...groupsOf(hand), sum(sidesOf(hand))] },
  { words: slipFacts.allBySum(), key: ({ ranks }) => [sum(ranks)] },
  {
    words: slipFacts.oneSideOnly(),
    key: (hand) => [...groupsOf(hand), ...sidesOf(hand).slice(0, 1)],
  },
  { words: slipFacts.thenTopCard(), key: (hand) => [...groupsOf(hand), highFirst(hand)[0]] },
  { words: slipFacts.skipsLastCard(), key: ({ ranks }) => ranks.slice(0, 4) },
  {
    words: slipFacts.skipsLowestCard(),
    key: (hand) => [...groupsOf(hand), ...highFirst(hand).slice(0, 4)],
  },
  {
    words: slipFacts.skipsHighestCard(),
    key: (hand) => [...groupsOf(hand), ...highFirst(hand).slice(1)],
  },
  ...[1, 2, 3].map((count): WrongKey => ({
    words: slipFacts.stopsAfter(count),
    key: (hand) => partsOf(hand).slice(0, count),
  })),
  ...[false, true].map((backwards): WrongKey => ({
    words: slipFacts.asWritten(),
    key: (
      hand,
    ) => [
      ...groupsOf(hand),
      ...sidesOf(hand, backwards ? hand.written.toReversed() : hand.written),
    ],
    byWriting: true,
  })),
  { words: slipFacts.allAsWritten(), key: ({ written }) => written, byWriting: true },
];

const OF_SUITED_GROUPS: WrongKey[] = [
  {
    words: slipFacts.groupsFirst(),
    key: ({ ranks }) => groupsFirst(ranks),
    ids: { flush: "flush-pair-first" },
  },
  {
    words: slipFacts.groupsFirst(),
    key: ({ ranks }) => [...new Set(groupsFirst(ranks))],
  },
];

/** In two pairs that are sorted, the side card is first, in the middle or last. */
function missedSideCards(): WrongKey[] {
  return [[0], [2], [4], [0, 2], [0, 4], [2, 4]].flatMap((places) =>
    [0, 2, 5].map((taken): WrongKey => ({
      words: slipFacts.missesSide(places.map((at) => slipFacts.part(PARTS["high card"][at]))),
      key({ ranks }) {
        const isMissed = places.includes(ranks.filter((rank) => rank > ranks[4]).length);
        return [ranks[0], ranks[2], ranks[isMissed ? taken : 4] ?? 0];
      },
    }))
  );
}

/** Ranks go up to 14, so as decimal digits they spill into the place before. */
function decimalSlips(categories: readonly Category[]): RankingSlip[] {
  const decimal = (digits: number[]): number => digits.reduce((all, digit) => 10 * all + digit, 0);
  const keys: Key[] = [({ ranks }) => ranks, partsOf];
  const inAll = (key: Key): RankingChange["keys"] =>
    Object.fromEntries(categories.map((each) => [each, key]));
  return keys.flatMap((key): RankingChange[] => [
    { keys: inAll((hand) => [decimal(key(hand))]) },
    { keys: inAll(key), packed: (level, digits) => level * 1e5 + decimal(digits) },
    {
      keys: inAll(key),
      packed: (level, digits) => decimal([level, ...digits, 0, 0, 0, 0].slice(0, 6)),
    },
  ]).map((change) => ({
    kind: "tie-break",
    does: slipFacts.packsDecimal(),
    rule: slipFacts.anyTieRule(),
    blames: categories.map(tieMarkOf),
    about: categories,
    change,
  }));
}

/** Those that name the parts of one category. */
function ownKeys(category: Category): WrongKey[] {
  const places = [...PARTS[category].keys()];
  const named = (some: number[]): Fact[] =>
    some.map((place) => slipFacts.part(PARTS[category][place]));
  const inOrder = (order: number[]): Key => (hand) => {
    const parts = partsOf(hand);
    return order.map((place) => parts[place] ?? 0);
  };
  const stretches = places.length === 1
    ? []
    : places.flatMap((place) => [[place], places.slice(place)]);
  const swapped = places.slice(1).map((place) => places.toSpliced(place - 1, 2, place, place - 1));
  return [
    ...stretches.filter(({ length }) => length < places.length).map((some) => ({
      words: slipFacts.ignores(named(some)),
      key: inOrder(places.filter((place) => !some.includes(place))),
    })),
    ...swapped.map((order, place) => ({
      words: slipFacts.comparesEarly(named([place + 1])[0], named([place])[0]),
      key: inOrder(order),
      ids: place === 0 ? { "two pairs": "lower-pair-first" } : undefined,
    })),
    ...stretches.map((some): WrongKey => ({
      words: slipFacts.prefersLower(named(some)),
      key: (hand) => partsOf(hand).map((rank, place) => some.includes(place) ? -rank : rank),
    })),
    ...category === "two pairs"
      ? [{
        words: slipFacts.onlyHigherPairFirst(),
        key: (hand: Seen) => [hand.ranks[0], ...highFirst(hand)],
      }, ...missedSideCards()]
      : [],
  ];
}

export function tieBreakSlips({ categories, wheel, decks, lowestRank }: Rules): RankingSlip[] {
  function slip(
    { words, key, byWriting, only, ids }: WrongKey,
    some: readonly Category[],
  ): RankingSlip {
    const isAll = some === categories;
    const apt = some.filter((each) => only?.test(each) ?? true);
    return {
      kind: byWriting ? "card-order" : "tie-break",
      id: isAll ? ids?.all : some.length === 1 ? ids?.[some[0]] : undefined,
      category: isAll ? undefined : some[0],
      does: slipFacts.between(isAll ? [] : some.map((each) => slipFacts.category(each)), words),
      rule: isAll ? slipFacts.anyTieRule() : tieRule(some[0]),
      blames: [...apt.map(tieMarkOf), ...byWriting ? ["card-order"] : []],
      about: apt,
      change: { keys: Object.fromEntries(apt.map((each) => [each, key])) },
    };
  }
  const rows = categories.filter((each) => each.startsWith("straight"));
  const byAce = (wheel && rows.length > 0 ? [5, 1] : []).map((count, i): RankingSlip => ({
    ...slip(
      { words: slipFacts.wheelByAce(lowestRank), key: (hand) => aceHigh(hand).slice(0, count) },
      rows,
    ),
    id: i === 0 ? "wheel-ace-high" : undefined,
    rule: slipFacts.wheelRule(true, lowestRank),
    blames: ["ace"],
  }));
  return [
    ...byAce,
    ...COMMON.flatMap((wrong) => {
      const together = (slips: RankingSlip[]): Claim =>
        slip(
          wrong,
          slips.some(({ category }) => !category)
            ? categories
            : slips.map(({ category }) => category as Category),
        );
      const apt = categories.filter((each) => wrong.only?.test(each) ?? true);
      return [...apt.map((each) => [each]), categories].map((some) => ({
        ...slip(wrong, some),
        together,
      }));
    }),
    ...decimalSlips(categories),
    ...decks > 1 && categories.includes("flush")
      ? OF_SUITED_GROUPS.map((wrong) => ({ ...slip(wrong, ["flush"]), blames: ["suited-groups"] }))
      : [],
    ...categories.flatMap((category) => ownKeys(category).map((wrong) => slip(wrong, [category]))),
  ];
}
