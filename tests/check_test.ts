import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { folderWith, lines, naipe, readProjectFile } from "./support/naipe.ts";

async function check(problem, input, expected, ...flags) {
  using folder = folderWith({ in: input, out: expected });
  const result = await naipe([
    "check",
    problem,
    `${folder.path}/in`,
    `${folder.path}/out`,
    ...flags,
  ]);
  return { ...result, out: result.out.replaceAll(`${folder.path}/`, "") };
}

async function report(...args) {
  return JSON.parse((await check(...args, "--json")).out).files[0];
}

Deno.test("a mismatch shows its line, its case, both answers and why", async () => {
  const { code, out } = await check("set-i-mig", "75\n\n44 66\n", "1 0\n0 1\n1 0\n");
  assertEquals(code, 1);
  assertMatch(
    out,
    /^in:3: 66\n {2}expected: +1 0\n {2}naipe: +0 1\n +Round 1: Ivet wins, as ties are hers/,
  );
  assertStringIncludes(out, "FAIL in: 3 answers, 1 mismatch\n");
});

Deno.test("a race's mismatch compares the two runners", async () => {
  const { explanation } = await report(
    "poker-race",
    readProjectFile("tests/samples/race.in"),
    "Anna\nBerta\nJoan\nPau\nMarta\n",
  );
  assertStringIncludes(explanation, "Marta starts in place 4 of 5, before Pau: both have a flush");
});

Deno.test("missing and surplus answers are mismatches", async () => {
  assertEquals((await report("set-i-mig", "66\n75\n", "0 1\n")).shown, [{
    answer: 2,
    line: 2,
    case: "75",
    expected: null,
    got: "1 0",
  }]);
  assertEquals((await report("set-i-mig", "66\n", "0 1\n1 0\n")).shown, [{
    answer: 2,
    line: null,
    case: null,
    expected: "1 0",
    got: null,
  }]);
});

Deno.test("it finds just the answers that were changed, however the file arrives", async () => {
  const [size, game, answer] = [40, "66".repeat(11), "0 11"];
  using folder = folderWith({ in: `${game}\n`.repeat(size) });
  const answers = fc.array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constant(answer) },
      fc.constantFrom("0 1", "0 111", "1 11", "0 11 x", "011"),
    ),
    { minLength: size, maxLength: size },
  );
  const ends = fc.array(
    fc.constantFrom("\n", "\n", "\r\n", " \n", "\t\n", "\n\n", " \r\n"),
    { minLength: size, maxLength: size },
  );
  await fc.assert(
    fc.asyncProperty(answers, ends, fc.nat(200), async (answers, ends, cut) => {
      const text = answers.map((each, i) => each + ends[i]).join("");
      const { out } = await naipe(["check", "set-i-mig", `${folder.path}/in`, "-", "--json"], [
        text.slice(0, cut),
        text.slice(cut),
      ]);
      const { mismatches, shown } = JSON.parse(out).files[0];
      const wrong = answers.flatMap((each, i) => each === answer ? [] : [i + 1]);
      assertEquals([mismatches, shown.map(({ line }) => line)], [wrong.length, wrong.slice(0, 5)]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a mismatch far into a file has its own line", async () => {
  const { answers, shown } = await report(
    "set-i-mig",
    `${"66\n".repeat(300000)}75\n`,
    "0 1\n".repeat(300001),
  );
  assertEquals([answers, shown.map(({ line }) => line)], [300001, [300001]]);
});

Deno.test("--brief compares winners, and is suggested when only reasons differ", async () => {
  const input = readProjectFile("tests/samples/duels.in");
  const winners = lines(["White wins.", "Black wins. (full)", "Black wins.", "Tie."]);
  assertStringIncludes((await check("poker-hands", input, winners)).out, "Add --brief");
  assertEquals((await check("poker-hands", input, winners, "--brief")).code, 0);
  const wrong = winners.replace("White", "Black");
  assert(!(await check("poker-hands", input, wrong)).out.includes("--brief"));
  assertEquals((await check("poker-hands", input, wrong, "--brief")).code, 1);
});

Deno.test("an unreadable line exits 2, and --keep-going checks the rest", async () => {
  const files = ["set-i-mig", "66\nx\n75\n", "0 1\n0 0\n0 0\n"];
  assertEquals((await check(...files)).code, 2);
  const { mismatches, shown, error } = await report(...files, "--keep-going");
  assertEquals([mismatches, shown[0].line], [1, 3]);
  assertStringIncludes(error, "in:2:1: cannot read card");
});

Deno.test("answers keep their numbers after a bad line", async () => {
  const { shown } = await report("set-i-mig", "66\nx\n75\n", "0 1\n".repeat(4), "--keep-going");
  assertEquals(shown.map(({ answer }) => answer), [3, 4]);
});

Deno.test("a race that lost a runner is not compared, and the next one is", async () => {
  const race = "3\nAna 2H 3D 5S 9C KD\nBea 2H 2D 5S 9C KD\nCai AH AD AS 9C KD\n";
  const { shown } = await report(
    "poker-race",
    race.replace("AS", "AX") + race,
    "Ana\nBea\nCai\nAna\nBea\nPau\n",
    "--keep-going",
  );
  assertEquals(shown.map(({ answer, got }) => [answer, got]), [[6, "Cai"]]);
});

Deno.test("--brief passes over a reason, and over nothing else", async () => {
  const input = readProjectFile("tests/samples/duels.in");
  const full = readProjectFile("tests/samples/duels.out");
  for (
    const [from, to, code] of [
      [/\n/g, "\r\n", 0],
      ["full house", "full\tde números", 0],
      ["Tie.", "Tie. - with nothing", 1],
      ["wins. -", "wins.-", 1],
      ["\n", "\r", 2],
      ["Ace", "A\0ce", 2],
    ]
  ) {
    assertEquals(
      (await check("poker-hands", input, full.replace(from, to), "--brief")).code,
      code,
      to,
    );
  }
});

Deno.test("a folder is searched for every kind of pair", async () => {
  using folder = folderWith({
    "a.inp": "66",
    "a.cor": "0 1",
    "data/secret/b.in": "75",
    "data/secret/b.ans": "1 0",
    "test/c.in": "44",
    "test/c.out": "1 1",
    "test/lone.in": "44",
    "test/._c.in": "\0",
    "notes.txt": "",
  });
  const { code, out } = await naipe(["check", "set-i-mig", folder.path]);
  assertEquals(code, 1);
  assertStringIncludes(out, "lone.in: has no file of answers");
  assertStringIncludes(out, "2 of 4 inputs passed: 3 answers, 1 mismatch");
});

Deno.test("a folder with no pairs is an error", async () => {
  using folder = folderWith({ "lone.in": "44" });
  const { code, err } = await naipe(["check", "set-i-mig", folder.path]);
  assertEquals(code, 2);
  assertMatch(err, /found no pairs.*lone\.in has no answers/);
});

Deno.test("JUnit XML keeps a file's text as text", async () => {
  const { code, out } = await check("set-i-mig", "66\n", '<b a="&">\x07\n', "--junit");
  assertEquals(code, 1);
  assertStringIncludes(out, '<testsuite name="set-i-mig" tests="1" failures="1" errors="0">');
  assertStringIncludes(out, "&#60;b a=&#34;&#38;&#34;&#62;\\u0007");
});
