import { assertEquals, assertStringIncludes } from "@std/assert";
import { folderWith, naipe } from "./support/naipe.ts";

const INPUT = "Black: 2H 2D 5S 9C KD  White: 2C 3H 4S 8C AH\n";
const ANSWER = "Black wins. - with pair: 2\n";

Deno.test("the checker speaks both protocols, and keeps its own errors apart", async () => {
  for (
    const [output, answer, icpc, testlib] of [
      [ANSWER, ANSWER, 42, 0],
      ["Black wins. - with One Pair\r\n", ANSWER, 42, 0],
      [ANSWER, "Black wins.\n", 42, 0],
      ["black wins.", ANSWER, 42, 2],
      ["Black wins. - with flush\n", ANSWER, 43, 1],
      ["White wins.\n", ANSWER, 43, 1],
      ["", ANSWER, 43, 1],
      [ANSWER + ANSWER, ANSWER, 43, 1],
      [ANSWER, "Tie.\n", 2, 3],
    ]
  ) {
    using folder = folderWith({ input: INPUT, output, answer });
    const checker = (
      protocol,
      ...names
    ) => [
      "checker",
      "poker-hands",
      "--protocol",
      protocol,
      ...names.map((name) => `${folder.path}/${name}`),
    ];
    const codes = [
      await naipe(checker("icpc", "input", "answer", ""), output),
      await naipe(checker("testlib", "input", "output", "answer")),
    ];
    assertEquals(codes.map(({ code }) => code), [icpc, testlib], output);
    if (icpc !== 43) continue;
    assertStringIncludes(Deno.readTextFileSync(`${folder.path}/judgemessage.txt`), "Answer ");
    assertEquals(Deno.readTextFileSync(`${folder.path}/teammessage.txt`), "wrong answer\n");
  }
  for (
    const args of [
      "poker-hands --protocol testlib a b c",
      "poker-hands --protocol=testlib --no-such-flag",
      "--protocol testlib",
    ]
  ) {
    assertEquals((await naipe(`checker ${args}`)).code, 3, args);
  }
});

/** Gives the exit code, the report and the standard error. Words that name a file get its path. */
async function testlib(files, ...words) {
  using folder = folderWith({ input: INPUT, answer: ANSWER, report: "an older one", ...files });
  const { code, err } = await naipe([
    ..."checker poker-hands --protocol testlib".split(" "),
    ...words.map((word) => word.replace(/^(input|output|answer|report)$/, `${folder.path}/$1`)),
  ]);
  return [code, Deno.readTextFileSync(`${folder.path}/report`), err];
}
const FILES = ["input", "output", "answer"];

Deno.test("testlib's message goes to a fourth operand, as text or as XML", async () => {
  assertEquals(await testlib({ output: ANSWER }, ...FILES, "report"), [0, "AC (accepted)\n", ""]);
  for (
    const [files, flag, code, outcome] of [
      [{ output: ANSWER }, "-appes", 0, "accepted"],
      [{ output: "<b> & \x01" }, "-APPES", 1, "wrong-answer"],
      [{}, "-appes", 2, "presentation-error"],
      [{ output: ANSWER, answer: "Tie.\n" }, "-appes", 3, "fail"],
    ]
  ) {
    const [exit, report] = await testlib(files, ...FILES, "report", flag);
    const [, said] = /^<\?xml .*\?><result outcome = "(.*?)">([^<&]|&#\d+;)+<\/result>\n$/
      .exec(report) ?? [];
    assertEquals([exit, said], [code, outcome], report);
  }
  for (const more of [["-appes"], ["report", "appes"]]) {
    assertEquals((await testlib({ output: ANSWER }, ...FILES, ...more))[0], 3);
  }
});

Deno.test("testlib's test set and group change nothing, wherever they are", async () => {
  for (
    const words of [
      ["--testset", "tests", "--group", "1", ...FILES],
      [...FILES, "--group", "", "--testset", "pretests"],
    ]
  ) assertEquals((await testlib({ output: ANSWER }, ...words))[0], 0);
});

Deno.test("to testlib, no output is a presentation error, and a byte-order mark is nothing", async () => {
  assertEquals((await testlib({}, ...FILES))[0], 2);
  assertEquals((await testlib({ answer: "Tie.\n" }, ...FILES))[0], 3);
  assertEquals((await testlib({ output: `\ufeff${ANSWER}` }, ...FILES))[0], 0);
});

Deno.test("validate has the exit codes of ICPC", async () => {
  assertEquals((await naipe("validate set-i-mig --protocol icpc", "66\n")).code, 42);
  assertEquals((await naipe("validate set-i-mig --protocol icpc", "68\n")).code, 43);
});

Deno.test("a suite says when it needs the checker", async () => {
  for (
    const [args, needs] of [["poker-hands", true], ["poker-hands --dialect uva", false], [
      "set-i-mig",
      false,
    ]]
  ) {
    using folder = folderWith();
    assertEquals(
      (await naipe(["generate", ...args.split(" "), "--out", folder.path])).out.includes(
        "naipe checker",
      ),
      needs,
      args,
    );
  }
});
