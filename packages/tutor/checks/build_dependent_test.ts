import { assertSays, reportOn } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");

Deno.test("a slip that another build lacks is not taught as a rule", async () => {
  const program = withSlips("poker-hands", "lower-pair-first");
  for (
    const [checked, pattern] of [[duels, /^memory.*no initial value/], [program, /lower pair/]]
  ) {
    assertSays((await reportOn("poker-hands", program, {}, checked)).said, [pattern], "built");
  }
});
