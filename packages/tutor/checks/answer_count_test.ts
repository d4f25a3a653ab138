import { assertTold } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("an answer too many or too few is told with its place", async () => {
  const withoutFirst = (input) => games(input).replace(/.*\n/, "");
  await assertTold("set-i-mig", withoutFirst, [/1 answer too few, at the start/]);
  await assertTold("set-i-mig", withSlips("set-i-mig", "extra-answer"), [
    /1 answer too many, at the end/,
  ]);
});
