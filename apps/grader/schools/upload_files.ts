// The two files that a school's system takes back.

import type { Fact, Language } from "@naipe/language/facts";
import { feedbackComment, feedbackPage } from "@naipe/tutor/report/feedback";
import type { StudentRow } from "@naipe/tutor/report/report";
import * as csv from "@std/csv";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import type { Student } from "../classes/roster.ts";
import { schoolFacts } from "./phrases/mod.ts";
import type { Sheet } from "./sheet.ts";

// The copy of @std that npm has comes without types.
const stringify: (rows: string[][], options: { bom: boolean }) => string = csv.stringify;

/** `notes` tell the teacher what was filled in, and who was left out. */
export async function uploadFiles(
  sheet: Sheet,
  students: Student[],
  graded: StudentRow[],
  { title, language }: { title: string; language?: Language },
): Promise<{ worksheet: string; zip: Uint8Array; notes: Fact[] }> {
  const { markColumn, commentColumn } = sheet;
  const isEmpty = (cell: string): boolean => /^\s*-?\s*$/.test(cell);
  const left = { review: [], marked: [], locked: [], absent: [], noPage: [] } as Record<
    "review" | "marked" | "locked" | "absent" | "noPage",
    string[]
  >;
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  let marks = 0, pages = 0;

  for (const [i, { label, report }] of graded.entries()) {
    const student = students[i],
      rows = sheet.rowsOf(student),
      open = rows.filter((row) => !sheet.isLocked(row)),
      empty = open.filter((row) => isEmpty(row[markColumn]));
    if (rows.length === 0) {
      left.absent.push(label);
      continue;
    }
    if (open.length < rows.length) left.locked.push(label);
    if (empty.length < open.length) left.marked.push(label);
    if (report.review && empty.length > 0) left.review.push(label);
    for (const row of report.review ? [] : empty) {
      row[markColumn] = `${Math.round(report.credit * sheet.maximumIn(row)) / 100}`;
      if (commentColumn !== undefined && !row[commentColumn].trim()) {
        row[commentColumn] = await feedbackComment(report, language);
      }
      marks++;
    }
    const path = sheet.pagePath(student);
    if (!path) left.noPage.push(label);
    else {
      await zip.add(path, new TextReader(await feedbackPage(report, title, language)));
      pages++;
    }
  }
  const notes = [
    schoolFacts.wrote(marks, sheet.rows[0][markColumn], pages),
    ...(Object.keys(left) as (keyof typeof left)[]).flatMap((why) =>
      left[why].length > 0 ? schoolFacts.left(why, left[why]) : []
    ),
  ];
  return {
    worksheet: stringify(sheet.rows, { bom: sheet.hasByteOrderMark }),
    zip: await zip.close(),
    notes,
  };
}
