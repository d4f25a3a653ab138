import { UserError } from "@naipe/language/user_error";
import { attempt } from "@naipe/terminal/system_error";
import type { Student } from "../classes/roster.ts";
import { canvasSheet, isCanvasHeader } from "./canvas.ts";
import { readTable } from "./csv_file.ts";
import { isMoodleHeader, moodleSheet } from "./moodle.ts";
import { schoolFacts } from "./phrases/mod.ts";
import type { Sheet } from "./sheet.ts";

/** A teacher's worksheet or gradebook. Whatever would stop it being filled in is an error now, before any grading. */
export function readSheet(path: string, students: Student[], assignment?: string): Sheet {
  return attempt(schoolFacts.use(path), () => {
    const isHeader = (cells: string[]): boolean => isMoodleHeader(cells) || isCanvasHeader(cells);
    const { rows } = readTable(path, isHeader, schoolFacts.notSheet());
    const system = isMoodleHeader(rows[0]) ? "moodle" : "canvas";
    if (system === "moodle" && assignment) throw new UserError(schoolFacts.onlyForCanvas());
    const other = students.some((each) => each.system === system)
      ? undefined
      : students.find((each) => each.system)?.system ?? "none";
    if (other) throw new UserError(schoolFacts.otherSystem(system, other));

    const sheet = system === "moodle" ? moodleSheet(rows, students) : canvasSheet(rows, assignment);
    const own = students.flatMap(sheet.rowsOf);
    if (own.length === 0) throw new UserError(schoolFacts.otherAssignment());
    own.forEach(sheet.maximumIn);
    // Two submissions for one row, as in downloads that were merged, leave that row to the teacher.
    const claims = Map.groupBy(own, (row) => row);
    return {
      ...sheet,
      rowsOf: (student) => sheet.rowsOf(student).filter((row) => claims.get(row)!.length === 1),
    };
  });
}
