import { assertEquals } from "@std/assert";
import { reportOn } from "../../../tests/support/fakes.ts";
import { worksheet } from "../../../tests/support/school_systems.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { moodleSheet } from "../schools/moodle.ts";
import { outcomeOf } from "./standing.ts";

const ANA = { name: "Ana", id: "1", system: "moodle" };
const ACCEPTED = await reportOn("set-i-mig", withSlips("set-i-mig", ""));

function sheetWith(grade) {
  return moodleSheet(worksheet("en", [{ ...ANA, grade }]), [ANA]);
}

/** One run of `grade` on a download. It gives the outcome, and the cells of the worksheet. */
async function graded(sheet, { credit = 66, review = "", student = ANA, last, before } = {}) {
  const report = { ...ACCEPTED, credit, review };
  const context = { sheet, last, isDownload: true, comments: new Set() };
  const outcome = await outcomeOf({ student, submission: "", report }, {}, before, context);
  return { ...outcome, cells: sheet.rowsOf(student).map((row) => row[sheet.markColumn]) };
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
