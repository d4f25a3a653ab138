// What `.ci/bundles` bundles: a judgement of a right and of a wrong program.

import { examOf } from "@naipe/judge/tester";
import { loadProblem } from "@naipe/problems";
import { assess } from "@naipe/report/result";
import { withSlips } from "./slips.ts";

const exam = examOf(await (await loadProblem("set-i-mig")).exercise(), 1e9);
const verdicts = [];
for (const program of [withSlips("set-i-mig"), withSlips("set-i-mig", "tie-to-anna")]) {
  const run = (input) => Promise.resolve({ stdout: program(input), stderr: "", milliseconds: 0 });
  verdicts.push((await assess(exam, run)).verdict);
}
console.log(verdicts.join(" "));
