import { deal, deck, displayCard, formatCard, pick, seededRandom } from "@naipe/cards";
import { assertEquals, assertThrows } from "@std/assert";
import * as library from "./mod.ts";

const { odds, showdown, STANDARD, winners } = library;
const RULE_SETS = [
  ...Object.values(library).filter((each) => each.categories),
  { ...STANDARD, jokers: 2, wildRank: 2 },
  { ...STANDARD, decks: 2 },
];
const SPELLINGS = [
  (cards) => cards,
  (cards) => cards.map(formatCard),
  (cards) => cards.map(formatCard).join(""),
  (cards) => cards.map(formatCard).join(" "),
  (cards) => cards.map(formatCard).join(" ").toUpperCase(),
  (cards) => cards.map(displayCard).join(", "),
];
const FAULTS = [
  (cards) => cards.slice(1),
  (cards) => [...cards, 50],
  (cards) => cards.with(0, 0),
  (cards) => cards.with(0, 52),
  (cards) => cards.with(0, cards.at(-1)),
];

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return `${error}`;
  }
}

Deno.test("winners gives the winners of showdown, or its error, under every rule set", () => {
  const random = seededRandom(1);
  for (const rules of RULE_SETS) {
    const shoe = deck().filter((card) => card >= 4 * (rules.lowestRank - 2));
    let legal = 0;
    for (let round = 0; round < 600; round++) {
      const boardSize = rules.holeCards ? 3 + random(3) : pick([0, 3, 4, 5, 5], random);
      const size = rules.holeCards?.dealt ?? 5 + random(3) - boardSize;
      const count = 1 + random(4);
      const cards = deal(shoe, boardSize + size * count, random);
      const written = (some) => {
        const isFaulty = some.length > 0 && random(25) === 0;
        return pick(SPELLINGS, random)(isFaulty ? pick(FAULTS, random)(some) : some);
      };
      const hands = Array.from(
        { length: count },
        () => random(8) ? written(cards.splice(0, size)) : null,
      );
      const options = { rules, board: written(cards.slice(0, boardSize)) };
      const expected = outcomeOf(() => showdown(hands, options).winners);
      assertEquals(
        outcomeOf(() => winners(hands, options)),
        expected,
        JSON.stringify([hands, options]),
      );
      legal += Array.isArray(expected);
    }
    assertEquals(legal > 400, true);
  }
});

Deno.test("a seat that is null is out, and every index is still a seat's", () => {
  const options = { board: "2c 7d 8s Kc Kd", rules: library.OMAHA_HI_LO };
  const { winners, hands, decision, low } = showdown([null, "As 3d Jh Th", "Ah Ad Qs Qc"], options);
  assertEquals([winners, hands[0], decision.runnerUp, low.winners], [[2], null, 1, [1]]);
  assertThrows(() => showdown([null]), RangeError);
});

Deno.test("an error names the option, the card or the range that is at fault", () => {
  const hands = ["AhKh", "AsQd"], board = "Ad 9c 7s 4h 2d";
  for (
    const [call, message] of [
      ...[showdown, winners, library.outs].flatMap((compare) => [
        [() => compare(hands, { board, samples: 5 }), '"samples"'],
        [() => compare(hands, { board, dead: "Kh" }), "Kh 2 times"],
      ]),
      [() => odds(hands, { button: 0 }), '"button"'],
      [() => library.settle(hands, [1, 1], { board, dead: "Kh" }), "Kh 2 times"],
      [() => library.describe("Ah", { dead: "Ah" }), "Ah 2 times"],
      [() => odds(["Ah Kx", "QQ"]), '"Kx"'],
      [() => odds(["AA:0", "QQ"]), "range is empty"],
    ]
  ) assertThrows(call, Error, message);
});
