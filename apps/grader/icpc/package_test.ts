// Packages, judged on programs that are plain functions.

import { findPairs } from "@naipe/batch-runner/files/pairs";
import { say } from "@naipe/language/facts";
import { examOf } from "@naipe/tutor/exercise/exam";
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { asProgram, reportOnBuilt } from "../../../tests/support/fakes.ts";
import { folderWith } from "../../../tests/support/naipe.ts";
import { folderExercise } from "../suites/folder.ts";

const CURRENT = "problem_format_version: 2025-09\n";

/** Each test's input is its own name, and its answer is `Yes 1.0`. */
const testsAt = (...names) =>
  Object.fromEntries(
    names.flatMap((name) => [[`data/${name}.in`, name], [`data/${name}.ans`, "Yes 1.0\n"]]),
  );
const PLAIN = testsAt("sample/1", "secret/1");
const GROUPS = testsAt("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");

async function read(files, language) {
  using folder = folderWith(files);
  return await folderExercise(folder.path, findPairs, language);
}

async function judged(files, answer) {
  const { exercise } = await read(files);
  return await reportOnBuilt(examOf(exercise, 1e9), { program: asProgram(answer) });
}

Deno.test("the validator's arguments come from the package, its groups and its tests", async () => {
  const tolerant = "output_validator_args: [float_tolerance, 1e-3]";
  for (
    const [files, output, credit] of [
      [{ "problem.yaml": "" }, "YES\n1.0", 100],
      [{ "problem.yaml": "" }, "Yes 1.0001", 0],
      [{ "problem.yaml": "validator_flags: case_sensitive" }, "YES 1.0", 0],
      [{ "problem.yaml": "validator_flags: float_tolerance 1e-3" }, "Yes 1.0001", 100],
      [{ "problem.yaml": "validator_flags: float_tolerance 1e-3" }, "Yes nan", 0],
      [{ "data/testdata.yaml": "output_validator_flags: float_tolerance 1e-3" }, "Yes 1", 100],
      [{ "data/secret/test_group.yaml": tolerant }, "Yes 1", 50],
      [
        { "data/test_group.yaml": tolerant, "data/secret/1.yaml": "output_validator_args: []" },
        "Yes 1",
        50,
      ],
    ]
  ) {
    const report = await judged({ ...PLAIN, "problem.yaml": CURRENT, ...files }, () => output);
    assertEquals([report.credit, report.review], [credit, ""], JSON.stringify(files));
  }
  const flat = { "1.in": "", "1.out": "Yes\n", "problem.yaml": "name: Flat" };
  assertEquals((await judged(flat, () => "yes")).verdict, "AC");
});

Deno.test("the score and the credit are those of the package's groups", async () => {
  const legacy = (more = "") => ({
    "problem.yaml": "type: scoring",
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
    "data/secret/testdata.yaml": `grader_flags: accept_if_any_accepted\n${more}`,
    "data/secret/a/testdata.yaml": "accept_score: 30\ngrader_flags: min",
    "data/secret/b/testdata.yaml": "accept_score: 70\ngrader_flags: min",
  });
  const current = (more = "") => ({
    "problem.yaml": `${CURRENT}type: [scoring]`,
    "data/secret/a/test_group.yaml": "max_score: 30",
    "data/secret/b/test_group.yaml": `max_score: 70\n${more}`,
  });
  for (
    const [files, scores] of [
      [legacy(), { "": 100, "sample": 100, "a/2": 70, "b/1": 30, "/2": 0 }],
      [legacy("on_reject: break"), { "a/2": 0, "b/1": 30 }],
      [current(), { "": 100, "sample": 100, "a/2": 70, "b/1": 30, "/2": 0 }],
      [current("score_aggregation: sum"), { "b/1": 65 }],
      [current("require_pass: secret/a"), { "a/2": 0, "b/1": 30 }],
      [current("require_pass: [sample]"), { "sample": 30 }],
      [{ "problem.yaml": `${CURRENT}type: scoring` }, { "b/1": 75 }],
    ]
  ) {
    for (const [failed, score] of Object.entries(scores)) {
      const answer = (input) => failed && input.includes(failed) ? "No" : "Yes 1.0";
      const report = await judged({ ...GROUPS, ...files }, answer);
      assertEquals(
        [report.score, report.credit],
        [score, score],
        `${failed} ${JSON.stringify(files)}`,
      );
    }
  }
});

Deno.test("its limits and its name are read", async () => {
  const { milliseconds, exercise, title } = await read({
    ...PLAIN,
    "problem.yaml":
      `${CURRENT}name: { en: Sums, ca: Sumes }\nlimits: { time_limit: 1.5, memory: 64 }`,
  }, "ca");
  assertEquals([milliseconds, exercise.memoryBytes, title], [1500, 64 * 2 ** 20, "Sumes"]);
  for (
    const more of [{ ".timelimit": "3\r\n" }, { "domjudge-problem.ini": "a=1\ntimelimit='3'\n" }]
  ) {
    assertEquals((await read({ ...PLAIN, "problem.yaml": "", ...more })).milliseconds, 3000);
  }
});

Deno.test("what naipe does not follow is refused by its name", async () => {
  const scoring = (text) => ({
    "problem.yaml": "type: scoring",
    "data/secret/testdata.yaml": text,
  });
  for (
    const [files, message] of [
      [{ "problem.yaml": "validation: custom interactive" }, /validation: .*"interactive"/],
      [{ "problem.yaml": "validation: custom score" }, /validation: .*"score"/],
      [{ "problem.yaml": "validation: custom" }, /no folder output_validators/],
      [{ "problem.yaml": `${CURRENT}type: [pass-fail, multi-pass]` }, /type: .*"multi-pass"/],
      [{ "problem.yaml": "languages: [cpp]" }, /languages: .*"cpp"/],
      [{ "problem.yaml": "limits:\n  code: 1" }, /yaml:2:3: code: /],
      [{ "problem.yaml": "grading: { objective: min }" }, /objective: .*"min"/],
      [{ "problem.yaml": "validator_flag: case_sensitive" }, /validator_flag: unknown key/],
      [{ "problem.yaml": "validator_flags: tolerance 1" }, /validator_flags: .*"tolerance"/],
      [{ "include/cpp/a.h": "" }, /include: naipe does not follow/],
      [{ "data/secret/1.files/a.pdf": "" }, /1.files: naipe does not follow/],
      [{ "data/secret/1.yaml": "args: [a]" }, /args: naipe does not follow/],
      [{ "output_validators/v.py": "" }, /does not say whether/],
      [{ "output_validator/build": "" }, /build: naipe does not follow/],
      [{ ".timelimit": "soon" }, /timelimit: expected/],
      [scoring("grading: custom"), /grading: .*"custom"/],
      [scoring("grader_flags: max"), /grader_flags: .*"max"/],
      [scoring("reject_score: 1"), /reject_score: /],
      [scoring("max_score: unbounded"), /max_score: .*"unbounded"/],
      [scoring("max_score: 1\naccept_score: 1"), /accept_score: /],
    ]
  ) {
    const error = await assertRejects(() => read({ ...PLAIN, "problem.yaml": "", ...files }));
    assertMatch(await say(error.fact), message);
  }
});

Deno.test("settings in problem.yml are refused, but Jutge's file of that name is not", async () => {
  const tests = { "1.in": "", "1.out": "Yes\n" };
  const misnamed = { ...tests, "problem.yml": "validator_flags: float_tolerance 1e-6" };
  assertMatch(await say((await assertRejects(() => read(misnamed))).fact), /rename.*problem\.yaml/);
  const { verdict } = await judged({ ...tests, "problem.yml": "author: A" }, () => "Yes\n");
  assertEquals(verdict, "AC");
});
