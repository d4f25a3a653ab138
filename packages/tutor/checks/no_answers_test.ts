import { assertTold, lineByLine } from "../../../tests/support/fakes.ts";

Deno.test("an output with no answers, or only ever one, is told that and nothing else", async () => {
  await assertTold("set-i-mig", lineByLine(() => "0 0"), [/answers "0 0" whatever/]);
  await assertTold("set-i-mig", lineByLine(() => "to do"), [
    /nothing that naipe can read.*"to do"/,
  ]);
});
