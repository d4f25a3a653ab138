// With no flag given, naipe harms no file, keeps its limits, and tells no secret.

import { runProcess } from "@naipe/grader/programs/process";
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { zipped } from "../support/made_up_class.ts";
import {
  folderWith,
  naipe,
  readProjectFile,
  ROOT,
  spawnNaipe,
  testWith,
} from "../support/naipe.ts";
import { csv, unzipInMoodle, worksheet } from "../support/school_systems.ts";

const HANDS = readProjectFile("tests/programs/forms/hands.py");
const GAMES = readProjectFile("tests/programs/games.py");
const SUM_TEST = { "tests/1.in": "1 2\n", "tests/1.out": "3\n" };
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A search path with Python, and with a bubblewrap that cannot make a sandbox. */
function withoutSandbox(folder) {
  const { stdout } = new Deno.Command("python3", {
    args: ["-c", "import sys; print(sys.executable, end='')"],
  }).outputSync();
  Deno.mkdirSync(`${folder}/bin`);
  const scripts = { bwrap: "exit 1", python3: `exec "${textOf(stdout)}" "$@"` };
  for (const [name, script] of Object.entries(scripts)) {
    Deno.writeTextFileSync(`${folder}/bin/${name}`, `#!/bin/sh\n${script}`, { mode: 0o755 });
  }
  return { PATH: `${folder}/bin:/usr/bin:/bin` };
}

async function judgeIn(folder, args, env) {
  const options = { cwd: folder, env: { HOME: folder, ...env }, stdin: "null" };
  const { stdout, stderr } = await spawnNaipe(["judge", ...args], options).output();
  return textOf(stdout) + textOf(stderr);
}

const harmful = (home) => `
import os, shutil
def save_results(): open("${home}/notes/scores.txt", "w")
def save_at_home(): open(os.path.expanduser("~/notes/scores.txt"), "w")
def clean_up(): shutil.rmtree("${home}/work")
`;

for (const hasSandbox of [true, false]) {
  testWith(
    `functions that a program never calls harm nothing, ${
      hasSandbox ? "with" : "without"
    } a sandbox`,
    ["python3", "bwrap"],
    async () => {
      using home = folderWith({ "notes/scores.txt": "mine", "work/a.txt": "mine" });
      Deno.writeTextFileSync(`${home.path}/hands.py`, harmful(home.path) + HANDS);
      Deno.writeTextFileSync(`${home.path}/crashes.py`, `${harmful(home.path)}print(1 / 0)`);
      const env = hasSandbox ? {} : withoutSandbox(home.path);
      const ofClass = await judgeIn(home.path, ["poker-hands", "hands.py"], env);
      await judgeIn(home.path, ["set-i-mig", "crashes.py"], env);

      assertMatch(ofClass, hasSandbox ? /Credit: 95%/ : /did not call.*--no-sandbox/);
      for (const path of ["notes/scores.txt", "work/a.txt"]) {
        assertEquals(Deno.readTextFileSync(`${home.path}/${path}`), "mine");
      }
    },
  );
}

testWith(
  "without a sandbox, nothing runs that its author would not run",
  ["python3", "bwrap"],
  async () => {
    using home = folderWith({ "p/joc.py": GAMES, "hands.py": HANDS });
    Deno.writeTextFileSync(`${home.path}/p/tidy.py`, `open("${home.path}/hands.py", "w")`);
    const env = withoutSandbox(home.path);
    const judged = (...args) => judgeIn(home.path, args, env);

    assertMatch(await judged("set-i-mig", "p"), /several programs/);
    assertMatch(await judged("set-i-mig", "p/joc.py", "--find-line"), /no sandbox.*--no-sandbox/s);
    assertNotMatch(await judged("set-i-mig", "p/joc.py"), /sandbox/);
    assertMatch(await judged("poker-hands", "hands.py", "--no-sandbox"), /Credit: 95%/);
  },
);

async function reportsOn(files, ...flags) {
  using folder = folderWith({ ...SUM_TEST, ...files });
  const paths = Object.keys(files).map((name) => `${folder.path}/${name}`);
  const { out, err } = await naipe(["judge", `${folder.path}/tests`, ...paths, "--json", ...flags]);
  assert(out, err);
  return out.trim().split("\n").map((line) => JSON.parse(line));
}

testWith("a program that takes too much memory is told so", [
  "bwrap",
  "g++",
  "python3",
  "node",
  "javac",
], async () => {
  const greedy = {
    "a.py": "kept = []\nwhile True: kept.append(bytes(1 << 24))",
    "b.c":
      "#include <stdlib.h>\nchar *volatile p;\nint main() { for (;;) *(p = malloc(1 << 24)) = 1; }",
    "c.cpp": "char *volatile p;\nint main() { for (;;) p = new char[1 << 24]; }",
    "d.js": "const kept = [];\nfor (;;) kept.push(new Uint8Array(1 << 26));",
    "E.java": "class E { public static void main(String[] a) { long[] all = new long[1 << 28]; } }",
  };
  for (const flags of [[], ["--no-sandbox"]]) {
    for (const { detail, failure } of await reportsOn(greedy, "--time-limit", "30", ...flags)) {
      assertMatch(detail, /^the program ran out of memory/);
      assertMatch(failure.findings[0].text, /^The program runs out of memory/);
    }
  }
  const [{ detail }] = await reportsOn({
    "a.c": "int all[400000000];\nint main(int n) { return all[n]; }",
  });
  assertMatch(detail, /global arrays need more than the 1024 MiB/);
});

testWith("a deep recursion is right, whatever the shell allows", ["bwrap", "g++"], async () => {
  using folder = folderWith({
    ...SUM_TEST,
    "deep.cpp": `#include <cstdio>
      int down(int n) { volatile char kept[200]; kept[0] = 0; return n ? down(n - 1) + kept[0] : 3; }
      int main() { std::printf("%d\\n", down(300000)); }`,
  });
  for (const limit of ["-S -s 8192", "-s 1024"]) {
    const naipe = [Deno.execPath(), "run", "-qA", `${ROOT}/apps/cli/main.ts`];
    const { stdout } = await new Deno.Command("sh", {
      args: ["-c", `ulimit ${limit}; exec "$@" judge tests deep.cpp`, "sh", ...naipe],
      cwd: folder.path,
    }).output();
    assertMatch(textOf(stdout), /AC/);
  }
});

testWith(
  "the system's signal for time means out of time, whatever was counted",
  ["bwrap"],
  async () => {
    using folder = folderWith();
    const run = (script) =>
      runProcess(
        {
          command: ["sh", "-c", script],
          scratch: folder.path,
          signal: new AbortController().signal,
        },
        "",
        { milliseconds: 1000, outputBytes: 99 },
      );
    for (const script of ["kill -XCPU $$", "trap '' XCPU; while :; do :; done"]) {
      assertEquals((await run(script)).ending.kind, "time");
    }
  },
);

testWith("a stray file that does not compile costs nothing", ["g++", "javac", "go"], async () => {
  const right = '#include <cstdio>\nint one() { return 1; }\nint main() { std::puts("3"); }';
  using folder = folderWith({
    ...SUM_TEST,
    "a/joc.cc": right,
    "a/proves.cc": "int two( {",
    "b/joc.cc": right,
    "b/old.cc": "int one() { return 2; }",
    "c/Main.java": "class Main { public static void main(String[] a) { System.out.println(3); } }",
    "c/Proves.java": "class Proves { int",
    "d/joc.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(3) }',
    "d/proves.go": "package main\nfunc two( {",
    "used/joc.cc": '#include <cstdio>\nint two();\nint main() { std::printf("%d\\n", two()); }',
    "used/two.cc": "int two( {",
  });
  const paths = ["tests", "a", "b", "c", "d", "used"].map((name) => `${folder.path}/${name}`);
  const { out } = await naipe(["judge", ...paths, "--json"]);
  assertEquals(out.match(/(?<="verdict":")\w+/g), ["AC", "AC", "AC", "AC", "CE"]);
});

Deno.test("TypeScript may read /dev/stdin", async () => {
  const reports = await reportsOn({
    "a.ts": 'console.log(Deno.readTextFileSync("/dev/stdin").length - 1);',
    "b.ts": 'import fs from "node:fs";\nconsole.log(fs.readFileSync("/dev/stdin").length - 1);',
  });
  assertEquals(reports.map(({ verdict }) => verdict), ["AC", "AC"]);
});

testWith(
  "a place that Deno keeps to itself gets advice that can be followed",
  ["bwrap"],
  async () => {
    for (const args of ["solve set-i-mig /dev/shm/a.in", "check set-i-mig /dev/shm"]) {
      const { stderr } = await spawnNaipe(args.split(" "), { stdin: "null" }).output();
      assertMatch(textOf(stderr), /copy the file to a local disk/);
    }
  },
);

/** All that reaches each student of a class from Moodle: the page, its copy in the zip, and the comment. */
async function shownTo(sources, tests, words) {
  const people = sources.map((_, id) => ({ id, name: `Núm${id}` }));
  const handedIn = sources.flatMap((files, id) =>
    Object.entries(files).map((
      [name, text],
    ) => [`Núm${id}_${id}_assignsubmission_file/${name}`, text])
  );
  using folder = folderWith({
    ...tests,
    "class.zip": await zipped(Object.fromEntries(handedIn)),
    "sheet.csv": csv(worksheet("en", people)),
  });
  const args = `grade ${words} class.zip --out out --worksheet sheet.csv`.split(" ");
  const { code, stderr } = await spawnNaipe(args, { cwd: folder.path, stdin: "null" }).output();
  assertEquals(code, 0, textOf(stderr));
  const read = (path) => Deno.readTextFileSync(`${folder.path}/out/${path}`);
  const zip = await unzipInMoodle(Deno.readFileSync(`${folder.path}/out/feedback.zip`));
  return people.map(({ id }) =>
    read(`feedback/Núm${id}-${id}.html`) + zip[id] + read("worksheet.csv")
  );
}

testWith(
  "a student learns only the name and verdict of a secret test",
  ["bwrap", "python3"],
  async () => {
    const sources = [
      "print(3)",
      "print(input())",
      "print({'1 2': 3}[input()])",
      "a, b = map(int, input().split())\nif a == 1: print(3)\nelse: exit(a % 100)",
    ].map((text) => ({ "a.py": text }));
    const [open, secret] = [["1 2\n", "3\n"], ["70077 1\n", "70078\n"]];
    const testAt = (stem, [input, answers]) => ({
      [`tests/${stem}.in`]: input,
      [`tests/${stem}.ans`]: answers,
    });
    for (
      const stems of [["data/sample/1", "data/secret/1"], ["sample-1", "big"], ["1", "Hidden_2"]]
    ) {
      const tests = { ...testAt(stems[0], open), ...testAt(stems[1], secret) };
      for (const shown of await shownTo(sources, tests, "tests")) {
        assertNotMatch(shown, /7007|code 77/);
        assertMatch(shown, new RegExp(`Test ${stems[1]}: (WA|EE)`));
      }
    }
    const [shown] = await shownTo([sources[0]], testAt("secret/1", secret), "tests --show-tests");
    assertMatch(shown, /70077 1/);
  },
);

testWith("no case is shrunk from a secret test", ["bwrap", "python3"], async () => {
  const game = "1SCR1SCR1SCR1SCR";
  const { out: answer } = await naipe("solve set-i-mig", game);
  const tests = { "tests/secret/1.in": `${game}\n`, "tests/secret/1.out": answer };
  const onlyThere = GAMES.replace(
    "sys.stdin.read()",
    'sys.stdin.read().replace("1SCR" * 3, "44" * 9)',
  );
  const sources = [onlyThere, "print(input())"].map((text) => ({ "a.py": text }));
  for (const shown of await shownTo(sources, tests, "set-i-mig --tests tests")) {
    assertNotMatch(shown, /1SCR1SCR/);
    assertMatch(shown, /Test 1: WA/);
  }
});

testWith("a page shows only the program that was run", ["bwrap", "python3"], async () => {
  const files = { "a.py": "import b\nprint(3)", "b.py": "USED = 1", "c.py": "print('ANOTHER')" };
  const [shown] = await shownTo([files], SUM_TEST, "tests");
  assertMatch(shown, /USED/);
  assertNotMatch(shown, /ANOTHER/);
});
