import { assertEquals } from "@std/assert";
import { assertTold } from "../../../tests/support/fakes.ts";
import { lines } from "../../../tests/support/naipe.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");

Deno.test("a variable that sticks is not taken for a slip", async () => {
  const blind = withSlips("poker-hands", "lower-pair-first");
  const sticks = (input) =>
    input.trim().split("\n").map((duel, i) => (i > 0 ? blind : duels)(duel)).join("");
  await assertTold("poker-hands", sticks, [/^carry-over/]);
});

Deno.test("only a program whose cases affect each other is told so", async () => {
  const keepsFlush = (input) => {
    let hadFlush = false;
    return lines(
      input.trim().split("\n").map((duel) => {
        const answer = duels(duel).trim(), before = hadFlush;
        hadFlush = answer.includes("with flush");
        return before ? "Tie." : answer;
      }),
    );
  };
  const { findings } = await assertTold("poker-hands", keepsFlush, [/^carry-over/]);
  assertEquals(findings[0].example.input.trim().split("\n").length <= 9, true);
});
