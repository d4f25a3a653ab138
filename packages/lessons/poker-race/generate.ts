import { type Card, deal, parseCards, pick, type Random } from "@naipe/cards";
import { POKER_RACE, type Rules } from "@naipe/poker-rules";
import { format, type Runner } from "@naipe/solvers/poker-race/read";
import { aimedPairs, mixedPairs } from "../_poker/aimed_pairs.ts";
import { changedPairs } from "../_poker/changed_pairs.ts";
import { deckOf, type Pair } from "../_poker/hand.ts";
import { dealShapes, ladder, type Shape } from "../_poker/ladder.ts";
import { trickyHands } from "../_poker/near_misses.ts";
import { names, UNUSUAL_NAMES } from "./made_up_names.ts";

const SAMPLE = {
  Pau: "10S 10H 4D 4C KS",
  Marta: "AH 2D 3C 4S 5H",
  Joan: "AS QD 9C 7H 3S",
  Berta: "10D 10C 4H 4S KD",
};
/** The same kinds of hand, in cards that every deck has. */
const HIGH_SAMPLE = {
  Pau: "10S 10H 8D 8C KS",
  Marta: "AH 7D 8C 9S 10H",
  Joan: "AS QD 10C 9H 7S",
  Berta: "10D 10C 8H 8S KD",
};

export function* mixedRunners(rules: Rules, random: Random, count: number): Generator<Runner> {
  const deck = deckOf(rules);
  const atRandom = (): Pair => [randomHand(deck, random), randomHand(deck, random)];
  const pairs = mixedPairs(ladder(rules), rules, random, atRandom);
  let hands: Card[][] = [];
  for (const name of names(count, random)) {
    if (hands.length === 0) hands = [...pairs.next().value];
    yield { name, cards: hands.pop()! };
  }
}

function randomHand(deck: Card[], random: Random): Card[] {
  return Array.from({ length: 5 }, () => pick(deck, random));
}

export function suiteRaces(rules: Rules, random: Random): Record<string, Runner[]> {
  const { least, most } = format.size;
  const shapes = ladder(rules), deck = deckOf(rules);
  const dealt = (shape: Shape): Card[] => dealShapes([shape], rules, random)![0];
  const tests: Record<string, Card[][]> = {
    smallest: Array.from({ length: least }, () => randomHand(deck, random)),
  };
  for (const [name, pairs] of Object.entries(aimedPairs(shapes, rules, random))) {
    tests[name] = pairs.flat();
  }
  // Each stretch shares a value with the next, so every value meets both its neighbours.
  for (let from = 0, number = 1; from < shapes.length; from += most - 1) {
    tests[`every-value-${number++}`] = shapes.slice(from, from + most).map(dealt);
  }
  const tricky = trickyHands(shapes, rules, random);
  for (const third of [0, 1, 2]) {
    tests[`near-misses-${third + 1}`] = tricky.filter((_, i) => i % 3 === third);
  }
  const few = deal(shapes, 5, random);
  tests["largest-ties"] = Array.from({ length: most }, () => dealt(pick(few, random)));
  tests["largest-random"] = Array.from({ length: most }, () => randomHand(deck, random));

  const race = (hands: Card[][]): Runner[] => {
    const shuffled = deal(hands, hands.length, random);
    return Array.from(names(hands.length, random), (name, i) => ({ name, cards: shuffled[i] }));
  };
  return {
    sample: [
      ...Object.entries(rules.lowestRank > 2 ? HIGH_SAMPLE : SAMPLE).map(([name, cards]) => ({
        name,
        cards: parseCards(cards),
      })),
      ...changedPairs(rules, POKER_RACE, 1).flat().map((cards, i) => ({
        name: ["Laia", "Oriol"][i],
        cards,
      })),
    ],
    ...Object.fromEntries(Object.entries(tests).map(([name, hands]) => [name, race(hands)])),
    "unusual-names": race(Array.from({ length: 100 }, () => dealt(pick(few, random))))
      .map(({ name, cards }) => ({ name: pick(UNUSUAL_NAMES, random)(name), cards })),
  };
}
