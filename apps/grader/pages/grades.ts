import { creditOf } from "../classes/grade_student.ts";
import type { Student } from "../classes/roster.ts";
import { csv } from "../reports/csv.ts";
import type { Row } from "./overview.ts";

/** The byte-order mark tells a spreadsheet that the accents are UTF-8. */
export function gradesCsv(rows: Row[]): string {
  return "\ufeff" + csv([
    [
      "student",
      "id",
      "verdict",
      "score",
      "credit",
      "rules_wrong",
      "findings",
      "detail",
      "entry",
      "page",
    ],
    ...rows.map(({ student, result, page }) => [
      student.name,
      student.id,
      result.verdict,
      result.score,
      creditOf(result),
      result.marks.some(({ right }) => right)
        ? result.marks.filter(({ right }) => !right).map(({ rule }) => `${rule}.`).join(" ")
        : "",
      result.failure?.findings.map(({ sentence }) => sentence).join(" "),
      // A compiler says much before its first error.
      result.detail?.match(/.*error.*/i)?.[0] ?? result.detail?.split("\n")[0],
      result.entry,
      page,
    ]),
  ]);
}

/** A name that any file system takes, and that no other student's page has. */
export function pageNames(students: Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ name, id }) => {
    const slug = [...name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 50).join(
      "",
    );
    const stem = [slug || "student", id.slice(0, 20)].filter(Boolean).join("-");
    let unique = stem;
    for (let number = 2; taken.has(unique.toLowerCase()); number++) unique = `${stem}_${number}`;
    taken.add(unique.toLowerCase());
    return `feedback/${unique}.html`;
  });
}
