// Fresh pairs of hands for experiments: aimed at any rule, or close to a given pair.

import {
  ACE,
  type Card,
  card,
  deal,
  pick,
  type Random,
  type Rank,
  rankOf,
  suitOf,
} from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import { rivalsAt, wheelAndWraps } from "./aimed_pairs.ts";
import { falling, mixed, type Pair, resuited, rising } from "./hand.ts";
import { byCategory, dealShapes, ladder, type Shape, shapeOf } from "./ladder.ts";

export function pairDealer(rules: Rules): (random: Random) => Pair {
  let categories: Shape[][] | undefined;
  const rivals = new Map<string, Shape[][][]>();

  function shapes(random: Random): Shape[] {
    const category = pick(categories ??= byCategory(ladder(rules)), random);
    const any = (): Shape => pick(pick(categories!, random), random), own = pick(category, random);
    const roll = random(20);
    if (roll < 10) return [own, any()];
    if (roll < 12) return [own, own];
    if (roll < 13) {
      return [shapeOf(pick(wheelAndWraps(rules.lowestRank), random), !random(3), rules), any()];
    }
    if (roll < 14 && rules.decks > 1) return [{ ...own, suited: true }, any()];
    const position = random(5), key = `${own.ranking.category}${position}`;
    if (!rivals.has(key)) rivals.set(key, rivalsAt(category, position));
    if (rivals.get(key)!.length === 0) return [own, pick(category, random)];
    return deal([...pick(rivals.get(key)!, random)], 2, random).map((some) => pick(some, random));
  }

  return (random) => {
    let pair;
    while (!pair) pair = dealShapes(deal(shapes(random), 2, random), rules, random);
    if (random(4) === 0) pair = nearbyPair(pair, rules, random);
    return random(5) === 0 ? pair.map(pick([rising, falling], random)) : pair;
  };
}

export function nearbyPair(pair: Pair, rules: Rules, random: Random): Pair {
  const side = random(2), cards = pair[side], place = random(5);
  const rank = rankOf(cards[place]), suit = suitOf(cards[place]);
  const count = ACE - rules.lowestRank + 1;
  const moved = (from: Rank, by: number): Rank =>
    rules.lowestRank + (from - rules.lowestRank + by + count) % count;
  const step = pick([1, -1, 1 + random(count - 1)], random);
  const shift = (only?: Rank) => (each: Card): Card =>
    (only ?? rankOf(each)) === rankOf(each) ? card(moved(rankOf(each), step), suitOf(each)) : each;
  const changed = pick([
    () => pair.with(side, cards.with(place, card(rank, (suit + 1 + random(3)) % 4))),
    () => pair.with(side, cards.with(place, card(moved(rank, step), suit))),
    () => pair.with(side, cards.map(shift(rank))),
    () => pair.with(side, cards.map(shift())),
    () => pair.map((hand) => hand.map(shift(rank))),
    () => pair.with(side, mixed(cards, random)),
    () => resuited(pair, random),
    () => pair.toReversed(),
  ], random)();
  const isLegal = rules.decks > 1 || new Set(changed.flat()).size === 10;
  return isLegal ? changed : nearbyPair(pair, rules, random);
}
