import { say, stacked } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { reportFacts } from "@naipe/tutor/report/phrases/mod";
import { studentText } from "@naipe/tutor/report/text";
import { isSource } from "../classes/entries.ts";
import type { Student } from "../classes/roster.ts";
import { extensionOf } from "../languages/language.ts";
import { schoolFacts } from "./phrases/mod.ts";
import { areAlike, columnOf, type Feedback, plainName, readMaximum, type Sheet } from "./sheet.ts";

const ID = /^ID$/i, SECTION = /^Section$/i;
const LARGEST_SOURCE = 2 ** 20;
const ASSIGNMENT = /^(.*?) *\((\d+)\)$/s;

export const isCanvasHeader = (header: string[]): boolean =>
  columnOf(header, ID) >= 0 && columnOf(header, SECTION) >= 0;

/** Nothing in a download says which assignment it is, so among several, one must be `wanted`. */
export function canvasSheet(rows: string[][], wanted?: string): Sheet {
  const [header, ...records] = rows, id = columnOf(header, ID);
  const points = records.find(([first]) => /points possible/i.test(first));
  if (!points) throw new UserError(schoolFacts.noPointsRow());
  const all = [...header.keys()].filter((i) =>
    ASSIGNMENT.test(header[i].trim()) && !/read only/.test(points[i])
  );
  const plain = (text: string): string => text.trim().normalize().toLowerCase();
  const named = all.filter((i) =>
    !wanted || ASSIGNMENT.exec(plain(header[i]))!.includes(plain(wanted))
  );
  if (named.length !== 1) {
    throw new UserError(schoolFacts.whichAssignment(all.map((i) => header[i])));
  }

  // Canvas imports every column, which would undo any mark given for another assignment since the export.
  const kept = [...header.keys()].filter((i) => i === named[0] || !all.includes(i));
  const own = rows.map((row) => kept.map((i) => row[i] ?? ""));
  const mark = kept.indexOf(named[0]);
  const maximum = points[named[0]];
  const byId = Map.groupBy(own.slice(1), (row) => `${parseInt(row[id])}`);
  return {
    rows: own,
    markColumn: mark,
    // With one, Canvas does not know the header `LastName`.
    hasByteOrderMark: false,
    rowsOf: ({ system, id: own, name, isUnsure }) =>
      (system === "canvas" && byId.get(own) || []).filter((row) =>
        !isUnsure || areAlike(name, row.slice(0, id).join(" "))
      ),
    isLocked: (row) => row[mark] === "N/A",
    maximumIn() {
      // Canvas writes two decimals, so before three digits the separator may be that of thousands.
      if (/[.,]\d{3}$/.test(maximum)) {
        throw new UserError(schoolFacts.badMaximum(maximum));
      }
      return readMaximum(maximum);
    },
    advice: schoolFacts.canvasAdvice(),
    feedbackFile: commentedSource,
  };
}

/** Canvas gives the file the name of the student's own, such as `main.py`, so it must be such a file. */
async function commentedSource(
  student: Student,
  { row, language }: Feedback,
): ReturnType<Sheet["feedbackFile"]> {
  const source = student.items.find(isSource);
  if (!student.attachment || !source?.read || source.size > LARGEST_SOURCE) return undefined;
  const extension = extensionOf(source.path.at(-1)!);
  const sign = [".py", ".rb"].includes(extension) ? "#" : "//";
  const words = stacked([studentText(row.report, row), "", reportFacts.yourFile()]);
  const comments = printable(await say(words, language)).split("\n")
    .map((line) => `${sign} ${line}`.trimEnd());
  return {
    path: `${plainName(student)}_${student.id}_${student.attachment}_feedback${extension}`,
    text: `${comments.join("\n")}\n\n${new TextDecoder().decode(await source.read())}`,
  };
}
