// One student's cells in a worksheet. naipe changes only those that are empty, or that it wrote.

import type { Fact } from "@naipe/language/facts";
import { reportFacts } from "@naipe/tutor/report/phrases/mod";
import { numberIn, type Sheet } from "../schools/sheet.ts";
import { digestOfComment } from "./ledger.ts";

/** Marks are from 0 to 100, unless they are cells. */
export interface SheetMark {
  /** What the student's page shows. */
  shown: Fact;
  /** The mark that their rows now have, if that is one number and not the one that was wanted. */
  instead?: number;
  /** The cells that naipe did not write. */
  byHand: string[];
  /** Those that were `written`, with the one of now. */
  written: number[];
  /** The place in those of the oldest that the rows had. */
  oldestSeen: number;
  /** How many cells changed. */
  changed: number;
  /** One of them had an older mark of naipe's than its last, which the teacher may have put back. */
  wasOlder: boolean;
}

const isEmpty = (cell: string): boolean => /^\s*-?\s*$/.test(cell);

export function pointsIn({ maximumIn }: Sheet, row: string[], mark: number): number {
  return Math.round(mark * maximumIn(row)) / 100;
}

/** The place of a row's mark among those that naipe has `written`, or -1. */
function placeOf(sheet: Sheet, row: string[], written: number[]): number {
  const points = numberIn(row[sheet.markColumn]);
  return written.findLastIndex((mark) => pointsIn(sheet, row, mark) === points);
}

export function isOurs(sheet: Sheet, row: string[], written: number[]): boolean {
  return isEmpty(row[sheet.markColumn]) || placeOf(sheet, row, written) >= 0;
}

/** The marks in these rows that naipe did not write. */
export function cellsByHand(sheet: Sheet, rows: string[][], written: number[]): string[] {
  return rows.filter((row) => !isOurs(sheet, row, written))
    .map((row) => row[sheet.markColumn].trim());
}

/** Puts a mark in a student's rows, or leaves them empty if none is `wanted` yet. */
export function fillMark(
  sheet: Sheet,
  rows: string[][],
  wanted: number | undefined,
  written: number[],
): SheetMark {
  const { markColumn: column, maximumIn, isLocked } = sheet;
  const byHand = cellsByHand(sheet, rows, written);
  const oldestSeen = Math.max(0, Math.min(...rows.map((row) => placeOf(sheet, row, written))));
  const open = rows.filter((row) => isOurs(sheet, row, written) && !isLocked(row));
  let changed = 0;
  let wasOlder = false;
  for (const row of open) {
    const points = wanted === undefined ? undefined : pointsIn(sheet, row, wanted);
    if (points === numberIn(row[column])) continue;
    wasOlder ||= !isEmpty(row[column]) && placeOf(sheet, row, written) < written.length - 1;
    row[column] = `${points ?? ""}`;
    changed++;
  }
  const isWritten = wanted !== undefined && open.length > 0 && written.at(-1) !== wanted;
  const result = {
    byHand,
    oldestSeen,
    changed,
    wasOlder,
    written: isWritten ? [...written, wanted] : written,
  };

  const [row] = rows;
  const points = numberIn(row[column]);
  if (points === undefined || rows.some((other) => numberIn(other[column]) !== points)) {
    const isPending = wanted === undefined && rows.every((other) => isEmpty(other[column]));
    return { ...result, shown: isPending ? reportFacts.pending() : reportFacts.inGradebook() };
  }
  const isWanted = wanted !== undefined && points === pointsIn(sheet, row, wanted);
  const instead = isWanted ? undefined : Math.round(1e4 * points / maximumIn(row)) / 100;
  return { ...result, shown: reportFacts.outOf(points, maximumIn(row)), instead };
}

/**
 * Puts a comment in the place of naipe's earlier one, whose digest is among `own`, and in an empty
 * cell if it `isDue`. Returns whether every row has it.
 */
export async function fillComment(
  sheet: Sheet,
  rows: string[][],
  { comment, isDue }: { comment: string; isDue: boolean },
  own: Set<string>,
): Promise<boolean> {
  const { commentColumn: column } = sheet;
  if (column === undefined) return false;
  for (const row of rows.filter((row) => !sheet.isLocked(row))) {
    const mayWrite = row[column].trim() ? own.has(await digestOfComment(row[column])) : isDue;
    if (!mayWrite) continue;
    row[column] = comment;
    own.add(await digestOfComment(comment));
  }
  return rows.every((row) => row[column] === comment);
}
