// The fields of judge's findings and marks, and its CSV columns. The findings' wording and number may
// change, and so may the credit that a slip costs.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { folderWith, naipe, readProjectFile } from "../support/naipe.ts";
import { assertHas, assertJson } from "./promised.ts";

const TESTS = { "tests/a.in": "2H 3H 4H 5H 6H 9C 9D 9S KC KD\n", "tests/a.out": "Black wins.\n" };

function judge({ path }, ...rest) {
  const flags = ["--dialect", "uva", "--tests", `${path}/tests`, "--time-limit", "60"];
  return naipe(["judge", "poker-hands", `${path}/a.ts`, ...flags, ...rest]);
}

Deno.test("judge keeps the fields of its findings and marks", async () => {
  using folder = folderWith({
    ...TESTS,
    "slips.ts": readProjectFile("tests/support/slips.ts"),
    "a.ts": `import { withSlips } from "./slips.ts";
      const input = await new Response(Deno.stdin.readable).text();
      console.log(withSlips("poker-hands", "no-reason", "no-straight-flush")(input).trimEnd());`,
  });
  const { code, out } = await judge(folder, "--json"), { dialect, failure } = JSON.parse(out);
  assertEquals([code, dialect], [1, "uva"]);
  for (const finding of failure.findings) {
    assertHas(finding, { kind: String, text: String, wrong: Number, tried: Number, input: String });
    for (const key of ["category", "takenFor"]) {
      assert(finding[key] === null || typeof finding[key] === "string", key);
    }
  }
  assert(failure.findings.some(({ category, takenFor }) => category && takenFor), out);

  const report = JSON.parse(out);
  assertHas(report, { credit: Number, form: null, notes: Array, failure: { lines: [] } });
  assert(report.review === null || typeof report.review === "string", out);
  for (const mark of report.marks) assertHas(mark, { id: String, passed: Number, tried: Number });
  assert(report.marks.some(({ id }) => id === "straight-flush"), out);
});

Deno.test("judge keeps its CSV columns", async () => {
  using folder = folderWith({ ...TESTS, "a.ts": 'console.log("Black wins.")' });
  assertMatch(
    (await judge(folder, "--csv")).out,
    /^"program","verdict","score","ids","input","expected","got","detail","findings"[,\r]/,
  );
});

Deno.test("--free-form accepts other words, and says how it read them", async () => {
  const stored = JSON.parse(readProjectFile("tests/released/stored-1/class.json"));
  const right = stored["Aina Puig_101_assignsubmission_file/joc.ts"];
  using folder = folderWith({
    "a.ts": right.replace('won.join(" ")', "`Game over\\nAnna ${won[0]}, Ivet ${won[1]}`"),
    "tests/a.in": "66\n75\n",
    "tests/a.out": "0 1\n1 0\n",
  });
  const flags = ["--tests", `${folder.path}/tests`, "--time-limit", "60", "--free-form"];
  await assertJson(["judge", "set-i-mig", `${folder.path}/a.ts`, ...flags], "", 0, {
    verdict: "AC",
    credit: 100,
    form: String,
  });
});
