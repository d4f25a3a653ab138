// The table in which a teacher gives marks and comments. Their cells, rows and columns are kept as they are.

import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { asCell, quotedCsv } from "@naipe/tutor/report/csv";
import { readTable, type Table } from "../schools/csv_file.ts";
import { type Named, rowsByStudent } from "./matching.ts";
import { resultFacts } from "./phrases/mod.ts";

export const REVIEW_FILE = "review.csv";
const COLUMNS = ["student", "id", "credit", "review", "final", "comment"] as const;
type Column = typeof COLUMNS[number];
/** `85`, `85.5`, `85,5` or `85 %`. With three decimals, `1,000` could be either of two numbers. */
const MARK = /^(\d+(?:[.,]\d\d?)?)\s*%?$/;

/** What the teacher says of one student. */
export interface Decision {
  final?: number;
  comment?: string;
}

interface Row extends Named, Decision {
  cells: string[];
}

export interface ReviewFile {
  decisionOn(student: Named): Decision;
  /** The names in the rows that the teacher has written in, but that are no student's. */
  strays: string[];
  /** With naipe's cells brought up to date. */
  textWith(own: { student: Named; credit: number; review: string }[]): string;
}

const titleOf = (cell: string): string => cell.trim().toLowerCase();

export function readReview(path: string, students: Named[]): ReviewFile {
  return attempt(terminalFacts.read(path), () => {
    const isHeader = (cells: string[]): boolean =>
      COLUMNS.every((title) => cells.filter((cell) => titleOf(cell) === title).length === 1);
    const table = exists(path)
      ? readTable(path, isHeader, resultFacts.notReview([...COLUMNS]))
      : { rows: [[...COLUMNS]], numberOf: () => 1 };
    return reviewIn(table, students);
  });
}

function reviewIn({ rows: [header, ...records], numberOf }: Table, students: Named[]): ReviewFile {
  const placeOf = (title: Column): number => header.findIndex((cell) => titleOf(cell) === title);
  const ownPlaces = COLUMNS.slice(0, 4).map(placeOf);

  function rowOf(cells: string[]): Row {
    const [name, id, , , mark, comment] = COLUMNS.map((title) => cells[placeOf(title)].trim());
    const final = mark ? Number(MARK.exec(mark)?.[1].replace(",", ".")) : undefined;
    if (mark && !(final! <= 100)) {
      throw new UserError(resultFacts.badMark(numberOf(cells), name, mark));
    }
    // A mark in the wrong column, or the decimals of one whose comma split it.
    if (MARK.test(comment)) {
      throw new UserError(resultFacts.numberForComment(numberOf(cells), name, comment));
    }
    return { name, id, final, comment: comment || undefined, cells };
  }

  const hasWriting = (cells: string[]): boolean =>
    cells.some((cell, place) => cell.trim() && !ownPlaces.includes(place));
  const rows = records.filter(hasWriting).map(rowOf);
  const byStudent = rowsByStudent(students, rows);
  for (const [first, second] of byStudent.values()) {
    if (!second) continue;
    throw new UserError(
      resultFacts.twoRows(numberOf(first.cells), numberOf(second.cells), first.name),
    );
  }
  const claimed = new Set([...byStudent.values()].flat());
  const strays = rows.filter((row) => !claimed.has(row));

  return {
    decisionOn: (student) => byStudent.get(student)?.[0] ?? {},
    strays: strays.map(({ name, cells }) => name || cells.join()),
    textWith(own) {
      const updated = own.map(({ student, credit, review }) => {
        const cells = [...byStudent.get(student)?.[0].cells ?? header.map(() => "")];
        const values = [student.name, student.id, credit, review];
        ownPlaces.forEach((place, i) => cells[place] = asCell(values[i]));
        return cells;
      });
      return `\ufeff${quotedCsv([header, ...updated, ...strays.map(({ cells }) => cells)])}`;
    },
  };
}
