// What `.ci/bundles` bundles: a judgement of a right and of a wrong program.

import { exerciseOf } from "@naipe/lessons";
import { assess } from "@naipe/tutor/assess";
import { examOf } from "@naipe/tutor/exercise/exam";
import { withSlips } from "./slips.ts";

const exam = examOf(await exerciseOf({ name: "set-i-mig", options: {} }), 1e9);
const verdicts = [];
for (const program of [withSlips("set-i-mig"), withSlips("set-i-mig", "tie-to-anna")]) {
  const run = (input) => Promise.resolve({ stdout: program(input), stderr: "", milliseconds: 0 });
  verdicts.push((await assess(exam, { program: run })).verdict);
}
console.log(verdicts.join(" "));
