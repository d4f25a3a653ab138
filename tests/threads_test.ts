// Threads and shards against one thread, with stretches of a few bytes.

import { compare, emptyComparison } from "@naipe/batch-runner/check/compare";
import { inOneThread } from "@naipe/batch-runner/solve/events";
import { solveFile } from "@naipe/batch-runner/solve/solve_file";
import { solveSpread } from "@naipe/batch-runner/threads/spread";
import { pick, seededRandom } from "@naipe/cards";
import { say } from "@naipe/language/facts";
import { loadProblem } from "@naipe/problems";
import { memorySource } from "@naipe/problems/reading/source";
import { assertEquals, assertStringIncludes } from "@std/assert";
import { folderWith, naipe } from "./support/naipe.ts";
import * as fc from "fast-check";

const DUEL = "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH";
const LINES = {
  "poker-hands": [
    DUEL,
    DUEL,
    DUEL.replace("AH", "2H"),
    "2H 3D 5S 9C KD 2D 3H 5C 9S KH",
    "",
    "2H 3X",
    `${" ".repeat(300)}${DUEL}`,
    `\ufeff${DUEL}`,
    "ñ",
  ],
  "set-i-mig": ["66", "75 44 155", "", "68 66", "1S56S".repeat(90), "6,6,,"],
};
const file = (name) =>
  fc.tuple(
    fc.array(fc.tuple(fc.constantFrom(...LINES[name]), fc.constantFrom("\n", "\r\n")), {
      maxLength: 25,
      size: "max",
    }),
    fc.constantFrom("", "66", "\x1a"),
  )
    .map(([lines, tail]) => lines.flat().join("") + tail);

function spread(name, problem, path, { threads = 1, shard = { part: 1, parts: 1 }, stretchBytes }) {
  return (solver) =>
    solveSpread(problem, solver, {
      name,
      options: {},
      path,
      size: Deno.statSync(path).size,
      threads,
      shard,
      stretchBytes,
    });
}

async function solved(problem, events, keepGoing) {
  const said = { out: "", err: "" };
  const output = (to) => ({
    write: (
      data,
    ) => (said[to] += typeof data === "string" ? data : new TextDecoder().decode(data), true),
  });
  const readable = await solveFile(problem, events, {
    stdout: output("out"),
    stderr: output("err"),
  }, keepGoing);
  return { readable, ...said };
}

async function checked(problem, input, answers) {
  const result = emptyComparison(),
    faults = [],
    note = async (fact) => void faults.push(fact && await say(fact));
  await compare(problem, { input, expected: memorySource("answers", answers) }, {
    onFault: ({ fact }) => note(fact),
    onWarning: note,
  }, result);
  return { ...result, explanation: result.explanation && await say(result.explanation), faults };
}

for (const name of Object.keys(LINES)) {
  const problem = await loadProblem(name);
  const forFiles = (numRuns, arbitrary, test) =>
    fc.assert(
      fc.asyncProperty(
        file(name),
        fc.integer({ min: 1, max: 120 }),
        arbitrary,
        async (text, stretchBytes, value) => {
          using folder = folderWith({ input: text });
          const path = `${folder.path}/input`;
          await test(
            () => inOneThread(memorySource(path, text)),
            (options) => spread(name, problem, path, { stretchBytes, ...options }),
            value,
          );
        },
      ),
      { seed: 1, numRuns },
    );

  for (const [threads, runs] of [[1, 150], [3, 6]]) {
    Deno.test(`${name}: stretches in ${threads} threads solve and check as one does`, () =>
      forFiles(runs, fc.boolean(), async (one, many, keepGoing) => {
        const alone = await solved(problem, one(), keepGoing);
        assertEquals(await solved(problem, many({ threads }), keepGoing), alone);
        const answers = alone.out.replace(/Tie|1 0/g, "0 9");
        assertEquals(
          await checked(problem, many({ threads }), answers),
          await checked(problem, one(), answers),
        );
      }));
  }

  Deno.test(`${name}: shards, joined, are the whole, and name the true lines`, () =>
    forFiles(100, fc.integer({ min: 1, max: 12 }), async (one, many, parts) => {
      const shards = [];
      for (let part = 1; part <= parts; part++) {
        shards.push(await solved(problem, many({ shard: { part, parts } }), true));
      }
      const whole = (results) =>
        ["out", "err"].map((key) =>
          results.map((each) => each[key]).join("").replace(/^naipe: warning.*\n/gm, "")
        );
      assertEquals(whole(shards), whole([await solved(problem, one(), true)]));
    }));
}

Deno.test("the flags reach the threads and the shards, or say why not", async () => {
  using folder = folderWith({ input: "66\n75\n".repeat(700_000) + "68\n" });
  const solve = (...flags) => naipe(["solve", "set-i-mig", `${folder.path}/input`, ...flags]);
  const alone = await solve();
  assertEquals(await solve("--jobs", "2"), alone);
  const [first, second] = [await solve("--shard", "1/2"), await solve("--shard", "2/2")];
  assertEquals([first.code, { ...second, out: first.out + second.out }], [0, alone]);
  for (
    const args of [
      "set-i-mig --shard 1/2",
      "poker-race deno.json --shard 1/2",
      "set-i-mig deno.json --shard 3/2",
    ]
  ) {
    assertStringIncludes((await naipe(`solve ${args}`)).err, "naipe: --shard");
  }
});

Deno.test("mismatches are counted alike by the shortcut and by the scanner", async () => {
  const input = (await naipe("generate poker-hands --size 400")).out,
    right = (await naipe("solve poker-hands", input)).out.trimEnd().split("\n");
  const random = seededRandom(1);
  const changes = [
    (line) => line,
    (line) => line.replace(/ - .*/, ""),
    (line) => `${line}x`,
    (line) => line.replace(". ", ".x "),
    () => "Tie.",
    (line) => line.replace(" ", "  "),
    (line) => `"${line}",`,
    () => "é",
  ];
  const answers = right.map((line) => pick(changes, random)(line) + pick(["\n", "\r\n"], random))
    .join("");
  using folder = folderWith({ input });
  for (const flags of [[], ["--brief"]]) {
    const check = (text) =>
      naipe(["check", "poker-hands", `${folder.path}/input`, "-", "--json", ...flags], text);
    assertEquals(await check(answers), await check(answers.replace(/^/gm, "\t")));
  }
});
