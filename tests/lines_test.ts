// What an edit must show when it mends only one of a program's findings.

import { assess } from "@naipe/tutor/report/result";
import { assertEquals } from "@std/assert";
import { mendsOne } from "../packages/tutor/repair/proof.ts";
import { planOf } from "../packages/tutor/repair/suspects.ts";
import { asProgram, examFor } from "./support/fakes.ts";
import { withSlips } from "./support/slips.ts";

/** It has those slips, and calls a tie whenever six ranks of its choice are all there. */
function quirky(...slips) {
  const logic = withSlips("poker-hands", ...slips);
  return asProgram((input) => {
    const duels = input.split("\n");
    return logic(input).split("\n").map((answer, i) =>
      [..."248TQA"].every((rank) => duels[i]?.includes(rank)) ? "Tie." : answer
    ).join("\n");
  });
}

Deno.test("one slip may be mended beside a fault that is not understood", async () => {
  const exam = await examFor("poker-hands"), program = quirky("lower-pair-first");
  const before = await assess(exam, program), { findings, smallest } = before.diagnosis;
  assertEquals(findings.map(({ kind }) => kind === "unexplained"), [false, true]);
  const plan = await planOf(exam, [], [smallest], { signs: new Map(), programOf: () => program });
  assertEquals(await mendsOne(exam, before, plan, quirky()), true);
  assertEquals(await mendsOne(exam, before, plan, program), false);
});
