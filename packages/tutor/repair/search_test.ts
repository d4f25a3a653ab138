// The search, on JavaScript that runs in this process.

import { say } from "@naipe/language/facts";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { assess } from "../assess.ts";
import { examOf } from "../exercise/exam.ts";
import { ALL_OR_NOTHING } from "../exercise/suite.ts";
import { applied, editsOf } from "./edits/mod.ts";
import { parse } from "./edits/syntax.ts";
import { weave } from "./weave.ts";

const tests = [[1, 2], [5, 3], [4, 4], [0, 9], [7, -2]].map(([a, b]) => ({
  name: `${a}_${b}`,
  input: `${a} ${b}\n`,
  expected: a === b ? "Equal\n" : `Greater: ${Math.max(a, b)}\n`,
}));
const exam = examOf({ suite: () => ({ tests, parts: ALL_OR_NOTHING }), host: "none" }, 1000);
const RIGHT = `const [a, b] = input.split(" ").map(Number);
const top = a > b ? a : b;
if (a === b) print("Equal");
else print("Greater: " + top);`;

const programOf = (text) => (input, { edit }) => {
  const run = { stdout: "", stderr: "", milliseconds: 0 };
  try {
    const print = (line) => run.stdout += `${line}\n`;
    new Function("input", "print", "process", text)(input, print, { env: { NAIPE_EDIT: edit } });
  } catch {
    run.ending = { kind: "crash", how: "threw" };
  }
  return Promise.resolve(run);
};

async function search(text, { real = programOf, trial = programOf, checked, seconds = 60 }) {
  let open = 0;
  const build = ([{ text }], quick) => {
    open++;
    return Promise.resolve({
      program: (quick ? trial : real)(text),
      checked: checked && (() => checked(text)),
      milliseconds: 0,
      close: () => open--,
    });
  };
  const built = { program: programOf(text), checked: checked && (() => checked(text)) };
  const editor = { sources: [{ name: "main.js", text }], build, seconds, lanes: 2 };
  const { lines } = await assess(exam, built, { editor });
  assertEquals(open, 0);
  return lines;
}

async function linesOf(text, real, checked) {
  return (await search(text, { real, checked })).found.map(({ line }) => line);
}

Deno.test("a search that runs out of its time says so, and one that ends does not", async () => {
  const twice = RIGHT.replace("a > b", "a < b").replace("Equal", "Same");
  assertMatch(await say((await search(twice, { seconds: 0.1 })).about), /time ran out/);
  assertMatch(await say((await search(twice, {})).about), /several places/);
});

Deno.test("a busy machine, on which every run waits, finds the same line", async () => {
  const waiting = (text) => async (input, limits) => {
    await new Promise((resume) => setTimeout(resume, 100));
    return programOf(text)(input, limits);
  };
  const slip = RIGHT.replace("Greater", "Greatest");
  for (const trial of [programOf, waiting]) {
    const { found } = await search(slip, { trial, seconds: 0.5 });
    assertEquals(found.map(({ line }) => line), [4]);
  }
});

Deno.test("a slip of one token or one word is found on its line", async () => {
  for (
    const [right, wrong, line] of [
      ["a > b", "a < b", 2],
      ["a : b", "a : a", 2],
      ["a === b", "a >= b", 3],
      ["Greater", "Greatest", 4],
    ]
  ) assertEquals(await linesOf(RIGHT.replace(right, wrong)), [line], wrong);
});

Deno.test("no line is named for two slips, or where the real build is not mended", async () => {
  const once = RIGHT.replace("a > b", "a < b");
  assertEquals(await linesOf(once.replace("Equal", "Same")), []);
  assertEquals(await linesOf(once, () => programOf(once)), []);
});

Deno.test("a line that reads out of bounds is named only if the edit ends that", async () => {
  const overrun = (isThere) => (text) => async (...given) => {
    const misstep = { place: "main.js:2", code: "", what: "out of bounds" };
    const ending = { kind: "crash", how: "was stopped" };
    return { ...await programOf(text)(...given), ...isThere(text) && { ending, misstep } };
  };
  const wrong = RIGHT.replace("a > b", "a < b");
  assertEquals(await linesOf(wrong, programOf, overrun((text) => text === wrong)), [2]);
  assertEquals(await linesOf(wrong, programOf, overrun(() => true)), []);
});

Deno.test("the same kinds of edit are made in every language", async () => {
  for (
    const [name, text] of [
      ["a.cpp", "int f(int a, int b) { if (a < 3 and v[a] == b) return 1; return 0; }"],
      ["A.java", "class A { int f(int a, int b) { if (a < 3 && v[a] == b) return 1; return 0; } }"],
      ["a.py", "def f(a, b):\n  if a < 3 and v[a] == b: return 1\n"],
      ["a.js", "function f(a, b) { if (a < 3 && v[a] == b) return 1; }"],
    ]
  ) {
    const edited = editsOf(await parse({ name, text }), []).map((edit) => applied(edit));
    for (const wanted of [/a <= 3/, /a < 4/, /b < 3/, /3 (or|\|\|) v/, /v\[\(a \+ 1\)\]/, /!= b/]) {
      assert(edited.some((each) => wanted.test(each)), `${name}: ${wanted}`);
    }
  }
});

Deno.test("the number in a #define is edited, and its name is not", async () => {
  const edits = editsOf(await parse({ name: "a.c", text: "#define MAX 10\nint a[MAX];" }), []);
  const firstLines = edits.map((edit) => applied(edit).split("\n")[0]);
  for (const wanted of ["#define MAX 11", "#define MAX 1000"]) assert(firstLines.includes(wanted));
});

Deno.test("a format is mended together with its line end, and loses commas between fields", async () => {
  const text = 'int main() { scanf("%d, %f", &a, &b); printf("%f", b); }';
  const edits = editsOf(await parse({ name: "a.c", text }), [{ got: "1.500000", expected: "" }]);
  for (const wanted of ['"%d %f"', '"%.2f\\n"']) assert(edits.some((each) => each.text === wanted));
});

Deno.test("the end of the input, what is left out, and things in the wrong order", async () => {
  for (
    const [name, text, wanted] of [
      ["a.cpp", "int f() { while (!cin.eof()) g(); }", "while (!(cin >> std::ws).eof())"],
      ["a.c", "int f() { while (!feof(stdin)) g(); }", '!(fscanf(stdin, " "), feof(stdin))'],
      ["a.c", "int f() { for (int i=0; i<n; ++i) g(); }", "(int i = n - 1; i >= 0; i--) g"],
      ["a.js", "for (i = 4; i >= 1; i--) g();", "(i = 1; i <= 4; i++) g"],
      ["a.py", "for x in sorted(f(a)): g()\n", "in sorted(f(a))[::-1]:"],
      ["a.c", "int f() { return n[a] && n[b] == 2; }", "n[a] == 3 && n[b] == 2"],
      ["a.cpp", "int f() { v.add(low);\n v.add(high); }", "{ v.add(high); v.add(low);\n"],
      ["a.py", "def f():\n  g(low)\n  g(high)\n", "  g(high); g(low)\n"],
      ["a.js", 'all = read(0).split("\\n");', 'read(0).trimEnd().split("\\n")'],
      ["a.py", "all = read().split('\\n')\n", "= read().splitlines()"],
      ["a.c", "int f() { while (i--) if (v[i]) at = i; }", "if (v[i]) { at = i; break; }"],
      ["a.js", "for (x of v) { if (x) { g(); at = x } }", "g(); at = x; break; }"],
      ["a.py", "for x in v:\n  if x:\n    at = x\n    g(x)\n", "g(x); break\n"],
      ["a.cpp", "int f() { rank = it->second; }", "it->first"],
      ["A.java", "class A { int f() { return c - '1'; } }", "c - '0'"],
    ]
  ) {
    const edits = editsOf(await parse({ name, text }), []);
    assert(edits.some((edit) => applied(edit).includes(wanted)), wanted);
  }
});

Deno.test("a loop is turned round in the one build, along with the edits inside it", async () => {
  const text = "int f(int n) { if (n) for (int i = 0; i < n; i++) g(i + 1); else g(0); }";
  const source = await parse({ name: "a.c", text }), edits = editsOf(source, []);
  const woven = weave(source, edits, (edit) => edits.indexOf(edit) + 1, 0);
  for (const wanted of ["i >= 0; i--", "g(i + 2)", "i <= n;"]) {
    assert(woven.signs.has(edits.find((edit) => applied(edit).includes(wanted))), wanted);
  }
  assert(/i--\) g\(i \+ 1\); } else\s+for \(int i =/.test(woven.text));
});
