// Real programs, right and wrong.

import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { folderWith, lacks, naipe, readProjectFile, SAMPLES, WINDOWS } from "../support/naipe.ts";

const PYTHON = { ignore: lacks(WINDOWS ? "python" : "python3") };
const GXX = { ignore: lacks("g++") };
/** Far more than any of these runs needs, however busy the machine. */
const PATIENT = ["--time-limit", "60"];
const ONE_TEST = { "tests/a.in": "66\n75\n", "tests/a.out": "0 1\n1 0\n" };

/** The right Python program, with a slip if one is given. */
function python(problem, from = "", to = "") {
  const source = readProjectFile(`tests/programs/${SAMPLES[problem]}.py`);
  assertStringIncludes(source, from);
  return source.replace(from, to);
}

/** Judges the files at the top, on those in `tests/` if there are any. */
async function judge(problem, files, ...flags) {
  using folder = folderWith(files);
  const names = Object.keys(files);
  const sources = names.filter((name) => !name.includes("/")).map((name) =>
    `${folder.path}/${name}`
  );
  const tests = sources.length < names.length ? ["--tests", `${folder.path}/tests`] : [];
  const result = await naipe(["judge", problem, ...sources, ...tests, ...PATIENT, ...flags]);
  return { ...result, out: result.out.replaceAll(`${folder.path}/`, "") };
}

async function reports(problem, files, ...flags) {
  const { out, err } = await judge(problem, files, "--json", ...flags);
  assertEquals(err, "");
  return out.trim().split("\n").map((line) => JSON.parse(line));
}

for (const problem of Object.keys(SAMPLES)) {
  Deno.test(`${problem}: a right Python program is accepted`, PYTHON, async () => {
    assertEquals(await judge(problem, { "a.py": python(problem) }), {
      code: 0,
      out: "a.py: AC (accepted), score 100\n",
      err: "",
    });
  });

  Deno.test(`${problem}: a right C++ program is accepted`, GXX, async () => {
    const source = readProjectFile("tests/benchmarks/contest.cpp").replace(
      "argv[1]",
      `"${problem}"`,
    );
    const [{ marks, notes: _, ...report }] = await reports(problem, { "a.cpp": source });
    assert(marks.length > 10 && marks.every(({ passed, tried }) => passed === tried && tried > 0));
    assertEquals(report, {
      program: "a.cpp",
      verdict: "AC",
      dialect: problem === "poker-hands" ? "kata" : null,
      score: 100,
      failure: null,
      detail: null,
      credit: 100,
      form: null,
      review: null,
    });
  });
}

Deno.test(
  "slips that no list holds are caught and shrunk, and get one finding",
  PYTHON,
  async () => {
    for (
      const [problem, from, to, smallest] of [
        ["poker-race", "return 9, ranks", "return 9, []", /^2\n.+\n.+\n$/],
        ["poker-race", "runner[0]))", "len(runner[0]), runner[0]))", /^2\n.+\n.+\n$/],
        ["poker-race", "runner[0]))", "runner[0][:12]))", /^2\n.+\n.+\n$/],
        [
          "poker-hands",
          "for _, rank in groups]",
          "for _, rank in groups][:3 if category else 5]",
          /^.+\n$/,
        ],
        ["set-i-mig", "ivet > 7.5 or", "ivet > 8 or", /^\w{1,12}\n$/],
        [
          "set-i-mig",
          "            anna = ivet = hidden = 0",
          "            anna = ivet = 0",
          /^\w{1,12}\n$/,
        ],
        [
          "set-i-mig",
          "    anna = ivet = hidden = 0\n",
          "    if 'anna' not in dir(): anna = ivet = hidden = 0\n",
          /^\w{1,6}\n\w{1,6}\n$/,
        ],
      ]
    ) {
      const [{ verdict, failure }] = await reports(problem, { "a.py": python(problem, from, to) });
      assertEquals(verdict, "WA", to);
      assertMatch(failure.input, smallest);
      assertEquals(failure.findings.length, 1, to);
      assertEquals((await naipe(`validate ${problem}`, failure.input)).code, 0);
      assertEquals((await naipe(`solve ${problem}`, failure.input)).out, failure.expected);
    }
  },
);

Deno.test("each of two slips is a finding with an id of its own", PYTHON, async () => {
  const one = python("set-i-mig", "anna > ivet", "anna >= ivet");
  const both = one.replace("ivet > 7.5 or", "ivet > 8 or");
  const found = await reports("set-i-mig", { "one.py": one, "both.py": both });
  assertEquals(found.map(({ failure }) => failure.findings.map(({ id }) => id).sort()), [[
    "tie-to-anna",
  ], ["limit-ivet-16-15", "tie-to-anna"]]);
});

Deno.test(
  "a class is grouped by its findings, scored by parts, and its cases are saved",
  PYTHON,
  async () => {
    using saved = folderWith({ "b.cor": "mine" });
    const firstRound = python(
      "set-i-mig",
      "            anna = ivet = hidden = 0",
      "            break",
    );
    const files = { "a.py": python("set-i-mig"), "b.py": firstRound, "c.py": firstRound };
    const { code, out, err } = await judge("set-i-mig", files, "--save", saved.path);
    assertEquals(code, 1);
    assertMatch(err, /^Saved .*b-2\.inp for .*b\.py\n/);
    assertMatch(
      out,
      /^The program plays only the first round.*\n +Rule: .*\n +b\.py +WA +55 .*\n +c\.py +WA +55 .*\n\nAccepted\n +a\.py +AC +100\n\n1 of 3/,
    );
    assertEquals(Deno.readTextFileSync(`${saved.path}/b.cor`), "mine");
    Deno.removeSync(`${saved.path}/b.cor`);
    assertStringIncludes(
      (await naipe(["check", "set-i-mig", saved.path])).out,
      "2 of 2 inputs passed",
    );
  },
);

Deno.test("each verdict comes with its cause", PYTHON, async () => {
  const printing = (how) => python("set-i-mig", "print(anna_wins, ivet_wins)", how);
  const cases = [
    [printing("print(anna_wins, ivet_wins, '')"), "PE", "line 1 ends in a space"],
    [
      printing("print(anna_wins, ivet_wins, end='\\n\\n')"),
      "PE",
      "blank space after the last answer",
    ],
    [printing("print(anna_wins, ivet_wins, sep='\\t')"), "PE", "has a tab"],
    [
      printing("sys.stdout.buffer.write(b'%d\\xc2\\xa0%d\\n' % (anna_wins, ivet_wins))"),
      "IC",
      "column 2 has a no-break space",
    ],
    [printing("sys.stdout.buffer.write(b'%d %d\\r\\n' % (anna_wins, ivet_wins))"), "AC"],
    [printing("print(anna_wins, ivet_wins); print('x' * 9999999, file=sys.stderr)"), "AC"],
    [printing("print(1 / 0)"), "EE", "ZeroDivisionError"],
    ["while True: print('0 1' * 999)", "EE", "printed far more"],
    ["print(", "CE", "SyntaxError"],
  ];
  const sources = Object.fromEntries(cases.map(([source], i) => [`${i}.py`, source]));
  (await reports("set-i-mig", { ...sources, ...ONE_TEST })).forEach(({ verdict, detail }, i) => {
    assertEquals(verdict, cases[i][1], cases[i][0]);
    assertStringIncludes(detail ?? "", cases[i][2] ?? "");
  });
});

Deno.test("duels that run on in one line get PE, free reasons or not", PYTHON, async () => {
  const source = `import builtins\ndef print(*words): builtins.print(*words, end=" ")\n`;
  const [{ verdict }] = await reports("poker-hands", { "a.py": source + python("poker-hands") });
  assertEquals(verdict, "PE");
});

Deno.test("the first wrong answer is named, even in a test that is not shrunk", async () => {
  const tests = { "tests/a.in": "66\n".repeat(30), "tests/a.out": "1 1\n".repeat(30) };
  for (
    const [printed, why] of [
      ["1 1\n".repeat(29) + "2 2", 'Answer 30 should be "1 1", not "2 2".'],
      ["1 1\n".repeat(29), 'Answer 30 should be "1 1", and is missing.'],
      ["1 1\n".repeat(31), 'Answer 31, "1 1", is one too many.'],
    ]
  ) {
    const files = { "a.ts": `console.log(${JSON.stringify(printed)})`, ...tests };
    assertStringIncludes((await judge("set-i-mig", files, "--trust-tests")).out, why);
  }
});

Deno.test("a program that removes its own files spoils no other verdict", {
  ignore: WINDOWS || lacks("gcc") || PYTHON.ignore,
}, async () => {
  const found = await reports("set-i-mig", {
    "a.c": "#include <stdio.h>\nint main(int n, char **argv) { remove(argv[0]); }",
    "b.py": "import os, shutil\nshutil.rmtree(os.getcwd())",
    "c.py": python("set-i-mig"),
  }, "--no-sandbox");
  assertEquals(found.map(({ verdict }) => verdict), ["EE", "EE", "AC"]);
});

Deno.test("CSV keeps a program's output from being a formula", PYTHON, async () => {
  const { out } = await judge("set-i-mig", { "a.py": "print('=1+1,\\x07')", ...ONE_TEST }, "--csv");
  assertMatch(out, /^"program","verdict",.*"detail","findings"\r\n"a\.py","IC","0",/);
  assertStringIncludes(out, `"'=1+1,\\u0007\n"`);
});

for (
  const [file, tool, source] of [
    ["a.c", "gcc", '#include <stdio.h>\nint main() { puts("0 1\\n1 0"); }'],
    [
      "a.java",
      "javac",
      'class B {} public class Póker { public static void main(String[] a) { System.out.println("0 1\\n1 0"); } }',
    ],
    ["a.js", "node", 'require("fs").readFileSync(0); console.log("0 1\\n1 0");'],
    [
      "a.ts",
      Deno.execPath(),
      'import fs from "fs";\nconst input: string = fs.readFileSync(0, "utf8");\nconsole.log("0 1\\n1 0");',
    ],
  ]
) {
  Deno.test(`${file} is built and run by its extension`, { ignore: lacks(tool) }, async () => {
    const found = await reports("set-i-mig", {
      [file]: source,
      [`broken-${file}`]: `${source} }{`,
      ...ONE_TEST,
    });
    assertEquals(found.map(({ verdict }) => verdict), ["AC", "CE"], JSON.stringify(found));
  });
}

Deno.test("a bad test file is our error, unless the tests are trusted", async () => {
  const program = { "a.ts": 'console.log("1 1")' };
  for (
    const [tests, cause] of [
      [{ "tests/a.in": "68\n", "tests/a.out": "1 1\n" }, "a.in:1:2"],
      [{ "tests/a.in": "66\n", "tests/a.out": "1 1\n" }, 'answer 1 is "1 1", but naipe says "0 1"'],
    ]
  ) {
    const { code, out, err } = await judge("set-i-mig", { ...program, ...tests });
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, cause);
    assertEquals((await judge("set-i-mig", { ...program, ...tests }, "--trust-tests")).code, 0);
  }
  for (
    const tests of [{ "tests/b.in": "66" }, { "tests/scores.yml": "- [" }, {
      "tests/scores.yml": "- {prefix: z, points: 1}",
    }]
  ) {
    assertEquals((await judge("set-i-mig", { ...program, ...ONE_TEST, ...tests })).code, 2);
  }
});

Deno.test("a teacher's tests may be saved by any editor, and have parts", async () => {
  const [{ verdict, score }] = await reports("set-i-mig", {
    "a.ts": 'console.log("0 1")',
    "tests/easy.inp": "\ufeff66\r\n",
    "tests/easy.cor": "\ufeff0 1 \r\n\r\n",
    "tests/hard.inp": "75",
    "tests/hard.cor": "1 0",
    "tests/scores.yml":
      "- {part: A, prefix: easy, points: 30}\n- {part: B, prefix: hard, points: 70}",
  });
  assertEquals([verdict, score], ["WA", 30]);
});

Deno.test("what cannot be run is our error", async () => {
  for (const args of ["-- naipe-no-such-compiler", "no-such-file.py", "README.md", "docs"]) {
    const { code, out, err } = await naipe(`judge set-i-mig ${args}`);
    assertEquals([code, out], [2, ""]);
    assert(/^naipe: cannot (run|judge)/.test(err), err);
  }
});
