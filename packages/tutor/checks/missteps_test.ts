import { assertEquals, assertMatch } from "@std/assert";
import { reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("what only the build with checks meets is not told as a crash", async () => {
  const misstep = { place: "a.c:9", code: "ranks[5] = 0;", what: "index 5 out of bounds" };
  const { findings } = await reportOn(
    "set-i-mig",
    withSlips("set-i-mig", "tie-to-anna"),
    {},
    () => {
      throw { run: { misstep } };
    },
  );
  assertEquals(findings.map(({ id }) => id), ["tie-to-anna", "misstep"]);
  assertMatch(findings[1].sentence, /does not allow\. A build with checks stops at a\.c:9/);
});
