// The students' feedback, under the names that a school's system takes back.

import type { Language } from "@naipe/language/facts";
import type { StudentRow } from "@naipe/tutor/report/report";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import type { Student } from "../classes/roster.ts";
import type { Sheet } from "./sheet.ts";

/** So that the same feedback gives the same zip, which is then left alone. */
const ANY_DATE = new Date(2000, 0, 1);

/** `leftOut` are those with a row in the sheet to whom the system cannot give a file. */
export async function feedbackZip(
  sheet: Sheet,
  graded: { student: Student; row: StudentRow; page: string }[],
  language?: Language,
): Promise<{ bytes: Uint8Array; count: number; leftOut: StudentRow[] }> {
  const options = { useWebWorkers: false, lastModDate: ANY_DATE, extendedTimestamp: false };
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  const inSheet = graded.filter(({ student }) => sheet.rowsOf(student).length > 0);
  const leftOut = [];
  for (const { student, row, page } of inSheet) {
    const file = await sheet.feedbackFile(student, { row, page, language });
    if (file) await zip.add(file.path, new TextReader(file.text));
    else leftOut.push(row);
  }
  return { bytes: await zip.close(), count: inSheet.length - leftOut.length, leftOut };
}
