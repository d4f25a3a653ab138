// Pairs of hands that differ in just what one rule decides. A slip in that rule swaps them.

import { deal, pick, type Random } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import type { Pair } from "./hand.ts";
import { byCategory, dealShapes, type Shape, shapeOf } from "./ladder.ts";

type Shapes = [Shape, Shape];

const TRIES = 4;
export const WHEEL_AND_WRAPS = [
  [14, 5, 4, 3, 2],
  [14, 13, 4, 3, 2],
  [14, 13, 12, 3, 2],
  [14, 13, 12, 11, 2],
];
const STRAIGHTS_AND_NEAR = [
  [6, 5, 4, 3, 2],
  [13, 12, 11, 10, 9],
  [14, 13, 12, 11, 10],
  [14, 13, 12, 11, 9],
  [14, 6, 4, 3, 2],
  [9, 8, 6, 6, 5],
  [13, 13, 13, 7, 6],
];

/** For each kind of rule, pairs of hands that can be dealt together, in a random order. */
export function aimedPairs(
  shapes: Shape[],
  rules: Rules,
  random: Random,
): Record<string, Pair[]> {
  const categories = byCategory(shapes);
  const some = (pair: () => Shapes): Shapes[] => Array.from({ length: TRIES }, pair);
  const suitedGroups = shapes.filter(({ suited, ranks }) => suited && new Set(ranks).size < 5);

  const aims: Record<string, Shapes[]> = {
    "categories": categories.flatMap((weaker, i) =>
      categories.slice(i + 1).flatMap((stronger): Shapes[] => [
        [weaker.at(-1)!, stronger[0]],
        [pick(weaker, random), pick(stronger, random)],
        [pick(weaker, random), pick(stronger, random)],
      ])
    ),
    "tie-breaks": categories.flatMap((category) =>
      [0, 1, 2, 3, 4].flatMap((position) => {
        const rivals = rivalsAt(category, position);
        if (rivals.length === 0) return [];
        // The best of a lower rank against the worst of a higher one: later cards mislead.
        return some(() => {
          const byRank = pick(rivals, random);
          const lower = random(byRank.length - 1);
          return [byRank[lower].at(-1)!, pick(byRank.slice(lower + 1), random)[0]];
        });
      })
    ),
    "equal-hands": categories.flatMap((category) =>
      some(() => {
        const shape = pick(category, random);
        return [shape, shape];
      })
    ),
    "straights": [false, true].flatMap((suited) =>
      WHEEL_AND_WRAPS.flatMap((ranks) =>
        STRAIGHTS_AND_NEAR.map((other): Shapes => [
          shapeOf(ranks, suited, rules),
          shapeOf(other, suited && new Set(other).size === 5, rules),
        ])
      )
    ),
  };
  if (suitedGroups.length > 0) {
    aims["suited-groups"] = suitedGroupPairs(suitedGroups, categories, rules, random);
  }

  const dealt = Object.fromEntries(
    Object.entries(aims).map(([name, pairs]) => [name, dealPairs(pairs, rules, random)]),
  );
  // Each category also meets each on either side. One deck cannot deal every two shapes.
  for (const first of categories) {
    for (const second of categories) {
      let hands;
      while (!hands) hands = dealShapes([pick(first, random), pick(second, random)], rules, random);
      dealt.categories.push(hands);
    }
  }
  return dealt;
}

/** Sets of shapes that tie up to a tie-break position and then differ, split by their rank there. */
export function rivalsAt(category: Shape[], position: number): Shape[][][] {
  const split = (
    shapes: Shape[],
    count: number,
  ): Shape[][] => [
    ...Map.groupBy(shapes, ({ ranking }) => ranking.ranks.slice(0, count).join()).values(),
  ];
  return split(category, position).map((tied) => split(tied, position + 1)).filter((byRank) =>
    byRank.length > 1
  );
}

/** Flushes that hold groups, and full houses or better in one suit, against what they resemble. */
function suitedGroupPairs(
  flushes: Shape[],
  categories: Shape[][],
  rules: Rules,
  random: Random,
): Shapes[] {
  const grouped = categories.flat().filter(({ ranks }) => new Set(ranks).size <= 2);
  const inOneSuit = (): Shape => ({ ...pick(grouped, random), suited: true });
  const fiveOfAKind = (): Shape => shapeOf(new Array(5).fill(2 + random(13)), true, rules);
  return categories.flatMap((category): Shapes[] => [
    [pick(flushes, random), pick(flushes, random)],
    [pick(flushes, random), pick(category, random)],
    [inOneSuit(), pick(category, random)],
    [fiveOfAKind(), pick(category, random)],
  ]);
}

export function dealPairs(pairs: Shapes[], rules: Rules, random: Random): Pair[] {
  return deal(pairs, pairs.length, random).flatMap((pair) => {
    const hands = dealShapes(deal(pair, 2, random), rules, random);
    return hands ? [hands] : [];
  });
}

/** Without end: aimed pairs and pairs that `atRandom` deals, about half of each. */
export function* mixedPairs(
  shapes: Shape[],
  rules: Rules,
  random: Random,
  atRandom: () => Pair,
): Generator<Pair> {
  while (true) {
    const aimed = Object.values(aimedPairs(shapes, rules, random)).flat();
    for (const pair of deal(aimed, aimed.length, random)) {
      yield pair;
      while (random(2)) yield atRandom();
    }
  }
}
