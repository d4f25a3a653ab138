import { seededRandom } from "@naipe/cards";
import { assertEquals, assertMatch } from "@std/assert";
import { assertTold } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("a program that fails one run in four is called unstable, and always scores 0", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seededRandom(seed);
    const { verdict, score, review } = await assertTold(
      "set-i-mig",
      (input) => withSlips("set-i-mig", random(4) ? "" : "tie-to-anna")(input),
      [/^unstable/],
    );
    assertEquals([verdict, score], ["WA", 0]);
    assertMatch(review, /from one run to the next/);
  }
});
