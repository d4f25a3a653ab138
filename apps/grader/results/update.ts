// Brings every file of a class's results up to date, so that they all agree.

import { joined, type Language, say, type Words } from "@naipe/language/facts";
import { join } from "@naipe/terminal/paths";
import { classRows } from "@naipe/tutor/report/class_rows";
import { gradesCsv } from "@naipe/tutor/report/csv";
import { feedbackPage } from "@naipe/tutor/report/feedback";
import { overviewPage } from "@naipe/tutor/report/overview";
import { reportFacts } from "@naipe/tutor/report/phrases/mod";
import type { StudentRow, SuspectTest } from "@naipe/tutor/report/report";
import { pageNames } from "../classes/page_names.ts";
import { feedbackZip } from "../schools/feedback_zip.ts";
import { type Sheet, sheetText } from "../schools/sheet.ts";
import { FEEDBACK_ZIP, type ResultsFolder, WORKSHEET } from "./folder.ts";
import { rowsByStudent } from "./matching.ts";
import { resultFacts } from "./phrases/mod.ts";
import { readReview, REVIEW_FILE } from "./review_file.ts";
import { type Context, type Graded, type Outcome, outcomeOf, REMARKS } from "./standing.ts";
import { suspectTests } from "./suspect_tests.ts";

/** The students, and what to tell the teacher. */
export async function updateResults(
  folder: ResultsFolder,
  graded: Graded[],
  { title, ...given }: Omit<Context, "comments"> & { title: string },
): Promise<{ rows: StudentRow[]; notes: Words[] }> {
  const { ledger } = folder;
  const { sheet, language } = given;
  const students = graded.map(({ student }) => student);
  const review = readReview(join(folder.path, REVIEW_FILE), students);
  const suspects = suspectTests(graded.map(({ report }) => report));
  await listForReview(suspects, language);

  const memories = rowsByStudent(students, ledger.students);
  const context = { ...given, comments: new Set(ledger.comments) };
  const outcomes: Outcome[] = [];
  for (const each of graded) {
    const before = memories.get(each.student)?.[0];
    outcomes.push(await outcomeOf(each, review.decisionOn(each.student), before, context));
  }
  const names = pageNames(students);
  const rows = classRows(graded.map(({ student, report }, i) => (
    { id: student.id, report, page: names[i], ...outcomes[i].standing }
  )));
  const pages = await Promise.all(rows.map((row) => feedbackPage(row, title, language)));

  // A spreadsheet may be holding the first, which then stops the run before anything has changed.
  const files = new Map<string, string | Uint8Array>([
    [
      REVIEW_FILE,
      review.textWith(rows.map(({ report, review }, i) => (
        { student: students[i], credit: report.credit, review: review || report.review }
      ))),
    ],
    ...names.map((name, i) => [name, pages[i]] as const),
    ["overview.html", await overviewPage(rows, suspects, title, language)],
    ["grades.csv", gradesCsv(rows)],
  ]);
  const notes = [
    ...suspects.map(({ name, fault, reports }) =>
      reportFacts.suspectTest(name, reports.length, fault)
    ),
    ...changesIn(rows, outcomes, !!sheet),
  ];
  if (sheet) {
    const all = rows.map((row, i) => ({ student: students[i], row, page: pages[i] }));
    const zip = await feedbackZip(sheet, all, language);
    files.set(WORKSHEET, sheetText(sheet)).set(FEEDBACK_ZIP, zip.bytes);
    for (const row of zip.leftOut) outcomes[rows.indexOf(row)].remarks.push("noPage");
    notes.push(filledIn(sheet, outcomes, zip.count));
  }

  // A mark must be known for naipe's own before it is in a worksheet.
  const present = new Set([...memories.values()].flat());
  const departed = ledger.students.filter((memory) => !present.has(memory));
  ledger.students = [...outcomes.map(({ interim }) => interim), ...departed];
  ledger.comments = [...context.comments];
  folder.saveLedger();
  folder.publish(files);

  notes.push(...remarksOn(rows, outcomes));
  const gone = departed.filter(({ final }) => final !== undefined);
  if (gone.length > 0) notes.push(resultFacts.departed(gone.map(({ name }) => name)));
  if (review.strays.length > 0) notes.push(resultFacts.strayRows(review.strays));
  if (folder.earlier) notes.push(resultFacts.replaced(folder.earlier));
  if (sheet) notes.push(sheet.advice);

  // A run that was stopped before this point tells of the same changes again.
  for (const memory of departed) memory.final = undefined;
  ledger.students = [...outcomes.map(({ memory }) => memory), ...departed];
  folder.saveLedger();
  return { rows, notes };
}

/** The reason is also on the students' pages, so it has only the test's name. */
async function listForReview(suspects: SuspectTest[], language?: Language): Promise<void> {
  for (const { name, reports } of suspects) {
    const reason = await say(reportFacts.failsSuspect(name), language);
    for (const report of reports) report.review = `${report.review} ${reason}`.trim();
  }
}

function changesIn(rows: StudentRow[], outcomes: Outcome[], hasSheet: boolean): Words[] {
  const changes = rows.flatMap(({ label, final, mark }, i) => {
    const before = outcomes[i].interim.final;
    if (before === undefined || before === final) return [];
    const [from, to] = [before, final].map((each) => reportFacts.markInPercent(each));
    return joined`  ${label}: ${from} → ${to}${hasSheet ? ` (${mark})` : ""}`;
  });
  return changes.length > 0 ? [resultFacts.marksChanged(changes.length), ...changes] : [];
}

function filledIn({ rows, markColumn }: Sheet, outcomes: Outcome[], fileCount: number): Words {
  const count = outcomes.reduce((sum, { changedCells }) => sum + changedCells, 0);
  return resultFacts.filledIn(count, rows[0][markColumn], fileCount);
}

function remarksOn(rows: StudentRow[], outcomes: Outcome[]): Words[] {
  return REMARKS.flatMap((remark) => {
    const some = rows.filter((_, i) => outcomes[i].remarks.includes(remark));
    return some.length > 0 ? resultFacts.remark(remark, some.map(({ label }) => label)) : [];
  });
}
