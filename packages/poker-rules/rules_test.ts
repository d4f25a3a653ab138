import { deal, deck, seededRandom } from "@naipe/cards";
import { assertEquals, assertThrows } from "@std/assert";
import {
  bestHand,
  categoryOf,
  describe,
  DEUCE_TO_SEVEN,
  evaluator,
  OMAHA,
  OMAHA_HI_LO,
  RAZZ,
  showdown,
  STANDARD,
  STUD_HI_LO,
} from "./mod.ts";

Deno.test("lows are in their order, from the best", () => {
  for (
    const [rules, hands] of [
      [RAZZ, [
        "Ah2h3h4h5h",
        "Ac2d3h4s6h",
        "2c3d4h5s6h",
        "9cTdJhQsKh",
        "AcAd2h3s4h",
        "2c2d3h4sAh",
        "AcAd2h2s3h",
        "AcAdAh2s3h",
      ]],
      [DEUCE_TO_SEVEN, [
        "2c3d4h5s7h",
        "2c3d4h6s7h",
        "Ac2d3h4s5h",
        "2c2d3h4s5h",
        "2c3d4h5s6h",
        "2h3h4h5h7h",
      ]],
    ]
  ) {
    const scores = hands.map((hand) => bestHand(hand, { rules }).score);
    assertEquals([...new Set(scores)].sort((a, b) => b - a), scores);
  }
  const { cards, description, score } = bestHand("Kc Ad 4h 4s 7h 2c 3d", { rules: RAZZ });
  assertEquals([cards, description, categoryOf(score, RAZZ)], [
    ["7h", "4h", "3d", "2c", "Ad"],
    "a seven low, 7 4 3 2 A",
    "high card",
  ]);
});

Deno.test("the evaluator's seven is the best five, in a low game too", () => {
  const random = seededRandom(1), twoSuits = deck().filter((card) => card % 4 < 2);
  for (const rules of [RAZZ, DEUCE_TO_SEVEN]) {
    for (let i = 0; i < 1000; i++) {
      const cards = deal(i % 2 ? deck() : twoSuits, 7, random);
      assertEquals(evaluator(rules).seven(...cards), bestHand(cards, { rules }).score);
    }
  }
});

Deno.test("a low half needs eight or better, and in Omaha two hole cards", () => {
  const low = (hands, options) => showdown(hands, options).low?.winners;
  assertEquals(low(["KcKdKh9s9hTcJd", "8c7d6h5s4hQcQd"], { rules: STUD_HI_LO }), [1]);
  assertEquals(
    showdown(["KcKdKh9s9hTcJd", "8c7d6h5s4hQcQd"], { rules: STUD_HI_LO }).low.reason,
    "no other hand has a low of eight or better",
  );
  assertEquals(low(["KcKdKh9s9hTcJd", "9c4d3h2sAhQcQd"], { rules: STUD_HI_LO }), undefined);
  assertEquals(low(["AcKdKhQs", "8c7dJhJs"], { rules: OMAHA_HI_LO, board: "2c 3d 4h 5s Tc" }), [1]);
});

Deno.test("one to four cards have a description", () => {
  for (
    const [cards, words, options] of [
      ["Ah", "ace high"],
      ["[Ah Kh]", "ace high, with a king"],
      ["9h9s4d", "a pair of nines, with a 4"],
      ["9h9s4d4c", "two pairs, nines and fours"],
      ["Ah2h3h4h", "ace high, with 4 3 2"],
      ["Ah5h3h4h", "ace high, with 5 4 3"],
      ["7c7d7h7s", "four sevens"],
      ["AhAsAdKc", "a pair of aces", { rules: OMAHA }],
      ["Joker 9h", "a pair of nines", { rules: { ...STANDARD, jokers: 1 } }],
      ["Ah 4c 7d", "a seven low, 7 4 A", { rules: RAZZ }],
    ]
  ) assertEquals(describe(cards, options), words);
});

Deno.test("rules that make no game are refused", () => {
  for (
    const change of [
      { categories: ["high card", "two pair"] },
      { categories: [] },
      { holeCards: { dealt: 2, used: 3 } },
      { wildRank: 99 },
      { decks: 0 },
      { jokers: -1 },
      { wins: "lo" },
    ]
  ) {
    assertThrows(() => bestHand("AhKhQh2c3c", { rules: { ...STANDARD, ...change } }), TypeError);
  }
});
