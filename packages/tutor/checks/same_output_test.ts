import { assertEquals } from "@std/assert";
import { assertTold, reportOnTests } from "../../../tests/support/fakes.ts";

Deno.test("a program that prints nothing, or always the same, is told that and nothing else", async () => {
  await assertTold("poker-hands", () => "é\n", [/does not read its input/]);
  await assertTold("poker-hands", () => "Black wins.\n", [/does not read its input/]);
  await assertTold("poker-race", () => "", [/prints nothing/]);
});

Deno.test("two tests are too few to say that an output is always the same", async () => {
  const pairs = ["1\n", "2\n", "3\n"].map((text) => [text, text]);
  assertEquals((await reportOnTests(pairs, () => "1\n")).ids, ["same-output"]);
  assertEquals((await reportOnTests(pairs.slice(0, 2), () => "1\n")).ids, []);
});
