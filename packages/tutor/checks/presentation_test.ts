import { assertEquals } from "@std/assert";
import { assertTold } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("right answers with a space after them are told where it is, and cost only the form", async () => {
  const { lost } = await assertTold("set-i-mig", (input) => games(input).replaceAll("\n", " \n"), [
    /line 1 ends in a space/,
  ]);
  assertEquals(lost, ["form", "suite"]);
});
