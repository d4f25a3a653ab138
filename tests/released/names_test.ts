// The names that people type: every command, flag, choice and task.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { naipe, readProjectFile } from "../support/naipe.ts";

const PROBLEM = "--names ORDER, --brief, --wheel, --dialect NAME";
const EXAM =
  `${PROBLEM}, --tests FOLDER, --trust-tests, --time-limit SECONDS, --compiler-flags FLAGS, --free-form, --find-line, --driver FILE`;
const TABLE = "--board CARDS, --rules NAME, --jokers N, --wild RANK, --json";
const FLAGS = {
  solve: `${PROBLEM}, --keep-going, --jobs N, --shard K/N`,
  check: `${PROBLEM}, --keep-going, --jobs N, --json, --junit`,
  explain: `${PROBLEM}, --line N`,
  validate: "--dialect NAME, --protocol NAME",
  generate: `${PROBLEM}, --seed S, --size N, --oversize, --out FOLDER, --layout JUDGE`,
  statement: PROBLEM,
  judge: `${EXAM}, --save FOLDER, --json, --csv`,
  grade: `${EXAM}, --out FOLDER, --no-sandbox, --worksheet FILE, --assignment NAME`,
  checker: `${PROBLEM}, --protocol NAME, --appes, --testset NAME, --group NAME`,
  showdown: `${TABLE}, --bets N,N…, --dead-money N, --button N`,
  odds: `${TABLE}, --dead CARDS, --samples N, --exact, --seed S`,
  completions: "--help",
};
const RULES =
  "standard (default), omaha, omaha-5, omaha-6, omaha-hi-lo, short-deck, poker-race, poker-hands, " +
  "razz, deuce-to-seven, stud-hi-lo, stud, omaha-5-hi-lo";
const CHOICES = {
  "--lang CODE": "en (default), es, ca",
  "--names ORDER": "dictionary (default), bytes",
  "--dialect NAME": "kata (default), uva",
  "--layout JUDGE": "jutge (default), icpc, oj",
  "validate --protocol NAME": "icpc",
  "checker --protocol NAME": "icpc, testlib",
  "--rules NAME": RULES,
};
const TASKS =
  "naipe batch test types verify bench bench:library mutants lines slips census web web:build web:test install pack compile";

Deno.test("every command keeps its flags, and every flag its choices", async () => {
  for (const [command, flags] of Object.entries(FLAGS)) {
    const help = (await naipe([command, "--help"])).out.split("\n");
    for (const flag of `${flags}, --lang CODE, --help`.split(", ")) {
      const line = help.find((line) => line.startsWith(`  ${flag}  `));
      assert(line, `${command} ${flag}`);
      const choices = CHOICES[`${command} ${flag}`] ?? CHOICES[flag], offered = line.split(/[:,] /);
      const missing = choices?.split(", ").filter((choice) => !offered.includes(choice));
      assertEquals(missing ?? [], [], `${command} ${flag}`);
    }
  }
  assertMatch((await naipe("--version")).out, /^naipe \d+\.\d+\.\d+/);
});

Deno.test("every task keeps its name", () => {
  const { tasks } = JSON.parse(readProjectFile("deno.json"));
  assertEquals(TASKS.split(" ").filter((name) => !(name in tasks)), []);
});
