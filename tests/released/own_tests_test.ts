// A folder of tests in place of a problem. It is the quickest exercise to judge, so --driver,
// --find-line, --worksheet and --assignment are pinned on it too.

import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { zipped } from "../support/made_up_class.ts";
import { folderWith, lines, naipe, testWith } from "../support/naipe.ts";
import {
  cellsOf,
  csv,
  importInCanvas,
  importInMoodle,
  unzipInMoodle,
  worksheet,
} from "../support/school_systems.ts";
import { assertJson } from "./promised.ts";

const SUMS = {
  "sums/1.in": "2 2\n",
  "sums/1.out": "4\n",
  "sums/2.in": "10 3\n",
  "sums/2.out": "13\n",
};
const READ = `const input = await new Response(Deno.stdin.readable).text();
  const [a, b] = input.split(" ").map(Number);`;
const RIGHT = `${READ} console.log(a + b);`;

// --find-line does not search TypeScript, and is quickest in C.
const WRONG_IN_LINE_5 = lines([
  "#include <stdio.h>",
  "int main(void) {",
  "  int a, b;",
  '  scanf("%d %d", &a, &b);',
  '  printf("%d\\n", a - b);',
  "}",
]);

function judgeArgs({ path }, program, ...flags) {
  return ["judge", `${path}/sums`, `${path}/${program}`, "--time-limit", "60", ...flags];
}

/** Grades class.zip into marks, and gives the rows of grades.csv. */
async function grade({ path }, ...flags) {
  const command = ["grade", `${path}/sums`, `${path}/class.zip`, "--out", `${path}/marks`];
  const { code, err } = await naipe([...command, "--no-sandbox", "--time-limit", "60", ...flags]);
  assertEquals(code, 0, err);
  const text = Deno.readTextFileSync(`${path}/marks/grades.csv`).replace("\ufeff", "");
  const [header, ...records] = cellsOf(text);
  return records.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])));
}

Deno.test("a folder of tests gives the share of them that pass as credit", async () => {
  using folder = folderWith({ ...SUMS, "a.ts": "console.log(4);" });
  await assertJson(judgeArgs(folder, "a.ts"), "", 1, {
    verdict: "WA",
    credit: 50,
    detail: String,
    failure: { input: "10 3\n", expected: "13\n", got: "4\n" },
  });
});

Deno.test("--driver is put beside the program, and starts it", async () => {
  using folder = folderWith({
    ...SUMS,
    "student/sum.ts": "export const sum = (a, b) => a + b;",
    "run.ts": `import { sum } from "./sum.ts"; ${READ} console.log(sum(a, b));`,
  });
  const args = judgeArgs(folder, "student", "--driver", `${folder.path}/run.ts`);
  await assertJson(args, "", 0, { verdict: "AC", credit: 100, review: null });
});

testWith("--find-line keeps its JSON and its columns", ["gcc"], async () => {
  using folder = folderWith({
    ...SUMS,
    "sum.c": WRONG_IN_LINE_5,
    "class.zip": await zipped({ "Biel/sum.c": WRONG_IN_LINE_5 }),
  });
  await assertJson(judgeArgs(folder, "sum.c", "--find-line", "--no-sandbox"), "", 1, {
    failure: { lines: [{ file: "sum.c", line: 5 }] },
  });
  const [{ line, edit }] = await grade(folder, "--find-line");
  assertMatch(line, /\b5$/);
  assertStringIncludes(edit, "+");
});

Deno.test("--worksheet gives Moodle its marks and its pages", async () => {
  using folder = folderWith({
    ...SUMS,
    "class.zip": await zipped({ "Aina Puig_101_assignsubmission_file/sum.ts": RIGHT }),
    "sheet.csv": csv(worksheet("en", [{ id: "101", name: "Aina Puig" }])),
  });
  await grade(folder, "--worksheet", `${folder.path}/sheet.csv`);
  const marks = importInMoodle("en", Deno.readTextFileSync(`${folder.path}/marks/worksheet.csv`));
  assertEquals(marks[101].grade, 10);
  const pages = await unzipInMoodle(Deno.readFileSync(`${folder.path}/marks/feedback.zip`));
  assertStringIncludes(pages[101], "Aina Puig");
});

Deno.test("--assignment names the column of Canvas's gradebook", async () => {
  using folder = folderWith({
    ...SUMS,
    "class.zip": await zipped({ "puigaina_101_9001_sum.ts": RIGHT }),
    "book.csv": csv([
      ["Student", "ID", "Section", "Essay (7)", "Sums (8)"],
      ["    Points Possible", "", "", "5.00", "25.00"],
      ["Puig, Aina", "101", "A", "", ""],
    ]),
  });
  await grade(folder, "--worksheet", `${folder.path}/book.csv`, "--assignment", "Sums");
  const marks = importInCanvas(Deno.readTextFileSync(`${folder.path}/marks/worksheet.csv`));
  assertEquals([marks[101][7] ?? "", Number(marks[101][8])], ["", 25]);
});
