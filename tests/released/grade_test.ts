// The columns of grades.csv, and the folders of gradings in each format.
//
// stored-1/class.json has the entries of a zip from Moodle. Aina and Dani are right, Biel gives ties to
// Anna, and Carla handed in nothing. stored-1/marks is what `grade` left of that zip when it was
// interrupted after Biel, and stored-2/marks is what a later release left. The names of their folders
// depend on the class and on FLAGS: change none of them. stored-2/finished and stored-3/finished are whole
// gradings of that class, with a worksheet in which the teacher had given Dani a 7.

import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { zipped } from "../support/made_up_class.ts";
import { folderWith, naipe } from "../support/naipe.ts";
import { importInMoodle } from "../support/school_systems.ts";

const STORED = `${import.meta.dirname}/stored-1`;
const STORED_2 = `${import.meta.dirname}/stored-2`;
const STORED_3 = `${import.meta.dirname}/stored-3`;
const CLASS = JSON.parse(Deno.readTextFileSync(`${STORED}/class.json`));
const FLAGS = ["--no-sandbox", "--time-limit", "60"];
const COLUMNS =
  "student id verdict score credit rules_wrong findings detail entry page review same_as".split(
    " ",
  );

function copy(from, to) {
  Deno.mkdirSync(to);
  for (const { name, isDirectory } of Deno.readDirSync(from)) {
    (isDirectory ? copy : Deno.copyFileSync)(`${from}/${name}`, `${to}/${name}`);
  }
}

/** The text of every page under a folder, at any depth. */
function pagesUnder(folder) {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return pagesUnder(`${folder}/${name}`);
    return name.endsWith(".html") ? [Deno.readTextFileSync(`${folder}/${name}`)] : [];
  });
}

/** Grades class.zip into marks, and gives the rows. Each must have its page. */
async function grade({ path }, ...flags) {
  const out = `${path}/marks`;
  const { code, err } = await naipe([
    "grade",
    "set-i-mig",
    `${path}/class.zip`,
    "--out",
    out,
    ...FLAGS,
    ...flags,
  ]);
  assertEquals(code, 0, err);
  const names = Array.from(Deno.readDirSync(out), ({ name }) => name);
  assertEquals([names.includes("overview.html"), names.includes("unfinished")], [true, false]);

  const csv = Deno.readTextFileSync(`${out}/grades.csv`);
  assertEquals(csv[0], "\ufeff");
  const [header, ...records] = csv.slice(1).trimEnd().split("\r\n")
    .map((line) => line.slice(1, -1).split('","'));
  assertEquals(header.slice(0, COLUMNS.length), COLUMNS);
  const rows = records.map((cells) =>
    Object.fromEntries(COLUMNS.map((name, i) => [name, cells[i]]))
  );
  for (const { student, page } of rows) {
    assertStringIncludes(Deno.readTextFileSync(`${out}/${page}`), student);
  }
  return rows;
}

Deno.test("grades.csv keeps its columns, for a right, a wrong and an empty submission", async () => {
  const three = Object.entries(CLASS).filter(([name]) => !name.startsWith("Dani"));
  using folder = folderWith({ "class.zip": await zipped(Object.fromEntries(three)) });
  const rows = await grade(folder), [right, wrong] = rows;
  assertEquals(
    rows.map((row) => [row.student, row.id, row.verdict, row.score, row.entry, row.page]),
    [
      ["Aina Puig", "101", "AC", "100", "joc.ts", "feedback/Aina-Puig-101.html"],
      ["Biel Roca", "102", "WA", "0", "main.ts", "feedback/Biel-Roca-102.html"],
      ["Carla Mas", "103", "NONE", "0", "", "feedback/Carla-Mas-103.html"],
    ],
  );
  // How much credit a slip costs, and the wording of the rules, may change.
  assertEquals([right.credit, right.rules_wrong], ["100", ""]);
  assert(Number(wrong.credit) > 0 && Number(wrong.credit) < 100, wrong.credit);
  assertMatch(wrong.rules_wrong, /same total/);
  assertNotMatch(wrong.rules_wrong, /worth/);
});

// A later release may grade the stored students again.
Deno.test("an unfinished grading of format 1 is finished by the same command", async () => {
  using folder = folderWith({ "class.zip": await zipped(CLASS) });
  copy(`${STORED}/marks`, `${folder.path}/marks`);
  assertEquals((await grade(folder)).map(({ student, verdict }) => [student, verdict]), [
    ["Aina Puig", "AC"],
    ["Biel Roca", "WA"],
    ["Carla Mas", "NONE"],
    ["Dani Vila", "AC"],
  ]);
});

Deno.test("an unfinished grading of format 2 is finished, and loses no page", async () => {
  using folder = folderWith({ "class.zip": await zipped(CLASS) });
  copy(`${STORED_2}/marks`, `${folder.path}/marks`);
  const rows = await grade(folder);
  assertEquals(rows.map((row) => [row.student, row.verdict, row.same_as]), [
    ["Aina Puig", "AC", "Dani Vila"],
    ["Biel Roca", "WA", ""],
    ["Carla Mas", "NONE", ""],
    ["Dani Vila", "AC", "Aina Puig"],
  ]);
  const [right, , empty] = rows;
  assertEquals(right.review, "");
  assertMatch(empty.review, /\S/);

  // A teacher may have written on a page, so grading again may move it, but not replace it.
  const pages = pagesUnder(`${folder.path}/marks`);
  const kept = pagesUnder(`${STORED_2}/marks`).map((page) => pages.includes(page));
  assertEquals(kept, [true, true]);
});

for (const [format, stored] of [[2, STORED_2], [3, STORED_3]]) {
  Deno.test(`a finished grading of format ${format} is brought up to date, and knows its own marks`, async () => {
    const biel = Object.keys(CLASS).find((name) => /^Biel.*main/.test(name));
    const [, right] = Object.entries(CLASS).find(([name]) => /^Aina.*\.ts$/.test(name));
    using folder = folderWith({ "class.zip": await zipped({ ...CLASS, [biel]: right }) });
    const out = `${folder.path}/marks`;
    copy(`${stored}/finished`, out);
    const other = await naipe([
      "grade",
      "poker-race",
      `${folder.path}/class.zip`,
      "--out",
      out,
      ...FLAGS,
    ]);
    assertMatch(other.err, /another exercise, "set-i-mig"/);

    await grade(folder, "--worksheet", `${stored}/finished/worksheet.csv`);
    const imported = importInMoodle("en", Deno.readTextFileSync(`${out}/worksheet.csv`));
    assertEquals(Object.values(imported).map(({ grade }) => grade), [10, 10, null, 7]);
    assertMatch(imported[102].comment, /Accepted/);
    const pages = pagesUnder(out);
    assert(pagesUnder(`${stored}/finished`).every((page) => pages.includes(page)));
  });
}
