// Threads and shards against one thread, with stretches of a few bytes.

import { compare, emptyComparison } from "@naipe/batch-runner/check/compare";
import { inOneThread } from "@naipe/batch-runner/solve/events";
import { solveFile } from "@naipe/batch-runner/solve/solve_file";
import { pick, seededRandom } from "@naipe/cards";
import { say } from "@naipe/language/facts";
import { loadProblem } from "@naipe/solvers";
import { memorySource } from "@naipe/streaming/source";
import {
  assert,
  assertEquals,
  assertNotEquals,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { startCrew } from "../apps/batch-runner/threads/crew.ts";
import { OpenFile } from "../apps/batch-runner/threads/open_file.ts";
import { Ring, ringMemory } from "../apps/batch-runner/threads/ring.ts";
import { gather, jobOf, solveSpread } from "../apps/batch-runner/threads/spread.ts";
import { stretchSolver } from "../apps/batch-runner/threads/stretch.ts";
import { folderWith, naipe, WINDOWS } from "./support/naipe.ts";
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

const WHOLE = { part: 1, parts: 1 };

/** Helpers that take turns with the main thread in this one, so that a seed fixes who solves what. */
function withFakeHelpers(problem, spread, seed) {
  return async function* (solver) {
    const random = seededRandom(seed), job = jobOf({ ...spread, threads: 2, shard: WHOLE });
    job.ring = ringMemory(
      job.ring.stretches,
      1 + random(5),
      new SharedArrayBuffer(pick([100, 5000, 5000], random)),
    );
    using file = new OpenFile(job.path);
    const helpers = [1, 2].map(() => new Ring(job.ring, stretchSolver(problem, job, file)));
    const help = () => {
      for (let turns = random(8); turns > 0; turns--) pick(helpers, random).solveOne();
    };
    help();
    yield* gather(problem, solver, job, file, help);
  };
}

/** The main thread would finish so small a file alone, so it waits until the first slots are filled. */
function withWorkers(problem, spread) {
  return async function* (solver) {
    const job = jobOf({ ...spread, threads: 3, shard: WHOLE });
    job.ring = ringMemory(job.ring.stretches, 3, new SharedArrayBuffer(3000));
    using file = new OpenFile(job.path);
    await using _crew = startCrew(job, file, 2);
    for (const { header } of job.ring.slots.slice(0, job.ring.stretches)) {
      assertNotEquals(Atomics.wait(header, 0, 0, 60_000), "timed-out");
    }
    yield* gather(problem, solver, job, file);
  };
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
            { name, options: {}, path, size: Deno.statSync(path).size, stretchBytes },
            value,
          );
        },
      ),
      { seed: 1, numRuns },
    );

  for (const [helped, runs] of [[withFakeHelpers, 150], [withWorkers, 6]]) {
    Deno.test(`${name}: stretches solve and check as one thread does, ${helped.name}`, () =>
      forFiles(runs, fc.tuple(fc.boolean(), fc.nat()), async (one, spread, [keepGoing, seed]) => {
        const many = () => helped(problem, spread, seed);
        const alone = await solved(problem, one(), keepGoing);
        assertEquals(await solved(problem, many(), keepGoing), alone);
        const answers = alone.out.replace(/Tie|1 0/g, "0 9");
        assertEquals(
          await checked(problem, many(), answers),
          await checked(problem, one(), answers),
        );
      }));
  }

  Deno.test(`${name}: shards, joined, are the whole, and name the true lines`, () =>
    forFiles(100, fc.integer({ min: 1, max: 12 }), async (one, spread, parts) => {
      const shards = [];
      for (let part = 1; part <= parts; part++) {
        const shard = { ...spread, threads: 1, shard: { part, parts } };
        shards.push(await solved(problem, (solver) => solveSpread(problem, solver, shard), true));
      }
      const whole = (results) =>
        ["out", "err"].map((key) =>
          results.map((each) => each[key]).join("").replace(/^naipe: warning.*\n/gm, "")
        );
      assertEquals(whole(shards), whole([await solved(problem, one(), true)]));
    }));
}

Deno.test("threads that race over thousands of stretches give the answers of one", async () => {
  const text = (await naipe("generate set-i-mig --size 1500")).out.replace(/\w{9}/g, "$&\n");
  using folder = folderWith({ input: text });
  const path = `${folder.path}/input`, problem = await loadProblem("set-i-mig");
  const spread = { name: "set-i-mig", options: {}, path, size: text.length, stretchBytes: 20 };
  assert(text.length > 2000 * spread.stretchBytes);
  assertEquals(
    await solved(problem, withWorkers(problem, spread)),
    await solved(problem, inOneThread(memorySource(path, text))),
  );
});

Deno.test("a worker that cannot start is an error", async () => {
  using folder = folderWith({ input: "66\n" });
  const problem = await loadProblem("set-i-mig");
  const spread = { name: "none", path: `${folder.path}/input`, size: 3, stretchBytes: 1 };
  const events = (solver) => solveSpread(problem, solver, { ...spread, threads: 2, shard: WHOLE });
  await assertRejects(() => solved(problem, events), Error, "unknownProblem");
});

Deno.test("helpers that find the file gone leave it to the main thread", async () => {
  using folder = folderWith({ input: "66\n75\n44\n" });
  const path = `${folder.path}/input`, problem = await loadProblem("set-i-mig");
  const job = jobOf({
    name: "set-i-mig",
    path,
    size: 9,
    stretchBytes: 3,
    threads: 2,
    shard: WHOLE,
  });
  using file = new OpenFile(path);
  await using _crew = startCrew({ ...job, path: `${path}-gone` }, file, 1);
  assertEquals(
    await solved(problem, (solver) => gather(problem, solver, job, file)),
    { readable: true, out: "0 1\n1 0\n0 1\n", err: "" },
  );
});

Deno.test("helpers that find another file at the path leave the job alone", {
  ignore: WINDOWS,
}, async () => {
  using folder = folderWith({ input: "66\n".repeat(4), other: "75\n".repeat(4) });
  const path = `${folder.path}/input`, problem = await loadProblem("set-i-mig");
  const spread = { name: "set-i-mig", path, size: 12, stretchBytes: 3, threads: 2, shard: WHOLE };
  const job = jobOf(spread);
  using file = new OpenFile(path);
  Deno.renameSync(`${folder.path}/other`, path);
  // The helper gets to the end of the job before the main thread starts.
  const worker = new Worker(import.meta.resolve("../apps/batch-runner/threads/worker.ts"), {
    type: "module",
  });
  worker.postMessage({ job, identity: file.identity() });
  assertEquals((await new Promise((resolve) => worker.onmessage = resolve)).data, null);
  worker.terminate();
  const { out } = await solved(problem, (solver) => gather(problem, solver, job, file));
  assertEquals(out, "0 1\n".repeat(4));
});

Deno.test("a line that is too long is refused in threads and shards as in one thread", async () => {
  using folder = folderWith({ input: `66\n75\n${"S".repeat(40e6)}\n66\n` });
  const solve = (...flags) => naipe(["solve", "set-i-mig", `${folder.path}/input`, ...flags]);
  const alone = await solve();
  assertStringIncludes(alone.err, "input:3:1");
  assertEquals([await solve("--jobs", "2"), await solve("--shard", "1/9")], [alone, alone]);

  const whole = await solve("--keep-going"), shards = [];
  assertEquals(whole.out, "0 1\n1 0\n?\n0 1\n");
  assertEquals(await solve("--keep-going", "--jobs", "2"), whole);
  for (const part of [1, 2, 3]) shards.push(await solve("--keep-going", "--shard", `${part}/3`));
  assertEquals(shards.map(({ out }) => out).join(""), whole.out);
});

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
