import { assertEquals } from "@std/assert";
import { reportOnTests } from "../../../tests/support/fakes.ts";

Deno.test("words before every right output are a prompt, and words before only some are not", async () => {
  const pairs = ["1\n", "2\n", "3\n"].map((text) => [text, text]);
  assertEquals((await reportOnTests(pairs, (input) => `Number: ${input}`)).ids, ["prompt"]);
  assertEquals((await reportOnTests(pairs, (input) => input.replace("2", "Even: 2"))).ids, []);
});
