// What release 0.1.0 promised. Later releases may add to it, and take nothing away.

import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { folderWith, naipe, readProjectFile, ROOT } from "../support/naipe.ts";
import { useCards, usePoker, useSetIMig } from "./program.ts";
import { assertJson } from "./promised.ts";

const HERE = import.meta.dirname;
const PROBLEM = "--brief, --wheel, --names ORDER";
const TABLE = "--board CARDS, --rules NAME, --jokers N, --wild RANK, --json";
const FLAGS = {
  solve: `${PROBLEM}, --keep-going`,
  check: `${PROBLEM}, --keep-going, --json, --junit`,
  explain: `${PROBLEM}, --line N`,
  validate: "--help",
  generate: `${PROBLEM}, --seed S, --size N, --oversize, --out FOLDER, --layout JUDGE`,
  judge:
    `${PROBLEM}, --tests FOLDER, --trust-tests, --time-limit SECONDS, --save FOLDER, --json, --csv`,
  showdown: TABLE,
  odds: `${TABLE}, --dead CARDS, --samples N, --seed S`,
  completions: "--help",
};

Deno.test("the libraries' exports keep their results", () => {
  useCards();
  usePoker();
  useSetIMig();
});

Deno.test("the libraries' exports keep their types", async () => {
  const programs = ["program.ts", "second_program.ts", "third_program.ts"];
  const args = ["check", "--quiet", ...programs.map((name) => `${HERE}/${name}`)];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  assertEquals(code, 0, new TextDecoder().decode(stderr));
});

Deno.test("the commands keep their flags and choices, and the tasks their names", async () => {
  const help = async (command) => (await naipe(`${command} --help`)).out;
  for (const [command, flags] of Object.entries(FLAGS)) {
    const text = await help(command);
    for (const flag of flags.split(", ")) assertStringIncludes(text, `\n  ${flag}  `);
  }
  for (
    const [command, choices] of [
      ["solve", "dictionary (default), bytes"],
      ["generate", "jutge (default), icpc, oj"],
      ["odds", "standard (default), omaha, short-deck, poker-race, poker-hands"],
      ["completions", "bash|zsh|fish"],
    ]
  ) assertStringIncludes(await help(command), choices);
  const { tasks } = JSON.parse(readProjectFile("deno.json"));
  const names = "naipe batch test types verify bench bench:library census install compile";
  for (const name of names.split(" ")) assert(name in tasks, name);
});

Deno.test("the exit codes keep their meaning", async () => {
  for (
    const [args, stdin, code] of [
      ["solve set-i-mig", "66", 0],
      ["solve set-i-mig", "68", 2],
      ["solve set-i-mig --keep-going", "68 66", 2],
      ["explain set-i-mig", "66", 0],
      ["explain set-i-mig", "68", 2],
      ["validate set-i-mig", "66", 0],
      ["validate set-i-mig", "68", 1],
      ["generate set-i-mig", "", 0],
      ["showdown AhKh", "", 2],
      ["solve --no-such-flag", "", 2],
    ]
  ) assertEquals((await naipe(args, stdin)).code, code, args);
});

Deno.test("check keeps its JSON", async () => {
  using folder = folderWith({ in: "66\n75\n" });
  const input = `${folder.path}/in`;
  await assertJson(["check", "set-i-mig", input, "-"], "0 1\n0 1\n", 1, {
    problem: "set-i-mig",
    ok: false,
    answers: 2,
    mismatches: 1,
    files: [{
      input,
      expected: "-",
      error: null,
      answers: 2,
      mismatches: 1,
      reasonOnly: 0,
      shown: [{ answer: 2, line: 2, case: "75", expected: "0 1", got: "1 0" }],
      explanation: String,
    }],
  });
  await assertJson(["check", "set-i-mig", "-", input], "68", 2, { files: [{ error: String }] });
});

Deno.test("showdown and odds keep their JSON", async () => {
  const table = ["--board", "2h 7h 9c Js", "AhKh", "QsQd"];
  await assertJson(["showdown", ...table], "", 0, {
    winners: [1],
    hands: [{}, { category: "pair", cards: ["Qs", "Qd", "Js", "9c", "7h"], description: String }],
    reason: String,
  });
  await assertJson(["odds", ...table], "", 0, {
    deals: 44,
    exact: true,
    margin: 0,
    hands: [{ wins: 15, ties: 0, equity: 15 / 44 }, {}],
  });
});

Deno.test("judge keeps its JSON and its CSV columns", async () => {
  using folder = folderWith({
    "a.ts": 'console.log("1 0")',
    "b.ts": "}{",
    "tests/a.in": "66\n",
    "tests/a.out": "0 1\n",
  });
  const judge = (
    name,
  ) => [
    "judge",
    "set-i-mig",
    `${folder.path}/${name}`,
    "--tests",
    `${folder.path}/tests`,
    "--time-limit",
    "60",
  ];
  await assertJson(judge("a.ts"), "", 1, {
    program: `${folder.path}/a.ts`,
    verdict: "WA",
    score: 0,
    failure: { input: String, expected: String, got: "1 0\n" },
    detail: null,
  });
  await assertJson(judge("b.ts"), "", 1, { verdict: "CE", failure: null, detail: String });
  const { out } = await naipe([...judge("b.ts"), "--csv"]);
  assertMatch(
    out.replaceAll('"', ""),
    /^program,verdict,score,ids,input,expected,got,detail\b/,
  );
});

Deno.test("a suite and a saved case of format 1 open whole", async () => {
  const stored = `${HERE}/stored-1`;
  assertStringIncludes(
    (await naipe(["check", "set-i-mig", `${stored}/suite`])).out,
    "4 of 4 inputs passed",
  );
  assertEquals((await naipe(["check", "poker-race", `${stored}/saved`])).code, 0);
  using folder = folderWith({
    "a.ts": `import { withSlips } from "./slips.ts";
      const input = await new Response(Deno.stdin.readable).text();
      console.log(withSlips("set-i-mig", ...Deno.args)(input).trimEnd());`,
    "slips.ts": readProjectFile("tests/support/slips.ts"),
  });
  for (
    const [slip, score] of [["none", 100], ["first-round-only", 55], ["faces-worth-nothing", 0]]
  ) {
    const flags = ["--tests", `${stored}/suite`, "--time-limit", "60", "--json"];
    const program = [Deno.execPath(), "run", "--no-config", `${folder.path}/a.ts`, slip];
    const { out } = await naipe(["judge", "set-i-mig", ...flags, "--", ...program]);
    assertEquals(JSON.parse(out).score, score, slip);
  }
});
