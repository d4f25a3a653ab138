import { assertEquals } from "@std/assert";
import { reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("answers among other text, or on one line, are still read", async () => {
  for (
    const [program, id] of [
      [withSlips("set-i-mig", "debug-line"), "other-lines"],
      [withSlips("set-i-mig", "prompt"), "other-text"],
      [(input) => games(input).replaceAll("\n", ", "), "line-ends"],
    ]
  ) {
    const { ids, crossed } = await reportOn("set-i-mig", program);
    assertEquals([ids, crossed], [[id], ["form", "suite"]]);
  }
});
