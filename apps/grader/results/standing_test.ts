import { assertEquals, assertMatch } from "@std/assert";
import { reportOn } from "../../../tests/support/fakes.ts";
import { worksheet } from "../../../tests/support/school_systems.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { moodleSheet } from "../schools/moodle.ts";
import { outcomeOf } from "./standing.ts";

const ANA = { name: "Ana", id: "1", system: "moodle" };
const ACCEPTED = await reportOn("set-i-mig", withSlips("set-i-mig", ""));

function sheetWith(grade, comment = "") {
  const sheet = moodleSheet(worksheet("en", [{ ...ANA, grade }]), [ANA]);
  sheet.rowsOf(ANA)[0][sheet.commentColumn] = comment;
  return sheet;
}

/** One run of `grade` on a download. It gives the outcome, and the cells of the worksheet. */
async function graded(sheet, { credit = 66, review = "", student = ANA, last, before } = {}) {
  const report = { ...ACCEPTED, credit, review };
  const context = { sheet, last, isDownload: true, comments: new Set() };
  const outcome = await outcomeOf({ student, submission: "", report }, {}, before, context);
  const rows = sheet.rowsOf(student);
  const cells = rows.map((row) => row[sheet.markColumn]);
  return { ...outcome, cells, comment: rows[0][sheet.commentColumn] };
}

Deno.test("a mark that is typed in the folder's worksheet stays through downloads that lack it", async () => {
  let { memory } = await graded(sheetWith(""));
  for (const downloaded of ["6.60", "", "8.00"]) {
    const outcome = await graded(sheetWith(downloaded), { last: sheetWith("8"), before: memory });
    assertEquals([outcome.standing.final, outcome.standing.isByHand], [80, true]);
    memory = outcome.memory;
  }
  // It has been in the gradebook now, so a download that lacks it has had it taken out.
  const cleared = await graded(sheetWith(""), { last: sheetWith("8.00"), before: memory });
  assertEquals(cleared.cells, ["6.6"]);
});

Deno.test("a typed comment stays too, until a download has had it or has another", async () => {
  const { memory: before } = await graded(sheetWith(""));
  const last = sheetWith("", "Well done");
  assertEquals((await graded(sheetWith(""), { last, before })).comment, "Well done");
  assertEquals((await graded(sheetWith("", "See me"), { last, before })).comment, "See me");

  const { memory } = await graded(sheetWith("", "<p>Well done</p>"), { last, before });
  assertMatch((await graded(sheetWith(""), { last, before: memory })).comment, /Accepted/);
});

Deno.test("a mark that was cleared stays so after a run that was killed before it wrote its files", async () => {
  const { memory } = await graded(sheetWith("8"));
  const last = sheetWith("8");
  const { interim } = await graded(sheetWith(""), { last, before: memory });
  assertEquals((await graded(sheetWith(""), { last, before: interim })).cells, ["6.6"]);
});

Deno.test("a mark in the download wins over one that was typed in the folder", async () => {
  const { memory: before } = await graded(sheetWith(""));
  assertEquals((await graded(sheetWith("9"), { last: sheetWith("8"), before })).cells, ["9"]);
});

Deno.test("the teacher is told when an older mark of naipe's is replaced again", async () => {
  const first = await graded(sheetWith(""), { credit: 100 });
  const second = await graded(sheetWith("10.00"), { before: first.memory });
  const third = await graded(sheetWith("10.00"), { before: second.memory });
  assertEquals([second.remarks, third.remarks, third.cells], [[], ["putBack"], ["6.6"]]);
});

Deno.test("a team stays under review until each member has a mark", async () => {
  const student = { name: "Team", id: "7", system: "moodle" };
  for (const [grades, review] of [[["4", ""], "Look."], [["4", "5"], ""]]) {
    const people = grades.map((grade, id) => ({ id, name: `N${id}`, team: "Team", grade }));
    const sheet = moodleSheet(worksheet("en", people), [student]);
    assertEquals((await graded(sheet, { student, review: "Look." })).standing.review, review);
  }
});
