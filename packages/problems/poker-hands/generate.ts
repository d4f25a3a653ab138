import { type Card, deal, deck, type Random } from "@naipe/cards";
import type { TestGenerator } from "@naipe/exercise/roles";
import type { Rules } from "@naipe/poker-rules";
import { textReader } from "@naipe/streaming/solve";
import { aimedPairs, dealPairs, mixedPairs } from "../_poker/aimed_pairs.ts";
import { byCategory, ladder, type Shape } from "../_poker/ladder.ts";
import { againstNeighbours, trickyHands } from "../_poker/near_misses.ts";
import { type Duel, format } from "./read.ts";

const STATEMENT_SAMPLE = `Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH
Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S
Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH
Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH`;

export function generator(rules: Rules, names?: string[]): TestGenerator<Duel> {
  const shoe = deck();
  const duel = (hands: Card[][]): Duel => ({ names, hands });
  function randomHands(random: Random): Card[][] {
    const cards = deal(shoe, 10, random);
    return [cards.slice(0, 5), cards.slice(5)];
  }

  return {
    *items(random, count) {
      const pairs = mixedPairs(ladder(rules), rules, random, () => randomHands(random));
      while (count-- > 0) yield duel(pairs.next().value);
    },
    suite(random) {
      const shapes = ladder(rules);
      const neighbours = dealPairs(
        shapes.slice(1).map((shape, i): [Shape, Shape] => [shapes[i], shape]),
        rules,
        random,
      );
      const categories = byCategory(shapes);
      const tricky = trickyHands(shapes, rules, random).flatMap((cards) =>
        againstNeighbours(cards, categories, rules, random)
      );
      const tests = {
        ...aimedPairs(shapes, rules, random),
        "neighbours-1": neighbours.slice(0, neighbours.length / 2),
        "neighbours-2": neighbours.slice(neighbours.length / 2),
        "near-misses-1": tricky.slice(0, tricky.length / 2),
        "near-misses-2": tricky.slice(tricky.length / 2),
        "random": Array.from({ length: 1000 }, () => randomHands(random)),
      };
      return {
        sample: format.read(textReader(STATEMENT_SAMPLE)).map(({ hands }) => duel(hands)),
        ...Object.fromEntries(
          Object.entries(tests).map(([name, pairs]) => [name, pairs.map(duel)]),
        ),
      };
    },
  };
}
