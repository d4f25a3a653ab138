import { card, parseCards } from "@naipe/cards";
import { assert, assertEquals } from "@std/assert";
import {
  bestHand,
  categoryOf,
  evaluator,
  POKER_HANDS,
  POKER_RACE,
  SHORT_DECK,
  STANDARD,
} from "./mod.ts";

/** How many hands there are of each category, weakest first, and how many values in all. */
function census(rules) {
  const { five } = evaluator(rules);
  const counts = new Int32Array(rules.categories.length << 20);
  for (let a = card(rules.lowestRank, 0); a < 52; a++) {
    for (let b = a + 1; b < 52; b++) {
      for (let c = b + 1; c < 52; c++) {
        for (let d = c + 1; d < 52; d++) {
          for (let e = d + 1; e < 52; e++) counts[five(a, b, c, d, e)]++;
        }
      }
    }
  }
  const hands = {};
  let values = 0;
  for (let score = 0; score < counts.length; score++) {
    if (counts[score] === 0) continue;
    values++;
    hands[categoryOf(score, rules)] = (hands[categoryOf(score, rules)] ?? 0) + counts[score];
  }
  return { hands, values };
}

const PUBLISHED = {
  "high card": 1302540,
  "pair": 1098240,
  "two pairs": 123552,
  "three of a kind": 54912,
  "straight": 10200,
  "flush": 5108,
  "full house": 3744,
  "four of a kind": 624,
  "straight flush": 40,
};

Deno.test("all 2,598,960 hands give the published counts and 7,462 values", () => {
  assertEquals(census(STANDARD), { hands: PUBLISHED, values: 7462 });
});

Deno.test("with the ace only high, the 1,024 wheels are high cards and flushes", () => {
  const moved = { "high card": 1303560, "straight": 9180, "flush": 5112, "straight flush": 36 };
  assertEquals(census(POKER_HANDS), { hands: { ...PUBLISHED, ...moved }, values: 7462 });
});

Deno.test("the short deck has six straights in 376,992 hands", () => {
  const { hands } = census(SHORT_DECK);
  assertEquals(Object.values(hands).reduce((sum, count) => sum + count), 376992);
  assertEquals([hands.straight, hands["straight flush"]], [6 * (4 ** 5 - 4), 6 * 4]);
  assertEquals(hands.flush, 4 * (126 - 6));
});

Deno.test("many decks give 12,051 values", () => {
  const { five } = evaluator(POKER_RACE);
  const values = new Set();
  function extend(cards, lowest) {
    if (cards.length < 5) {
      for (let rank = lowest; rank <= 14; rank++) extend([...cards, card(rank, 0)], rank);
    } else {
      values.add(five(...cards)).add(five(...cards.with(0, cards[0] + 1)));
    }
  }
  extend([], 2);
  assertEquals(values.size, 12051);
});

function assertRising(rules, hands) {
  const scores = hands.map((hand) => evaluator(rules).five(...parseCards(hand)));
  scores.slice(1).forEach((score, i) => assert(score > scores[i], `${hands[i + 1]} > ${hands[i]}`));
}

Deno.test("poker-race: the best category counts, and flushes go card by card", () => {
  assertRising(POKER_RACE, [
    "QH KH AH 2H 3S",
    "AH AS AD KH QH",
    "AH 2H 3H 4H 5S",
    "2H 3H 4H 5H 6S",
    "KH KH 9H 5H 2H",
    "KH KH KH 9H 5H",
    "AH 5H 4H 3H 3H",
    "2H 2H 2H 3H 3H",
    "2H 2H 2H 2H 3H",
    "AH 2H 3H 4H 5H",
    "AH KH QH JH TH",
    "2H 2H 2H 2H 2H",
  ]);
});

Deno.test("short deck: A-6-7-8-9 is the lowest straight, and a flush beats a full house", () => {
  assertRising(SHORT_DECK, [
    "Ah As Ad Kh Qh",
    "Ah 6s 7d 8h 9h",
    "Th 6s 7d 8h 9h",
    "Ah As Ad Kh Ks",
    "6h 7h 8h 9h Jh",
    "6h 6s 6d 6c 7h",
  ]);
});

Deno.test("wild cards stand for what serves best", () => {
  const jokers = { ...STANDARD, jokers: 2 };
  const deuces = { ...STANDARD, wildRank: 2 };
  for (
    const [hand, rules, description] of [
      ["Joker Ah As Ad Ac", jokers, "five aces"],
      ["Joker 5h 6s 7d 8c", jokers, "a nine-high straight"],
      ["Joker Ah 9h 7h 3h", jokers, "a flush, A K 9 7 3"],
      ["Joker Ah 9h 7h 3h", { ...jokers, decks: 2 }, "a flush, A A 9 7 3"],
      ["Joker Joker Kh Qh Jh", jokers, "a royal flush"],
      ["2c 9h 9s 4d 4c", deuces, "a full house, nines over fours"],
      ["2c 2d 2h 2s 7c", deuces, "five sevens"],
      ["2c Ah 3s 4d 5c", deuces, "a five-high straight"],
    ]
  ) assertEquals(bestHand(hand, { rules }).description, description);
});
