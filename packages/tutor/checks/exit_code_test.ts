import { assertTold } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const games = withSlips("set-i-mig");

Deno.test("a quiet exit with another code, after all the answers, is one finding", async () => {
  await assertTold("set-i-mig", (input) => {
    throw { run: { stdout: games(input), stderr: "" } };
  }, [/then it exits with code 1/]);
});
