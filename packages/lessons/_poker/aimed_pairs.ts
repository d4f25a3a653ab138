// Pairs of hands that differ in just what one rule decides. A slip in that rule swaps them.

import { ACE, deal, pick, type Random, type Rank } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import type { Pair } from "./hand.ts";
import { byCategory, dealShapes, type Shape, shapeOf } from "./ladder.ts";

type Shapes = [Shape, Shape];

const TRIES = 4;

/** The ace with the four lowest ranks, and then the rows that go round it. */
export function wheelAndWraps(low: Rank): Rank[][] {
  return [
    [14, low + 3, low + 2, low + 1, low],
    [14, 13, low + 2, low + 1, low],
    [14, 13, 12, low + 1, low],
    [14, 13, 12, 11, low],
  ];
}

function straightsAndNear(low: Rank): Rank[][] {
  const raised = (...steps: number[]): Rank[] => steps.map((step) => low + step);
  return [
    raised(4, 3, 2, 1, 0),
    [13, 12, 11, 10, 9],
    [14, 13, 12, 11, 10],
    [14, 13, 12, 11, 9],
    [14, ...raised(4, 2, 1, 0)],
    raised(7, 6, 4, 4, 3),
    [13, 13, 13, ...raised(5, 4)],
  ];
}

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
      wheelAndWraps(rules.lowestRank).flatMap((ranks) =>
        straightsAndNear(rules.lowestRank).map((other): Shapes => [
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
  const fiveOfAKind = (): Shape =>
    shapeOf(new Array(5).fill(rules.lowestRank + random(ACE + 1 - rules.lowestRank)), true, rules);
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
