import { loadProblem } from "@naipe/problems";
import { solveText } from "@naipe/streaming/solve";
import { assertEquals } from "@std/assert";
import { judge } from "./judge.ts";
import { builtInSuite } from "./suite.ts";

const problem = await loadProblem("set-i-mig");
const roles = await problem.roles();
const exam = { problem, roles, suite: builtInSuite(problem, roles), milliseconds: 1e9 };
const CRASH = { kind: "crash", how: "exited with code 1" };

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
