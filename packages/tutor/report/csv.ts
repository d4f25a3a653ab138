import { printable, shorten } from "@naipe/language/text";
import { placeOf, type Report, type StudentRow } from "./report.ts";

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 30_000;

/** An apostrophe keeps a spreadsheet from running text as a formula. */
export function asCell(value: string | number = ""): string {
  return shorten(printable(`${value}`), LONGEST_CELL).replace(/^(?=\s*[-=+@])/, "'");
}

/** Every field is quoted, which `@std/csv` cannot do, so that none splits where `;` separates. */
export function quotedCsv(rows: string[][]): string {
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("");
}

function csv(rows: (string | number | undefined)[][]): string {
  return quotedCsv(rows.map((row) => row.map(asCell)));
}

export function programsCsv(reports: Report[]): string {
  return csv([
    ["program", "verdict", "score", "ids", "input", "expected", "got", "detail", "findings"],
    ...reports.map(({ program, verdict, score, failure, detail, findings }) => [
      program,
      verdict,
      score,
      findings.map(({ id }) => id).join(" "),
      failure?.input,
      failure?.expected,
      failure?.got,
      detail?.whole,
      findings.map(({ sentence }) => sentence).join("\n"),
    ]),
  ]);
}

/** The byte-order mark tells a spreadsheet that the accents are UTF-8. */
export function gradesCsv(rows: StudentRow[]): string {
  return "\ufeff" + csv([
    "student id verdict score credit rules_wrong findings detail entry page review same_as line edit final"
      .split(
        " ",
      ),
    ...rows.map(({ id, report: { marks, detail, ...report }, page, sameAs, review, final }) => [
      report.program,
      id,
      report.verdict,
      report.score,
      report.credit,
      marks.filter(({ shown }) => shown === "wrong").map(({ rule }) => rule).join(" "),
      report.findings.map(({ sentence }) => sentence).join(" "),
      // A compiler says much before its first error.
      detail?.whole.match(/.*error.*/i)?.[0] ?? detail?.whole.split("\n")[0],
      report.entry,
      page,
      review,
      sameAs.join("; "),
      report.lines?.map(placeOf).join("; "),
      report.lines?.map(({ edited }) => edited).join("\n"),
      final,
    ]),
  ]);
}
