import { assertMatch } from "@std/assert";
import { assertTold } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("a crash after the last answer is told as that, and the logic is still examined", async () => {
  const misstep = { place: "a.py:3", code: "input()", what: "EOFError" };
  const { findings } = await assertTold("set-i-mig", (input) => {
    throw { run: { stdout: withSlips("set-i-mig", "tie-to-anna")(input), misstep } };
  }, [/at the end of the input it crashes/, /same total/]);
  assertMatch(findings[0].sentence, /It happens at a\.py:3/);
});
