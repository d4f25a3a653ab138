// Hands that are one card away from a category. A test that skips a card takes them for it.

import { ACE, type Card, card, deal, pick, type Random, rankOf, suitOf } from "@naipe/cards";
import { categoryOf, evaluator, type Rules } from "@naipe/poker-rules";
import { canMeet, falling, rising } from "./hand.ts";
import { byCategory, dealShapes, type Shape } from "./ladder.ts";

/** For each card of a shape, the hands that have it off by a suit or a rank: each in seven writings. */
export function nearMisses(shape: Shape, rules: Rules, random: Random): Card[][][] {
  const cards = falling(dealShapes([shape], rules, random)![0]);
  return cards.flatMap((old, position) => {
    const others = cards.toSpliced(position, 1);
    const rank = rankOf(old), suit = suitOf(old), otherSuit = (suit + 1 + random(3)) % 4;
    const changed = [
      card(rank, otherSuit),
      card(rank === ACE ? rules.lowestRank : rank + 1, suit),
      card(rank === rules.lowestRank ? ACE : rank - 1, suit),
      card(rankOf(pick(others, random)), otherSuit),
    ];
    return changed.filter((each) => canMeet([each], others, rules)).map((each) => [
      rising([...others, each]),
      falling([...others, each]),
      ...[0, 1, 2, 3, 4].map((place) => deal(others, 4, random).toSpliced(place, 0, each)),
    ]);
  });
}

/** The weakest and strongest of each category, and some between. Many decks also deal groups in one suit. */
export function landmarks(
  categories: Shape[][],
  between: number,
  rules: Rules,
  random: Random,
): Shape[] {
  return categories.flatMap((shapes) => {
    const some = [
      shapes[0],
      shapes.at(-1)!,
      ...Array.from({ length: between }, () => pick(shapes, random)),
    ];
    const inOneSuit = rules.decks > 1 && new Set(shapes[0].ranks).size <= 2 && !shapes[0].suited;
    return inOneSuit ? [...some, { ...pick(shapes, random), suited: true }] : some;
  });
}

/** Near misses of every category in every writing, and its own hands in rising and falling order. */
export function trickyHands(shapes: Shape[], rules: Rules, random: Random): Card[][] {
  const categories = byCategory(shapes);
  const sorted = landmarks(categories, 20, rules, random)
    .map((shape) => dealShapes([shape], rules, random)![0]).flatMap((
      cards,
    ) => [rising(cards), falling(cards)]);
  return [
    ...landmarks(categories, 1, rules, random).flatMap((shape) =>
      nearMisses(shape, rules, random).flat()
    ),
    ...sorted,
  ];
}

/** A hand against the nearest of the categories above and below its own, where one deck allows. */
export function againstNeighbours(
  cards: Card[],
  categories: Shape[][],
  rules: Rules,
  random: Random,
): Card[][][] {
  const [a, b, c, d, e] = cards, category = categoryOf(evaluator(rules).five(a, b, c, d, e), rules);
  const level = rules.categories.indexOf(category);
  const nearest = [
    categories[level + 1]?.slice(0, 20),
    categories[level - 1]?.slice(-20).reverse(),
  ];
  return nearest.flatMap((shapes = []) => {
    for (const shape of shapes) {
      const rival = dealShapes([shape], rules, random)![0];
      if (canMeet(cards, rival, rules)) return [deal([cards, rival], 2, random)];
    }
    return [];
  });
}
