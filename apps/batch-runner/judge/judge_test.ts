import { assertEquals } from "@std/assert";
import { loadProblem } from "../problems.ts";
import { solveText } from "../streaming/solve.ts";
import { builtInSuite } from "../suites/suite.ts";
import { judge } from "./judge.ts";

const problem = await loadProblem("set-i-mig");
const bench = await problem.bench();
const exam = { problem, bench, suite: builtInSuite(problem, bench), milliseconds: 1e9 };
const CRASH = { kind: "crash", text: "exited with code 1" };

Deno.test("a crash costs the parts whose tests crash, and no others", async () => {
  for (const [crashes, score] of [[() => true, 0], [(input) => /^155$/m.test(input), 55]]) {
    const judgement = await judge(exam, (input) =>
      Promise.resolve({
        stdout: solveText(problem, input),
        stderr: "",
        milliseconds: 0,
        ending: crashes(input) ? CRASH : undefined,
      }));
    assertEquals([judgement.verdict, judgement.score], ["EE", score]);
  }
});
