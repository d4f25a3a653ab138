import { assertEquals, assertThrows } from "@std/assert";
import { POKER_RACE, RepeatedCardError, showdown } from "./mod.ts";

Deno.test("a split pot says why", () => {
  const { winners, decision, reason } = showdown(["Ah 3h", "Ad 4d"], { board: "6d Jc Tc 2c Ac" });
  assertEquals([winners, decision], [[0, 1], undefined]);
  assertEquals(
    reason,
    "both play a pair of aces, with J 10 6: only five cards count, and suits never break a tie",
  );
});

Deno.test("the decision is against the best hand that lost", () => {
  const board = "Kc Kd 9h 4s 2c";
  for (
    const [hands, winners, decision] of [
      [["3c 5d", "9c 3d"], [1], { by: "category", runnerUp: 0 }],
      [["9c 3d", "3c 5d", "4c Ad"], [0], { by: "rank", runnerUp: 2, position: 2 }],
      [["9c Ad", "9d Qd", "9s Ah"], [0, 2], { by: "kicker", runnerUp: 1, position: 4 }],
    ]
  ) {
    const result = showdown(hands, { board });
    assertEquals([result.winners, result.decision], [winners, decision]);
  }
});

Deno.test("hands need no board, and share one deck", () => {
  const { reason } = showdown(["2H 3H 5H 9H KH", "2C 3C 4C 9C KC"]);
  assertEquals(reason, "both have a flush, and the third card decides: 5 beats 4");
  assertThrows(() => showdown(["2H 3H 5H 9H KH", "2H 3C 4C 9C KC"]), RepeatedCardError);
  assertThrows(() => showdown([]), RangeError);
});

Deno.test("the reason names the part of the hand that decides", () => {
  for (
    const [winner, loser, reason] of [
      [
        "Kc Kd 3c 3d 2c",
        "Qc Qd Jc Jd Ac",
        "two pairs, and the higher pair decides: King beats Queen",
      ],
      ["Kc Kd 4c 4d 2c", "Kh Ks 3c 3d Ac", "two pairs, and the lower pair decides: 4 beats 3"],
      [
        "9c 9d 9h 2c 2d",
        "8c 8d 8h Ac Ad",
        "a full house, and the three of a kind decides: 9 beats 8",
      ],
      ["9c 9d 9h 3c 3d", "9c 9d 9s 2c 2d", "a full house, and the pair decides: 3 beats 2"],
      ["9c 9d 4h 3c 2d", "8c 8d Ah Kc Qd", "a pair, and its rank decides: 9 beats 8"],
      ["6c 5d 4h 3c 2d", "5c 4d 3h 2c Ad", "a straight, and the top card decides: 6 beats 5"],
    ]
  ) assertEquals(showdown([loser, winner], { rules: POKER_RACE }).reason, `both have ${reason}`);
});
