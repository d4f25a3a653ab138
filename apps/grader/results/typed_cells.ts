// What a teacher types in the folder's worksheet is in no download until it is uploaded.

import type { Student } from "../classes/roster.ts";
import { numberIn, type Sheet } from "../schools/sheet.ts";
import { digestOfComment, type Memory } from "./ledger.ts";
import { cellsByHand, isOurs, pointsIn } from "./sheet_marks.ts";

/**
 * Copies a student's typed marks and comments from the `last` worksheet to a new download. It gives
 * the teacher's cells that the download had before that. `own` has the digests of naipe's comments.
 */
export async function copyTypedCells(
  last: Sheet | undefined,
  download: Sheet,
  student: Student,
  { written, downloaded = [] }: Pick<Memory, "written" | "downloaded">,
  own: Set<string>,
): Promise<string[]> {
  /** The digest of the row's comment, if that is the teacher's. */
  async function commentIn({ commentColumn }: Sheet, row: string[]): Promise<string | undefined> {
    if (commentColumn === undefined || !row[commentColumn].trim()) return undefined;
    const digest = await digestOfComment(row[commentColumn]);
    return own.has(digest) ? undefined : digest;
  }

  const rows = download.rowsOf(student);
  const comments = await Promise.all(rows.map((row) => commentIn(download, row)));
  const cells = [
    ...cellsByHand(download, rows, written),
    ...comments.flatMap((each) => each ?? []),
  ];
  const lastRows = last?.rowsOf(student) ?? [];
  for (const [i, row] of rows.entries()) {
    // The first cell tells the members of a team apart.
    const lastRow = lastRows.find(([first]) => lastRows.length === 1 || first === row[0]);
    if (!last || !lastRow || download.isLocked(row)) continue;

    const [mark] = cellsByHand(last, [lastRow], written);
    if (mark && !downloaded.includes(mark) && isOurs(download, row, written)) {
      const points = numberIn(mark);
      row[download.markColumn] = points === undefined
        ? mark
        : `${pointsIn(download, row, 100 * points / last.maximumIn(lastRow))}`;
    }
    const comment = await commentIn(last, lastRow);
    const hasRoom = download.commentColumn !== undefined && !comments[i];
    if (comment && !downloaded.includes(comment) && hasRoom) {
      row[download.commentColumn!] = lastRow[last.commentColumn!];
    }
  }
  return cells;
}
