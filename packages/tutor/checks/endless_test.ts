import { assertEquals } from "@std/assert";
import { assertTold, reportOn, stopped } from "../../../tests/support/fakes.ts";

Deno.test("a program that prints the same for ever is told that, and no slip", async () => {
  await assertTold("set-i-mig", () => {
    throw stopped("flood", { stdout: "0 0\n".repeat(20_000) });
  }, [/prints without end/]);
});

Deno.test("a flood is cut short alike in the failure and in the finding", async () => {
  const { failure, findings } = await reportOn("set-i-mig", () => {
    throw stopped("flood", { stdout: "0 0\n".repeat(20_000) });
  });
  assertEquals([failure.got.length, findings[0].example.got.length], [10_000, 10_000]);
});
