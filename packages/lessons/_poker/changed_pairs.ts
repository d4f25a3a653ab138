import { type Random, seededRandom } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import { sample } from "@naipe/tutor/exercise/lists";
import { dealPairs, wheelAndWraps } from "./aimed_pairs.ts";
import type { Pair } from "./hand.ts";
import { byCategory, ladder, type Shape, shapeOf } from "./ladder.ts";
import { landmarks } from "./near_misses.ts";
import { changedRules } from "./statement.ts";

/** Up to `count` pairs of hands that house rules put in another order than the original ones do. */
export function changedPairs(
  rules: Rules,
  original: Rules,
  count: number,
  random: Random = seededRandom(1),
): Pair[] {
  if (changedRules(rules, original).length === 0) return [];
  const { lowestRank } = rules, [wheel] = wheelAndWraps(lowestRank);
  const shapes = [
    ...landmarks(byCategory(ladder(original, lowestRank)), 4, original, random),
    ...[false, true].map((suited) => shapeOf(wheel, suited, original)),
  ];
  const here = shapes.map(({ ranks, suited }) => shapeOf(ranks, suited, rules).score);
  const pairs = shapes.flatMap((first, i) =>
    shapes.flatMap((second, j): [Shape, Shape][] =>
      first.score < second.score && here[i] > here[j] ? [[first, second]] : []
    )
  );
  return dealPairs(sample(pairs, 4 * count, random), rules, random).slice(0, count);
}
