import { PROBLEM_NAMES } from "@naipe/solvers";
import { assertEquals } from "@std/assert";
import { asProgram, assertTold, examFor } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { asAsked } from "../subject/adapter.ts";
import { Budget } from "../subject/budget.ts";
import { examine } from "../subject/examine.ts";
import { Runner } from "../subject/runner.ts";
import { findingsOf } from "./mod.ts";

Deno.test("right programs get no finding", async () => {
  for (const name of PROBLEM_NAMES) {
    assertEquals((await assertTold(name, withSlips(name), [])).failure, undefined);
  }
});

Deno.test("a check runs only while what it needs holds, and one that needs nothing always does", async () => {
  const exam = await examFor("set-i-mig");
  const program = asProgram(withSlips("set-i-mig", "tie-to-anna"));
  const subject = await examine(new Runner(exam, asAsked(program), new Budget(1000)));
  const finding = (id, needs, rulesOut) => ({
    needs,
    rulesOut,
    run: () => Promise.resolve([{ id }]),
  });
  const findings = await findingsOf(subject, [
    finding("for folders", ["tests only"]),
    finding("first", ["reference", "answers"], ["answers"]),
    finding("ruled out", ["answers"]),
    finding("last", []),
  ]);
  assertEquals(findings.map(({ id }) => id), ["first", "last"]);
});
