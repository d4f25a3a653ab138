import { assertEquals } from "@std/assert";
import { asProgram, examFor, reportOnBuilt } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("a function with no return is blamed for a crash, and not for a wrong answer", async () => {
  const exam = await examFor("set-i-mig");
  const idsOf = async (answer) =>
    (await reportOnBuilt(exam, { program: asProgram(answer), missingReturn: "a.cpp:4" })).ids;
  assertEquals(await idsOf(() => null.crash), ["stops-crash-always", "missing-return"]);
  assertEquals(await idsOf(withSlips("set-i-mig", "tie-to-anna")), ["tie-to-anna"]);
});
