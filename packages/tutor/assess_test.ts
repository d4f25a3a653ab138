import { exerciseOf } from "@naipe/lessons";
import { loadProblem } from "@naipe/solvers";
import { solveText } from "@naipe/streaming/solve";
import { assertEquals } from "@std/assert";
import { assess } from "./assess.ts";
import { examOf } from "./exercise/exam.ts";
import { ALL_OR_NOTHING } from "./exercise/suite.ts";
import { creditOf } from "./marks/marks.ts";

const CRASH = { kind: "crash", how: "exited with code 1" };
const ran = (stdout, ending) => Promise.resolve({ stdout, stderr: "", milliseconds: 0, ending });

const judged = (exam, program) => assess(exam, { program });

Deno.test("a crash costs the parts whose tests crash, and no others", async () => {
  const problem = await loadProblem("set-i-mig"),
    exam = examOf(await exerciseOf({ name: "set-i-mig", options: {} }), 1e9);
  for (const [crashes, score] of [[() => true, 0], [(input) => /^155$/m.test(input), 55]]) {
    const judgement = await judged(
      exam,
      (input) => ran(solveText(problem, input), crashes(input) ? CRASH : undefined),
    );
    assertEquals([judgement.verdict, judgement.score], ["EE", score]);
  }
});

Deno.test("tests alone are an exercise, and each of them is a mark", async () => {
  const tests = [2, 3, 4, 5].map((n) => ({
    name: `${n}`,
    input: `${n}\n`,
    expected: `${n * n}\n`,
  }));
  const exam = examOf({ suite: () => ({ tests, parts: ALL_OR_NOTHING }), host: "jutge" }, 1e9);
  for (
    const [answer, expected] of [
      [(n) => `${n * n}\n`, ["AC", 100, 100]],
      [(n) => `${n + n}\n`, ["WA", 0, 25]],
      [(n) => `${n * n} \n`, ["PE", 0, 0]],
    ]
  ) {
    const { verdict, score, marks } = await judged(exam, (input) => ran(answer(Number(input))));
    assertEquals([verdict, score, creditOf(marks)], expected);
  }
});
