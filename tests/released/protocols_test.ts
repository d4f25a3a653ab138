// The exit codes that other judges read.

import { assertEquals, assertMatch } from "@std/assert";
import { folderWith, naipe } from "../support/naipe.ts";

const DUEL = "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH\n";
const RIGHT = "White wins. - with high card: Ace\n", WRONG = "Black wins. - with high card: King\n";

Deno.test("checker keeps its exit codes in both protocols, and its two messages", async () => {
  for (
    const [what, output, answer, testlib, icpc] of [
      ["right", RIGHT, RIGHT, 0, 42],
      ["wrong", WRONG, RIGHT, 1, 43],
      ["empty", "", RIGHT, 1, 43],
      ["in another letter case", RIGHT.toUpperCase(), RIGHT, 2, 42],
      ["with a wrong answer file", RIGHT, WRONG, 3, 2],
    ]
  ) {
    using folder = folderWith({ input: DUEL, output, answer });
    const check = async (protocol, names, stdin) => {
      const paths = names.map((name) => `${folder.path}/${name}`);
      return (await naipe(["checker", "poker-hands", "--protocol", protocol, ...paths], stdin))
        .code;
    };
    assertEquals(await check("testlib", ["input", "output", "answer"]), testlib, what);
    assertEquals(await check("icpc", ["input", "answer", ""], output), icpc, what);
    if (icpc !== 43) continue;
    for (const name of ["judgemessage.txt", "teammessage.txt"]) {
      assertEquals(Deno.statSync(`${folder.path}/${name}`).size > 0, true, name);
    }
  }
});

Deno.test("bad usage and validate keep their exit codes under a protocol", async () => {
  for (
    const [args, stdin, code] of [
      ["checker poker-hands --protocol testlib", "", 3],
      ["checker poker-hands --protocol icpc", "", 2],
      ["validate set-i-mig --protocol icpc", "66\n", 42],
      ["validate set-i-mig --protocol icpc", "68\n", 43],
    ]
  ) assertEquals((await naipe(args, stdin)).code, code, args);
});

Deno.test("checker takes the rest of testlib's arguments", async () => {
  using folder = folderWith({ input: DUEL, output: WRONG, answer: RIGHT });
  const paths = ["input", "output", "answer", "report"].map((name) => `${folder.path}/${name}`);
  const flags = ["--protocol", "testlib", "--testset", "tests", "--group", "1"];
  const { code } = await naipe(["checker", "poker-hands", ...flags, ...paths, "-appes"]);
  assertEquals(code, 1);
  assertMatch(Deno.readTextFileSync(`${folder.path}/report`), /<result outcome ?= ?"wrong-answer"/);
});
