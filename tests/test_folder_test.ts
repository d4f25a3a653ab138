// Any folder of tests as an exercise, on programs that are plain functions.

import { findPairs } from "@naipe/batch-runner/files/pairs";
import { folderExercise } from "@naipe/grader/suites/folder";
import { assess } from "@naipe/tutor/assess";
import { examOf } from "@naipe/tutor/exercise/exam";
import { reportOf } from "@naipe/tutor/report/report";
import { assertEquals, assertMatch } from "@std/assert";
import { asProgram } from "./support/fakes.ts";
import { folderWith, naipe } from "./support/naipe.ts";

const NAMES = { t1: "Àlex", t2: "Bea", t10: "Çelik", t11: "Dàlia" };
const greeting = (input) => `Hola, ${input.trim()}!\nAdéu\n`;
const pairs = ([input, output], write = (text) => text) =>
  Object.fromEntries(
    Object.entries(NAMES).flatMap(([test, name]) => [
      [test + input, write(`${name}\n`)],
      [test + output, write(greeting(name))],
    ]),
  );
const TESTS = pairs([".in", ".out"]);

async function reportOn(files, answer) {
  using folder = folderWith(files);
  const exam = examOf((await folderExercise(folder.path, findPairs)).exercise, 1e9);
  return await reportOf(exam, "", await assess(exam, { program: asProgram(answer) }));
}

Deno.test("any UTF-8 text is right, under each judge's names and however the files were saved", async () => {
  for (
    const files of [
      TESTS,
      pairs([".inp", ".cor"], (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\x1a`),
      pairs([".in", ".out"], (text) => text.replaceAll("\n", "\r")),
      pairs([".in", ".ans"], (text) => text.trimEnd()),
      { ...TESTS, "t1.out": TESTS["t1.out"].normalize("NFD") },
    ]
  ) {
    const { verdict, credit, share } = await reportOn(files, greeting);
    assertEquals([verdict, credit, share], ["AC", 100, "100% (4 of 4 tests)"]);
  }
});

Deno.test("a test reaches the program as it is, and only white space that can be seen counts", async () => {
  const files = { "a.in": " x  \n\n", "a.out": " x \t\n\ny \n\n" };
  for (const output of [" x\n\ny", " x   \r\n \r\ny\r\n\r\n\r\n"]) {
    const { verdict } = await reportOn(files, (input) => input === files["a.in"] ? output : "");
    assertEquals(verdict, "AC");
  }
  for (const output of ["x\n\ny\n", " x\ny\n"]) {
    const { verdict, review } = await reportOn(files, () => output);
    assertEquals(verdict, "PE");
    assertMatch(review, /would be 100%/);
  }
  const accented = await reportOn({ "a.in": "", "a.out": "cafe\u0301\n2" }, () => "café\n3\n");
  assertMatch(accented.detail.whole, /line 2 should be "2"/);
});

Deno.test("the report has the first failing test, and the first difference in it", async () => {
  const from = (change) => (input) =>
    input < "B" || input[0] === "À" ? greeting(input) : change(greeting(input));
  for (
    const [change, verdict, detail] of [
      [
        (text) => text.replace("é", "e"),
        "WA",
        /^test t2: line 2 should be "Adéu", but it is "Adeu": .* column 3$/,
      ],
      [(text) => text.toUpperCase(), "WA", /^test t2: line 1 .* column 2$/],
      [
        (text) => text.replace("Adéu\n", ""),
        "WA",
        /^test t2: line 2 should be "Adéu", but the output ends/,
      ],
      [(text) => `${text}fi\n`, "WA", /should end before line 3, which is "fi"/],
      [(text) => text.replace(" ", "  "), "PE", /but it is "Hola, {2}Bea!"/],
    ]
  ) {
    const report = await reportOn(TESTS, from(change));
    assertEquals([report.verdict, report.credit, report.failure.input], [verdict, 25, "Bea\n"]);
    assertMatch(report.failure.title, /first failing test \(t2\)/);
    assertMatch(report.detail.whole, detail);
    // Only a line that is missing is a plain wrong answer.
    const isNear = !/output ends/.test(report.detail.whole);
    assertEquals([report.findings.length, !!report.review], [Number(isNear), isNear]);
  }
  const long = "a".repeat(500),
    { detail } = await reportOn({ "a.in": "", "a.out": `${long}b\n` }, () => `${long}c\n`);
  assertMatch(detail.whole, /"…a{30}b", but it is "…a{30}c": .* column 501/);
});

Deno.test("crashes, limits and faults of form are explained, and cost only their own tests", async () => {
  const ending = (name, run) => (input) => {
    if (input.startsWith(name)) throw Object.assign(new Error(), { run: run(input) });
    return greeting(input);
  };
  for (
    const [program, credit, said] of [
      [() => "", 0, /prints nothing/],
      [() => greeting("Bea"), 25, /prints "Hola, Bea.*" on every test/],
      [(input) => `Nom: ${greeting(input)}`, 0, /before it also "Nom:"/],
      [ending("Bea", () => ({})), 75, /crashes on test "t2"/],
      [
        ending("Àlex", () => ({ ending: { kind: "time", how: "ran too long" } })),
        75,
        /does not end in time on test "t1"/,
      ],
      [
        ending("", (input) => ({ stdout: greeting(input), stderr: "" })),
        0,
        /then it exits with code 1/,
      ],
    ]
  ) {
    const report = await reportOn(pairs([".in", ".out"], (text) => text.trimEnd()), program);
    assertEquals([report.credit, report.findings.length], [credit, 1], `${said}`);
    assertMatch(report.findings[0].does, said);
  }
});

Deno.test("with scores.yml, credit comes from its parts", async () => {
  const scores =
    "- { part: Easy, prefix: t2, points: 3 }\n- { part: Hard, prefix: t10, points: 1 }\n";
  const failing = (name) => (input) => input.startsWith(name) ? "no\n" : greeting(input);
  const hard = await reportOn({ ...TESTS, "scores.yml": scores }, failing("Çelik"));
  assertEquals([hard.score, hard.credit, hard.marks.map(({ id }) => id)], [3, 75, [
    "Easy",
    "Hard",
  ]]);
  const inNoPart = await reportOn({ ...TESTS, "scores.yml": scores }, failing("Dàlia"));
  assertEquals([inNoPart.verdict, inNoPart.credit], ["WA", 100]);
  assertMatch(inNoPart.review, /worth no credit/);
});

Deno.test("what needs a reference is refused, and so are tests that cannot be used", async () => {
  for (
    const [files, words, message] of [
      [TESTS, ["solve"], /only judge and grade/],
      [TESTS, ["judge", "a.py", "--free-form"], /--free-form does not apply to a folder/],
      [
        { ...TESTS, "handler.yml": "checker: elastic\n" },
        ["judge", "a.py"],
        /checker: .*"elastic"/,
      ],
      [
        { ...TESTS, "handler.yml": "handler: graphic\n" },
        ["judge", "a.py"],
        /handler: .*"graphic"/,
      ],
      [{ ...TESTS, "checker.cc": "" }, ["judge", "a.py"], /checker.cc: naipe does not follow/],
      [{ "a.txt": "" }, ["judge", "a.py"], /\.inp/],
      [{ ...TESTS, "t3.in": "" }, ["judge", "a.py"], /t3.in has no file of answers/],
      [
        { ...TESTS, "t1.out": new Uint8Array([0xc0, 10]) },
        ["judge", "a.py"],
        /t1.out:1:1: .*UTF-8/,
      ],
      [{ ...TESTS, "scores.yml": "- { prefix: t, points: 0 }" }, ["judge", "a.py"], /more than 0/],
    ]
  ) {
    using folder = folderWith(files);
    const { code, err } = await naipe(words.toSpliced(1, 0, folder.path));
    assertEquals(code, 2);
    assertMatch(err, message);
  }
});
