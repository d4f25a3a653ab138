import { assertEquals, assertMatch } from "@std/assert";
import { assertTold } from "../../../tests/support/fakes.ts";
import { lines } from "../../../tests/support/naipe.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("what no slip explains is said to be unexplained, with no rule", async () => {
  const flipped = (input) =>
    lines(input.trim().split("\n").map((game) => /^1.*R$/.test(game) ? "9 9" : games(game).trim()));
  const { findings } = await assertTold("set-i-mig", flipped, [/^unexplained.*does not know why/]);
  assertEquals(findings[0].rule, undefined);
  assertMatch(findings[0].example.input, /^1.?R\n$/);
});
