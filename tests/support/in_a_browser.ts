// What `.ci/bundles` bundles: a judgement of a right and of a wrong program.

import { judge } from "@naipe/judge/judge";
import { builtInSuite } from "@naipe/judge/suite";
import { loadProblem } from "@naipe/problems";
import { withSlips } from "./slips.ts";

const problem = await loadProblem("set-i-mig");
const roles = await problem.roles();
const exam = { problem, roles, suite: builtInSuite(problem, roles), milliseconds: 1e9 };
const verdicts = [];
for (const program of [withSlips("set-i-mig"), withSlips("set-i-mig", "tie-to-anna")]) {
  const run = (input) => Promise.resolve({ stdout: program(input), stderr: "", milliseconds: 0 });
  verdicts.push((await judge(exam, run)).verdict);
}
console.log(verdicts.join(" "));
