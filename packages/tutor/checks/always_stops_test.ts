import { assertTold, stopped } from "../../../tests/support/fakes.ts";

Deno.test("a program that always crashes, or always hangs, is told that and nothing else", async () => {
  await assertTold("set-i-mig", () => null.crash, [/crashes on every input/]);
  await assertTold("poker-hands", () => {
    throw stopped("time");
  }, [/does not end in time on every input/]);
});
