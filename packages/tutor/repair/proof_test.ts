import { assertEquals } from "@std/assert";
import { asProgram, examFor, lineByLine } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { assess } from "../assess.ts";
import { asAsked } from "../subject/adapter.ts";
import { Budget } from "../subject/budget.ts";
import { examine } from "../subject/examine.ts";
import { Runner } from "../subject/runner.ts";
import { groupAnswers, mendsOne } from "./proof.ts";

/** It has those slips, and calls a tie whenever a high card or a flush wins and six ranks are all there. */
function quirky(...slips) {
  const logic = withSlips("poker-hands", ...slips);
  const hasQuirk = (duel) =>
    [..."248TQA"].every((rank) => duel.includes(rank)) && /high|flush/.test(logic(duel));
  return asProgram(lineByLine((duel) => hasQuirk(duel) ? "Tie." : logic(duel)));
}

Deno.test("one slip may be mended beside a fault that is not understood", async () => {
  const exam = await examFor("poker-hands");
  const program = quirky("lower-pair-first");
  const before = await assess(exam, { program });
  assertEquals(before.findings.map(({ kind }) => kind === "unexplained"), [false, true]);

  const subject = await examine(new Runner(exam, asAsked(program), new Budget(1000)));
  const original = { subject, before, assess: (built) => assess(exam, built) };
  const answers = await groupAnswers(subject, program);
  assertEquals(await mendsOne(original, answers, quirky()), true);
  assertEquals(await mendsOne(original, answers, program), false);
});
