import { deal, type Random } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import { format } from "@naipe/solvers/poker-hands/read";
import { textReader } from "@naipe/streaming/solve";
import { times } from "@naipe/tutor/exercise/lists";
import { aimedPairs, dealPairs, mixedPairs } from "../_poker/aimed_pairs.ts";
import { changedPairs } from "../_poker/changed_pairs.ts";
import { deckOf, type Pair } from "../_poker/hand.ts";
import { byCategory, ladder, type Shape } from "../_poker/ladder.ts";
import { againstNeighbours, trickyHands } from "../_poker/near_misses.ts";

const STATEMENT_SAMPLE = `Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH
Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S
Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH
Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH`;

/** The same kinds of duel, in cards that every deck has. */
const HIGH_SAMPLE = `Black: 7H 8D 9S JC KD  White: 7C 8H 9C JS AH
Black: 7H 9S 9C 7D 9H  White: 8S 8D AS QS TS
Black: 7H 8D 9S QC KD  White: 7C 8H 9C JS KH
Black: 7H 8D 9S JC KD  White: 7D 8H 9C JS KH`;

function randomHands(rules: Rules, random: Random): Pair {
  const cards = deal(deckOf(rules), 10, random);
  return [cards.slice(0, 5), cards.slice(5)];
}

export function mixedDuels(rules: Rules, random: Random): Generator<Pair> {
  return mixedPairs(ladder(rules), rules, random, () => randomHands(rules, random));
}

export function suitePairs(rules: Rules, original: Rules, random: Random): Record<string, Pair[]> {
  const shapes = ladder(rules), categories = byCategory(shapes);
  const neighbours = dealPairs(
    shapes.slice(1).map((shape, i): [Shape, Shape] => [shapes[i], shape]),
    rules,
    random,
  );
  const tricky = trickyHands(shapes, rules, random).flatMap((cards) =>
    againstNeighbours(cards, categories, rules, random)
  );
  return {
    "sample": [
      ...format.read(textReader(rules.lowestRank > 2 ? HIGH_SAMPLE : STATEMENT_SAMPLE)).map((
        { hands },
      ) => hands),
      ...changedPairs(rules, original, 2),
    ],
    ...aimedPairs(shapes, rules, random),
    "neighbours-1": neighbours.slice(0, neighbours.length / 2),
    "neighbours-2": neighbours.slice(neighbours.length / 2),
    "near-misses-1": tricky.slice(0, tricky.length / 2),
    "near-misses-2": tricky.slice(tricky.length / 2),
    "random": times(1000, () => randomHands(rules, random)),
  };
}
