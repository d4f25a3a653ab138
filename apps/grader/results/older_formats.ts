// Folders of formats 1 and 2, which have no ledger. What they knew is read from their files.

import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { readTable } from "../schools/csv_file.ts";
import { digestOfComment, type Ledger, type Memory } from "./ledger.ts";
import { resultFacts } from "./phrases/mod.ts";

/** Where they kept the students of a run that was interrupted. */
export const UNFINISHED = "unfinished";
const TITLE = /<main><p class="soft">(.*?)<\/p>/;
/** Such a comment had the credit in it. */
const OWN_COMMENT = /^<p>[^<]*: \d+\s?% \([^<]*\)\.<\/p>(<p>[^<]*<\/p>)?$/;

/** `pages` are the paths of its pages, and `titles` what those may have called this exercise. */
export async function recovered(
  out: string,
  pages: string[],
  titles: string[],
): Promise<Pick<Ledger, "students" | "comments">> {
  const [grades, worksheet] = ["grades.csv", "worksheet.csv"].map((name) => join(out, name));
  const headings = pages.flatMap((page) => headingOf(join(out, page)) ?? []);
  if (headings.length === 0 && !exists(join(out, UNFINISHED))) {
    throw new UserError(resultFacts.notResults());
  }
  const isOfThis = (heading: string): boolean =>
    titles.some((title) => `${heading} · `.startsWith(`${title} · `));
  if (headings.length > 0 && !headings.some(isOfThis)) {
    throw new UserError(resultFacts.otherExercise(headings[0].split(" · ")[0]));
  }
  return {
    students: exists(grades) ? studentsIn(grades, exists(worksheet)) : [],
    comments: exists(worksheet) ? await commentsIn(worksheet) : [],
  };
}

function headingOf(page: string): string | undefined {
  return TITLE.exec(Deno.readTextFileSync(page))?.[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

function studentsIn(path: string, hasWorksheet: boolean): Memory[] {
  const isHeader = (cells: string[]): boolean => cells[0] === "student" && cells.includes("credit");
  const [header, ...rows] = readTable(path, isHeader, resultFacts.notGrades(path)).rows;
  return rows.map((row) => {
    const cell = (title: string): string => row[header.indexOf(title)] ?? "";
    const final = Number(cell("credit"));
    const written = hasWorksheet && !cell("review") ? [final] : [];
    return { name: cell("student"), id: cell("id"), final, written };
  });
}

function commentsIn(path: string): Promise<string[]> {
  const { rows } = readTable(path, ({ length }) => length > 1, resultFacts.notGrades(path));
  return Promise.all(rows.flat().filter((cell) => OWN_COMMENT.test(cell)).map(digestOfComment));
}
