// Programs as people really lay them out, build them and run them.

import { runProcess } from "@naipe/grader/programs/process";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import {
  folderWith,
  lacks,
  naipe,
  readProjectFile,
  ROOT,
  spawnNaipe,
  WINDOWS,
} from "../support/naipe.ts";

const needs = (...tools) => ({ ignore: WINDOWS || tools.some((tool) => lacks(tool)) });
const TESTS = { "tests/a.in": "66\n75\n", "tests/a.out": "0 1\n1 0\n" };
const ANSWERS = "0 1\\n1 0\\n";
const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** Judges these paths among the files, on the small test unless the flags name a problem. */
async function judged(files, paths, ...flags) {
  using folder = folderWith({ ...TESTS, ...files });
  const exam = PROBLEM_NAMES.includes(flags[0])
    ? flags
    : ["set-i-mig", "--tests", `${folder.path}/tests`, ...flags];
  const sources = paths.map((path) => `${folder.path}/${path}`);
  const { code, out, err } = await naipe(["judge", ...exam, "--json", ...sources]);
  const reports = out.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  return {
    code,
    err,
    reports,
    verdicts: reports.map(({ verdict, detail }) => verdict === "CE" ? `CE ${detail}` : verdict),
  };
}

const SEVERAL_FILES = {
  "g++": {
    "p/main.cpp": '#include "poker.h"\nint main() { play(); }',
    "p/poker.h": "void play();",
    "p/rules.cpp": `#include <cstdio>\n#include "poker.h"\nvoid play() { printf("${ANSWERS}"); }`,
  },
  "python3": {
    "p/main.py": "from mano import play\nplay()",
    "p/mano.py": "from cartas.texto import TEXT\ndef play(): print(TEXT, end='')",
    "p/cartas/texto.py": `TEXT = "${ANSWERS}"`,
  },
  "javac": {
    "p/src/main/java/es/upc/Joc.java": latin1(
      "package es.upc;\nimport es.cartes.Ma; // Pòquer, año\npublic class Joc { public static void main(String[] a) { Ma.play(); } }",
    ),
    "p/src/main/java/es/cartes/Ma.java":
      `\ufeffpackage es.cartes;\npublic class Ma { public static void play() { System.out.print("${ANSWERS}"); } }`,
  },
  "node": {
    "p/index.js": 'require("./lib/play")();',
    "p/lib/play.js": `module.exports = () => process.stdout.write("${ANSWERS}");`,
  },
};
const LITTER = {
  "p/src/test/java/JocTest.java":
    "import org.junit.Test;\nclass JocTest { public static void main(String[] a) {} }",
  "p/test_mano.py": "import unittest\nif __name__ == '__main__': unittest.main()",
  "p/pom.xml": "<project/>",
  "p/._main.cpp": "\0",
};

for (const [tool, files] of Object.entries(SEVERAL_FILES)) {
  Deno.test(
    `${tool}: several files are one program, named by its folder, its entry or them all`,
    needs(tool),
    async () => {
      const paths = Object.keys(files);
      for (const named of [["p"], [paths[0]], paths]) {
        assertEquals((await judged({ ...files, ...LITTER }, named)).verdicts, ["AC"], `${named}`);
      }
    },
  );
}

Deno.test("a folder without one entry says why", async () => {
  for (
    const [files, cause] of [[
      { "p/a.py": "print(1)", "p/b.py": "print(2)" },
      "start in a.py and b.py",
    ], [{ "p/a.pdf": "" }, "no file ending in"]]
  ) {
    const { code, err } = await judged(files, ["p"]);
    assertEquals(code, 2);
    assertStringIncludes(err, cause);
  }
});

Deno.test(
  "programs are built as their judge builds them, with the user's flags",
  needs("g++"),
  async () => {
    const demanding = (macro, body) =>
      `#include <cstdio>\n#include <iostream>\n#ifndef ${macro}\n#error\n#endif\nint main() { ${body} }`;
    const files = {
      "jutge.cpp": demanding("_JUDGE_", `printf("${ANSWERS}");`),
      "own.cpp": demanding("MINE", `printf("${ANSWERS}");`),
      "gets.cpp": demanding("NDEBUG", `char line[99]; gets(line); printf("${ANSWERS}");`),
      "mixes.cpp": demanding("_JUDGE_", 'printf("0 1\\n"); std::cout << "1 0" << std::endl;'),
    };
    assertEquals(
      (await judged(files, Object.keys(files), "--compiler-flags", "-DMINE -Wall")).verdicts,
      ["AC", "AC", "AC", "WA"],
    );
    const uva = await judged(
      { "a.cpp": demanding("ONLINE_JUDGE", "") },
      ["a.cpp"],
      "poker-hands",
      "--dialect",
      "uva",
    );
    assertEquals(uva.verdicts, ["WA"]);
  },
);

Deno.test("Python may read with yogi or easyinput", needs("python3"), async () => {
  const answer = 'print({"66": "0 1", "75": "1 0"}[game])';
  const files = {
    "a.py": `from yogi import *\nfor game in tokens(str): ${answer}\nassert scan(int) is None`,
    "b.py": `import yogi\nfor game in str(yogi.read(int)), yogi.scan(str): ${answer}`,
    "c.py":
      `from easyinput import *\nfor game in "".join(read(chr, amount=2)), read(): ${answer}\nassert read(str) is None`,
    "d.py":
      `from easyinput import read_line, read_many\nfor game in [read_line(), *read_many(str)]: ${answer}`,
  };
  assertEquals((await judged(files, Object.keys(files))).verdicts, ["AC", "AC", "AC", "AC"]);
});

Deno.test(
  "going out of bounds is quoted with the student's own line",
  needs("g++", "python3"),
  async () => {
    const duels = readProjectFile("tests/programs/duels.c");
    const files = {
      "scanf.c": duels.replace("card[3]", "card[2]").replace(
        "order == 0) {\n      while",
        "0) {\n      while",
      ),
      "cin.cpp":
        "#include <iostream>\nint main() {\n  char card[2];\n  while (std::cin >> card) std::cout << card;\n}",
      "vector.cpp":
        "#include <vector>\nint main() {\n  std::vector<int> copies(13);\n  return copies[13] + 1;\n}",
      "index.py": "ranks = []\n\nprint(ranks[4])",
    };
    const { reports } = await judged(files, Object.keys(files), "poker-hands");
    const memory = reports.map(({ failure }) =>
      failure.findings.find(({ kind }) => kind === "memory")?.text ?? ""
    );
    [
      /scanf\.c:\d+, in `if \(scanf\("%s", card\)/,
      /cin\.cpp:4, in `while/,
      /vector\.cpp:4, in `return copies\[13\]/,
      /index\.py:3, in `print/,
    ]
      .forEach((pattern, i) => assertMatch(memory[i], pattern));
    assert(reports[0].failure.findings.some(({ kind }) => kind === "tie-break"));
  },
);

Deno.test(
  "a program that reads past the end is told so, and its logic is still examined",
  needs("python3"),
  async () => {
    const source = readProjectFile("tests/programs/games.py").replace(
      "sys.stdin.read().split()",
      "iter(input, None)",
    ).replace("anna > ivet", "anna >= ivet");
    const [{ verdict, failure }] =
      (await judged({ "a.py": source }, ["a.py"], "set-i-mig")).reports;
    assertEquals([verdict, failure.findings.map(({ kind }) => kind)], ["EE", ["format", "rule"]]);
  },
);

Deno.test(
  "a crash is traced to its category, and the rest is still examined",
  needs("python3"),
  async () => {
    const source = readProjectFile("tests/programs/race.py").replace("[2, 2, 1]", "[2, 2]").replace(
      "return 5, ranks",
      "return 5, grouped",
    );
    const [{ verdict, failure }] =
      (await judged({ "a.py": source }, ["a.py"], "poker-race")).reports;
    assertEquals([verdict, failure.findings.map(({ kind, category }) => `${kind} ${category}`)], [
      "EE",
      ["crash two pairs", "tie-break flush"],
    ]);
  },
);

Deno.test("the limit is on processor time", needs("python3"), async () => {
  const files = {
    "sleeps.py": `import time\ntime.sleep(0.8)\nprint("${ANSWERS}", end="")`,
    "works.py": `import time\nwhile time.process_time() < 0.8: pass\nprint("${ANSWERS}", end="")`,
  };
  using folder = folderWith(files);
  const run = (name) =>
    runProcess(
      {
        command: ["python3", `${folder.path}/${name}`],
        scratch: folder.path,
        signal: new AbortController().signal,
      },
      "",
      { milliseconds: 600, outputBytes: 99 },
    );
  assertEquals((await Promise.all(Object.keys(files).map(run))).map(({ ending }) => ending?.kind), [
    undefined,
    "time",
  ]);
});

Deno.test("Ctrl-Z changes no verdict", needs("python3"), async () => {
  // The first run stops naipe and itself for longer than the clock allows, as a terminal would.
  using folder = folderWith({
    ...TESTS,
    "a.sh":
      `if mkdir once; then until test -s pid; do sleep 0.1; done; kill -STOP $(cat pid); sleep 2.5; kill -CONT $(cat pid); fi; printf '${ANSWERS}'`,
  });
  const child = spawnNaipe([
    "judge",
    "set-i-mig",
    "--tests",
    "tests",
    "--time-limit",
    "0.2",
    "--",
    "sh",
    "a.sh",
  ], { cwd: folder.path, stdin: "null" });
  Deno.writeTextFileSync(`${folder.path}/pid`, `${child.pid}`);
  assertEquals((await child.output()).code, 0);
});

Deno.test("a full disk is our error, and not the student's", needs("g++", "bwrap"), async () => {
  using folder = folderWith({
    ...TESTS,
    "a.cpp": "#include <iostream>\nint main() {}",
    "small/.keep": "",
  });
  const small = `${folder.path}/small`;
  const { code, stderr } = await new Deno.Command("bwrap", {
    args: [
      "--dev-bind",
      "/",
      "/",
      "--size",
      "12288",
      "--tmpfs",
      small,
      Deno.execPath(),
      "run",
      "-qA",
      `${ROOT}/apps/cli/main.ts`,
      "judge",
      "set-i-mig",
      `${folder.path}/a.cpp`,
    ],
    env: { TMPDIR: small },
  }).output();
  assertEquals(code, 2);
  assertStringIncludes(new TextDecoder().decode(stderr), "no space left");
});

Deno.test("scores.yml keeps prefixes as text, adds tenths, and names a bad entry", async () => {
  const files = (scores) => ({
    "a.ts": `console.log("0 1")`,
    ...Object.fromEntries(
      ["01a", "02a"].flatMap((name) => [[`tests/${name}.in`, "66"], [`tests/${name}.out`, "0 1"]]),
    ),
    "tests/1a.in": "75",
    "tests/1a.out": "1 0",
    "tests/data/invalid_input/x.in": "no",
    "tests/scores.yml": scores,
  });
  const { reports } = await judged(
    files("- {prefix: 01, points: 0.1}\n- {prefix: 02, points: 0.2}\n- {prefix: 1, points: 5}"),
    ["a.ts"],
  );
  assertEquals(reports[0].score, 0.3);
  assertStringIncludes(
    (await judged(files('- {prefix: a, points: 1}\n- {part: B, prefix: 01, points: "55"}'), [
      "a.ts",
    ])).err,
    'entry 2, {"part":"B"',
  );
});

Deno.test("saved cases tell students apart, and CSV quotes every field", async () => {
  using folder = folderWith({
    ...TESTS,
    "ana/main.ts": 'console.log("x;=1+2")',
    "pau/main.ts": "",
  });
  const at = (path) => `${folder.path}/${path}`;
  const { out } = await naipe([
    "judge",
    "set-i-mig",
    at("ana/main.ts"),
    at("pau/main.ts"),
    "--tests",
    at("tests"),
    "--csv",
    "--save",
    at("saved"),
  ]);
  assertEquals([...Deno.readDirSync(at("saved"))].map(({ name }) => name).sort(), [
    "ana-main.cor",
    "ana-main.inp",
    "pau-main.cor",
    "pau-main.inp",
  ]);
  assertMatch(out.replace(/"([^"]|"")*"/g, "Q"), /^((Q,)+Q\r\n){3}$/);
});

Deno.test("every command that reads duels knows the dialect of UVa", async () => {
  const input = (await naipe("generate poker-hands --dialect uva --size 50")).out;
  assertMatch(input, /^((\w\w ){9}\w\w\n){50}$/);
  const answers = (await naipe("solve poker-hands --dialect uva", input)).out;
  assertMatch(answers, /^((Black|White) wins\.\n|Tie\.\n){50}$/);
  using folder = folderWith({ input });
  assertEquals(
    (await naipe(
      ["check", "poker-hands", "--dialect", "uva", `${folder.path}/input`, "-"],
      answers,
    )).code,
    0,
  );
  assertEquals((await naipe("validate poker-hands --dialect uva", input)).code, 0);
  assertEquals(
    (await naipe("validate poker-hands --dialect uva", readProjectFile("tests/samples/duels.in")))
      .code,
    1,
  );
});
