import { assertTold, stopped } from "../../../tests/support/fakes.ts";

Deno.test("a program that prints the same for ever is told that, and no slip", async () => {
  await assertTold("set-i-mig", () => {
    throw stopped("flood", { stdout: "0 0\n".repeat(20_000) });
  }, [/prints without end/]);
});
