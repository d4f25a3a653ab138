import { deal, deck, pick, seededRandom } from "@naipe/cards";
import { assert, assertEquals, assertThrows } from "@std/assert";
import { OMAHA_HI_LO, RAZZ, settle, STANDARD, STUD_HI_LO } from "./mod.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

Deno.test("no chip is made or lost, and nobody wins more than was matched", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 1500; i++) {
    const [rules, dealt, onBoard] = pick([
      [STANDARD, 2, 5],
      [OMAHA_HI_LO, 4, 5],
      [STUD_HI_LO, 7, 0],
      [RAZZ, 7, 0],
    ], random);
    const cards = deal(deck(), 52, random),
      players = 1 + random(6),
      stays = random(players),
      deadMoney = random(2) * random(9);
    const hands = Array.from(
      { length: players },
      (_, seat) => seat === stays || random(3) ? cards.splice(0, dealt) : null,
    );
    const bets = hands.map(() => pick([0, 1, 7, 50, 101, random(300)], random));
    const { pots, returned, payouts } = settle(hands, bets, {
      rules,
      deadMoney,
      board: cards.slice(0, onBoard),
    });
    assertEquals([sum(payouts), sum(pots.map(({ chips }) => chips)) + sum(returned)], [
      sum(bets) + deadMoney,
      sum(bets) + deadMoney,
    ]);
    payouts.forEach((chips, seat) => {
      assert(
        Number.isInteger(chips) && chips >= 0 &&
          chips <= deadMoney + sum(bets.map((bet) => Math.min(bet, bets[seat]))),
      );
      if (!hands[seat]) assertEquals(chips, returned[seat]);
    });
  }
});

Deno.test("odd chips go to the high half, and then in seat order", () => {
  const board = "3s 7h Ks 8s 2d";
  assertEquals(settle(["AhQd", null, "AcQh", "AdQc"], [10, 2, 10, 10], { board }).payouts, [
    11,
    0,
    11,
    10,
  ]);
  const hands = ["Ah4dQcJc", "KhKdQhJh", "Ac4hQdJd"];
  assertEquals(settle(hands, [10, 10, 10], { board, rules: OMAHA_HI_LO, deadMoney: 1 }).payouts, [
    8,
    16,
    7,
  ]);
  assertEquals(
    settle(hands, [10, 10, 10], { board: "3s 7h Ks 9s 9d", rules: OMAHA_HI_LO }).payouts,
    [0, 30, 0],
  );
});

Deno.test("what cannot be paid out is refused", () => {
  for (
    const [hands, bets] of [[["AhKh"], [1, 2]], [["AhKh"], [0.5]], [["AhKh"], [-1]], [
      [null, null],
      [1, 1],
    ]]
  ) assertThrows(() => settle(hands, bets), RangeError);
});
