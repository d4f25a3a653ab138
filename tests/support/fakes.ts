// Programs that are plain functions, from an input to an output. One that throws has crashed.

import { exerciseOf } from "@naipe/lessons";
import { textReader } from "@naipe/streaming/solve";
import { assess } from "@naipe/tutor/assess";
import { examOf } from "@naipe/tutor/exercise/exam";
import { ALL_OR_NOTHING } from "@naipe/tutor/exercise/suite";
import { isEarned } from "@naipe/tutor/marks/marks";
import { reportOf } from "@naipe/tutor/report/report";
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

/**
 * The report on such a program. `said` has its findings, as `kind|category|takenFor|does`, `lost` the ids of the marks that it lost, and
 * `crossed` those that are shown as wrong. `checked` stands for its build with checks.
 */
export async function reportOn(name, answer, options = {}, checked) {
  const exam = await examFor(name, options);
  const built = { program: asProgram(answer), checked: checked && (() => asProgram(checked)) };
  return await reportOnBuilt(exam, built);
}

/** The same, on a program that is a function of `{ stdin, args, file }`. Its source names `in.txt`. */
export async function reportOnStarts(name, behave, { isFree, ...more } = {}) {
  const start = (how) => asProgram(() => behave({ stdin: "", args: [], ...how }))();
  const built = {
    program: (stdin) => start({ stdin }),
    start,
    fileNames: ["in.txt"],
    mayTakeArguments: true,
  };
  return await reportOnBuilt(await examFor(name), { ...built, ...more }, { isFree });
}

/** The same, where the exercise is only these pairs of an input and its output. */
export function reportOnTests(pairs, answer) {
  const tests = pairs.map(([input, expected], i) => ({ name: `t${i + 1}`, input, expected }));
  const exam = examOf({ suite: () => ({ tests, parts: ALL_OR_NOTHING }), host: "none" }, 1e9);
  return reportOnBuilt(exam, { program: asProgram(answer) });
}

export async function reportOnBuilt(exam, built, options) {
  const report = await reportOf(exam, "fake", await assess(exam, built, options));
  for (const { example: { input } } of exam.reference ? report.findings : []) {
    assertEquals([...exam.reference.validator(textReader(input))], []);
  }
  return {
    ...report,
    said: report.findings.map(({ kind, category = "", takenFor = "", does }) =>
      `${kind}|${category}|${takenFor}|${does}`
    ),
    ids: report.findings.map(({ id }) => id),
    crossed: report.marks.filter(({ shown }) => shown === "wrong").map(({ id }) => id),
    lost: report.marks.filter((mark) => !isEarned(mark)).map(({ id }) => id),
  };
}

/** Each pattern fits something that is said, and nothing else is said. */
export function assertSays(said, patterns, title) {
  const unmatched = patterns.filter((pattern) => !said.some((each) => pattern.test(each)));
  assertEquals([said.length, unmatched], [patterns.length, []], `${title}:\n${said.join("\n")}`);
}

/** The program's findings fit the patterns. */
export async function assertTold(name, program, patterns, options) {
  const report = await reportOn(name, program, options);
  assertSays(report.said, patterns, name);
  return report;
}

/** Throw this from a program, for a run that is stopped or has more to it than a crash. */
export const stopped = (kind, run) => ({ run: { ending: { kind, how: "was stopped" }, ...run } });

/** A program that answers each line of its input by itself. */
export const lineByLine = (answer) => (input) =>
  input.trim().split("\n").map((line, i) => `${answer(line, i).trim()}\n`).join("");

/** `Black`, `White` or `Tie`, as a program for labelled duels has it. */
export const winnerOf = (logic, black, white) =>
  logic(`Black: ${black}  White: ${white}\n`).split(/\W/)[0];
