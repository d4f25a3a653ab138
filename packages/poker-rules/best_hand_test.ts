import {
  deal,
  deck,
  formatCard,
  JOKER,
  parseCards,
  pick,
  rankOf,
  seededRandom,
} from "@naipe/cards";
import { assertEquals, assertThrows } from "@std/assert";
import {
  bestHand,
  CardCountError,
  evaluator,
  OMAHA,
  POKER_HANDS,
  POKER_RACE,
  RepeatedCardError,
  SHORT_DECK,
  STANDARD,
  UnknownCardError,
} from "./mod.ts";
import { rankCards, scoreOf } from "./ranking.ts";

Deno.test("hands that are easy to get wrong, in any order and any suits", () => {
  const random = seededRandom(1);
  for (
    const [hand, description] of [
      ["Jd Ac Ad 7d Qd 4d Td", "a flush, A Q J 10 7"],
      ["9c Th Jh Qh Kh 2h 3h", "a flush, K Q J 10 3"],
      ["Qh Kh Js 2d Qd 10d 9s", "a king-high straight"],
      ["4d 8s 4h 7d 8c 7s 5h", "two pairs, eights and sevens, with a 5"],
      ["9c 9d 9h Kc Kd Ks 2h", "a full house, kings over nines"],
      ["9c 9d 9h 9s Kd Kh Ac", "four nines, with an ace"],
      ["Ah 2h 3h 4h 5h 6c 7c", "a five-high straight flush"],
      ["Ah 2c 3d 4h 5h 6c", "a six-high straight"],
    ]
  ) {
    for (let i = 0; i < 20; i++) {
      const suits = deal([0, 1, 2, 3], 4, random);
      const cards = parseCards(hand).map((card) => card & ~3 | suits[card & 3]);
      const best = bestHand(deal(cards, cards.length, random));
      assertEquals([best.description, best.cards.length], [description, 5]);
    }
  }
});

Deno.test("Omaha plays exactly two from the hand", () => {
  const category = (hand, board) => bestHand(hand, { board, rules: OMAHA }).category;
  assertEquals(category("Kd Kh Ad Ks", "2d 5c Qh Js 8c"), "pair");
  assertEquals(category("Ah 9c 8d 7s", "2h 5h Qh Jh 3c"), "high card");
  assertEquals(category("Ah Kh Qh Jh", "Th 2c 5d"), "high card");
});

function choices(cards, size) {
  if (size === 0) return [[]];
  return cards.flatMap((card, i) =>
    choices(cards.slice(i + 1), size - 1).map((rest) => [card, ...rest])
  );
}

const VARIANTS = {
  STANDARD,
  OMAHA,
  SHORT_DECK,
  POKER_RACE,
  POKER_HANDS,
  "two decks": { ...STANDARD, decks: 2 },
  "jokers": { ...STANDARD, jokers: 2 },
  "deuces wild": { ...STANDARD, wildRank: 2 },
  "short-deck Omaha with a joker": { ...SHORT_DECK, holeCards: OMAHA.holeCards, jokers: 1 },
};

for (const [name, rules] of Object.entries(VARIANTS)) {
  Deno.test(`${name}: the best hand is the best of its five-card choices`, () => {
    const random = seededRandom(2);
    const { best, seven } = evaluator(rules);
    const oneDeck = deck().filter((card) => rankOf(card) >= rules.lowestRank);
    // Two suits make flushes common, and four ranks make groups common.
    const sources = [oneDeck, oneDeck.filter((card) => card & 1), oneDeck.slice(-16)];
    for (let i = 0; i < 150; i++) {
      const source = pick(sources, random);
      const shoe = Array(Math.min(rules.decks, 4)).fill(source).flat()
        .concat(Array(rules.jokers).fill(JOKER));
      const hand = deal(shoe, (rules.holeCards ? 7 : 5) + random(3), random);
      const board = hand.splice(rules.holeCards ? 4 : 2);
      const fives = rules.holeCards
        ? choices(hand, 2).flatMap((two) => choices(board, 3).map((three) => [...two, ...three]))
        : choices([...hand, ...board], 5);
      const score = (five) => scoreOf(rankCards(five, rules), rules);
      const expected = Math.max(...fives.map(score));
      const shown = `${hand.map(formatCard)} on ${board.map(formatCard)}`;

      const found = bestHand(hand, { board, rules });
      assertEquals([found.score, best(hand, board)], [expected, expected], shown);
      assertEquals(score(parseCards(found.cards.join(" "))), expected, shown);
      if (!rules.holeCards && board.length === 5) assertEquals(seven(...hand, ...board), expected);
    }
  });
}

Deno.test("each kind of bad hand has its own error", () => {
  for (const hand of ["Xx 2c 3c 4c 5c", "0r 2c 3c 4c 5c", "Joker 2c 3c 4c 5c", [0, 1, 2, 3, 53]]) {
    assertThrows(() => bestHand(hand), UnknownCardError);
  }
  assertThrows(() => bestHand("5c 6c 7c 8c 9c", { rules: SHORT_DECK }), UnknownCardError);
  assertEquals(assertThrows(() => bestHand("Ah Ah 3c 4c 5c"), RepeatedCardError).card, "Ah");
  assertThrows(() => bestHand("Ah Kh", { board: "Ah 3c 4c" }), RepeatedCardError);
  assertThrows(() => bestHand("AhAhAh 2c 3c", { rules: VARIANTS["two decks"] }), RepeatedCardError);
  assertEquals(assertThrows(() => bestHand("Ah Kh Qh Jh"), CardCountError).count, 4);
  assertThrows(() => bestHand("Ah Kh Qh Jh Th 9h 8h 7h"), CardCountError);
  assertThrows(() => bestHand("Ah Kh", { board: "2c 3c 4c", rules: OMAHA }), CardCountError);
});

Deno.test("a bad card on the integer path does not spoil later scores", () => {
  const { five } = evaluator({ ...STANDARD, decks: 3 });
  assertThrows(() => five(NaN, 1, 2, 3, 4), UnknownCardError);
  assertEquals(five(0, 0, 1, 2, 3), 0x922222);
});
