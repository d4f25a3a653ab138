// Programs that are plain functions, from an input to an output. One that throws has crashed.

import { exerciseOf } from "@naipe/lessons";
import { textReader } from "@naipe/streaming/solve";
import { isEarned } from "@naipe/tutor/marks/marks";
import { reportOf } from "@naipe/tutor/report/report";
import { assess } from "@naipe/tutor/report/result";
import { examOf } from "@naipe/tutor/verdict/tester";
import { assertEquals } from "@std/assert";

const exams = {};

export function examFor(name, options = {}) {
  return exams[JSON.stringify([name, options])] ??= exerciseOf({ name, options })
    .then((exercise) => examOf(exercise, 1e9));
}

export const asProgram = (answer) => (input) => {
  try {
    return Promise.resolve({ stdout: answer(input), stderr: "", milliseconds: 0 });
  } catch (error) {
    const ending = { kind: "crash", how: "exited with code 1", exitCode: 1 };
    return Promise.resolve({
      stdout: "",
      stderr: `${error}`,
      milliseconds: 0,
      ending,
      ...error.run,
    });
  }
};

/** The report on such a program. `said` has its findings, and `lost` the ids of the marks that it lost.
 * `checked` stands for its build with checks. */
export async function reportOn(name, answer, options = {}, checked) {
  const exam = await examFor(name, options);
  const report = await reportOf(
    exam,
    "fake",
    await assess(exam, asProgram(answer), checked && (() => asProgram(checked))),
  );
  for (const { example: { input } } of report.findings) {
    assertEquals([...exam.reference.validator(textReader(input))], []);
  }
  return {
    ...report,
    said: report.findings.map(({ kind, category = "", takenFor = "", does }) =>
      `${kind}|${category}|${takenFor}|${does}`
    ),
    lost: report.marks.filter((mark) => !isEarned(mark)).map(({ id }) => id),
  };
}

/** Each pattern fits something that is said, and nothing else is said. */
export function assertSays(said, patterns, title) {
  const unmatched = patterns.filter((pattern) => !said.some((each) => pattern.test(each)));
  assertEquals([said.length, unmatched], [patterns.length, []], `${title}:\n${said.join("\n")}`);
}
