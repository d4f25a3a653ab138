import { assertEquals, assertThrows } from "@std/assert";
import { RepeatedCardError, showdown } from "./mod.ts";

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
