// The examples of docs/problems.md.

import { assertEquals, assertMatch } from "@std/assert";
import { lines, naipe } from "./support/naipe.ts";

async function assertAnswers(args, cases) {
  const { code, out } = await naipe(`solve ${args}`, lines(cases.map(([input]) => input)));
  assertEquals({ code, out }, { code: 0, out: lines(cases.map(([, answer]) => answer)) });
}

Deno.test("poker-hands: the statement's four duels", () =>
  assertAnswers("poker-hands", [
    ["Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH", "White wins. - with high card: Ace"],
    ["Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S", "Black wins. - with full house: 4 over 2"],
    ["Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH", "Black wins. - with high card: 9"],
    ["Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH", "Tie."],
  ]));

Deno.test("poker-hands: the wording of each category", () =>
  assertAnswers(
    "poker-hands",
    [
      ["2H 3H 5H 9H AH 2C 3D 4S 8C KH", "flush: Ace"],
      ["2H 3H 5H TH AH 2C 3C 4C 8C AC", "flush: 10"],
      ["4H 4D 5S 9C KD 2C 3H 6S 8C AH", "pair: 4"],
      ["4H 4D 5S 9C KD 4C 4S 6S 8C QH", "pair: 4, kicker King"],
      ["7H 7D 7S 9C KD 2C 3H 4S 8C AH", "three of a kind: 7"],
      ["9H 9D 9S 9C KD 2C 3H 4S 8C AH", "four of a kind: 9"],
      ["9H 9D 3S 3C KD 9C 9S 2S 2C AH", "two pairs: 9 and 3"],
      ["9H 9D 3S 3C JD 9C 9S 3H 3D 2H", "two pairs: 9 and 3, kicker Jack"],
      ["5H 6D 7S 8C 9D 2C 3H 4S 8D AH", "straight: 9"],
      ["TH JH QH KH AH 2C 3H 4S 8C AD", "straight flush: Ace"],
    ].map(([duel, reason]) => [duel, `Black wins. - with ${reason}`]),
  ));

Deno.test("poker-hands: the ace is high only, unless --wheel", async () => {
  const duel = "AH 2D 3S 4C 5D KC KH 4S 8C 9H";
  await assertAnswers("poker-hands", [[duel, "White wins. - with pair: King"]]);
  await assertAnswers("poker-hands --wheel", [[duel, "Black wins. - with straight: 5"]]);
});

Deno.test("poker-hands: labels, and --brief", () =>
  assertAnswers("poker-hands --brief", [
    ["2H 3D 5S 9C KD 2C 3H 4S 8C AH", "White wins."],
    ["WHITE: 2H 3D 5S 9C KD black: 2C 3H 4S 8C AH", "Black wins."],
    ["Ana: 2H 3D 5S 9C KD Íñigo:2C 3H 4S 8C AH", "Íñigo wins."],
    ["2H 3D 5S 9C KD 2D 3H 5C 9S KH", "Tie."],
  ]));

Deno.test("poker-hands: repeated cards are answered, with one warning", async () => {
  const duels = [
    "2H 3D 5S 9C KD 2C 3H 4S 8C AH",
    "7H 7D 7S 9C KD 7H 7D 7S 9C QD",
    "7H\t7H 2S 3S 4S 2C 3C 4C 5C 9D",
  ];
  const { code, out, err } = await naipe("solve poker-hands", lines(duels));
  assertEquals([code, out.split("\n")[1]], [
    0,
    "Black wins. - with three of a kind: 7, kicker King",
  ]);
  assertMatch(err, /^naipe: warning: a card is repeated in 2 duels, first on line 2;[^\n]*\n$/);
});

async function order(runners, flags = "") {
  return (await naipe(`solve poker-race ${flags}`, lines([runners.length, ...runners]))).out.trim()
    .split("\n");
}

Deno.test("poker-race: flushes, wheels, wrap-arounds and five of a kind", async () => {
  const runners = [
    "Five 2H 2H 2H 2H 2H",
    "Royal 10H JH QH KH AH",
    "Ace AH 5H 4H 3H 3H",
    "Kings KH KH 9H 5H 2H",
    "Six 2H 3S 4H 5H 6H",
    "Wheel AH 2S 3H 4H 5H",
    "Trips AH AS AD KH QH",
    "Wrap QH KS AH 2H 3H",
  ];
  assertEquals(await order(runners), runners.map((runner) => runner.split(" ")[0]).reverse());
});

Deno.test("poker-race: equal hands go by name", async () => {
  const runners = ["Bea", "Ana", "álvaro", "ana"].map((name) => `${name} 2H 3H 4H 5H 7S`);
  assertEquals(await order(runners), ["álvaro", "ana", "Ana", "Bea"]);
  assertEquals(await order(runners, "--names bytes"), ["Ana", "Bea", "ana", "álvaro"]);
});

Deno.test("set-i-mig: the five games of the rulings", () =>
  assertAnswers("set-i-mig", [["66", "0 1"], ["75", "1 0"], ["44", "0 1"], ["155", "0 0"], [
    "1S56S",
    "1 0",
  ]]));
