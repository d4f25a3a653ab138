import { SPANISH_CARDS, UnknownCardError } from "@naipe/cards";
import { assertEquals, assertThrows } from "@std/assert";
import { playRounds, roundMachine, scoreGame, SET_I_MIG } from "./mod.ts";

Deno.test("a round is played as data", () => {
  assertEquals([...playRounds("1S56S")], [
    {
      anna: [1, 10, 5],
      annaTotal: 13,
      annaAtLeast: 12,
      ivetTarget: 12,
      ivet: [6],
      ivetTotal: 12,
      winner: "anna",
    },
    { anna: [10], annaTotal: 1, ivet: [], ivetTotal: 0 },
  ]);
});

Deno.test("each field of the rules changes the game", () => {
  const winners = (game, change) =>
    [SET_I_MIG, { ...SET_I_MIG, ...change }]
      .map((rules) => [...playRounds(game, rules)][0].winner);
  assertEquals(winners("445", { limit: 16 }), ["ivet", "anna"]);
  assertEquals(winners("5S5", { faceCard: 2 }), ["ivet", "anna"]);
  assertEquals(winners("65", { annaStandsOn: 13 }), ["anna", "ivet"]);
  assertEquals(winners("652", { ivetStandsOn: 12 }), ["anna", "ivet"]);
  assertEquals(winners("652", { hiddenCard: "seen" }), ["anna", "ivet"]);
  assertEquals(winners("66", { tieWinner: "anna" }), ["ivet", "anna"]);
});

Deno.test("a card that the deck lacks is refused", () => {
  assertThrows(() => scoreGame("68"), UnknownCardError);
  assertThrows(() => scoreGame([6, 8]), UnknownCardError);
});

Deno.test("the machine's openings lead to their own states", () => {
  const machine = roundMachine();
  machine.forEach(({ opening }, index) => {
    const step = (state, card) => machine[state].after[SPANISH_CARDS.indexOf(card)];
    assertEquals(opening.reduce(step, 0), index);
  });
});
