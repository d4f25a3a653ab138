import { assertEquals } from "@std/assert";
import { asDemanded } from "./comparison.ts";
import { verdictOn, worse } from "./verdict.ts";

Deno.test("an output gets the first verdict that applies", () => {
  for (
    const [got, verdict] of [
      ["Ana\nBea\n", "AC"],
      ["Ana\nBea", "PE"],
      [" Ana  Bea\n\n", "PE"],
      ["ANA\nbea\n", "PE"],
      ["Ana\u00a0\nBea\n", "IC"],
      ["AnaBea\n", "WA"],
      ["Bea\nAna\n", "WA"],
    ]
  ) assertEquals(verdictOn(got, asDemanded("Ana\nBea\n", got)), verdict, got);
});

Deno.test("of two verdicts, the worse counts", () => {
  const worstFirst = ["EE", "WA", "IC", "PE", "AC"];
  worstFirst.forEach((bad, i) => {
    for (const better of worstFirst.slice(i)) {
      assertEquals([worse(bad, better), worse(better, bad)], [bad, bad]);
    }
  });
});
