// What Moodle's worksheet and Canvas's gradebook have in common.

import type { Fact, Language } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { StudentRow } from "@naipe/tutor/report/report";
import * as csv from "@std/csv";
import type { Student } from "../classes/roster.ts";
import { schoolFacts } from "./phrases/mod.ts";

/** Where a teacher's file wants the marks of a class. */
export interface Sheet {
  /** The header comes first. */
  rows: string[][];
  hasByteOrderMark: boolean;
  markColumn: number;
  commentColumn?: number;
  /** The rows that take a student's mark. A team has several. */
  rowsOf(student: Student): string[][];
  /** The system would not take a mark in it. */
  isLocked(row: string[]): boolean;
  maximumIn(row: string[]): number;
  /** The system may take a mark of 0 for none. */
  dropsZero?: boolean;
  /** What the teacher must know to upload the results. */
  advice: Fact;
  /** The file that the system will give to this student, if it can give one. */
  feedbackFile(student: Student, feedback: Feedback): Promise<FeedbackFile | undefined>;
}

export interface Feedback {
  row: StudentRow;
  /** Its HTML. */
  page: string;
  language?: Language;
}

interface FeedbackFile {
  /** In the zip. */
  path: string;
  text: string;
}

// The copy of @std that npm has comes without types.
const stringify: (rows: string[][], options: { bom: boolean }) => string = csv.stringify;

export function sheetText({ rows, hasByteOrderMark }: Sheet): string {
  return stringify(rows, { bom: hasByteOrderMark });
}

export function columnOf(header: string[], title: RegExp): number {
  return header.findIndex((cell) => title.test(cell.trim().normalize()));
}

/** Whether two spellings of a name have a word in common, or all their letters. */
export function areAlike(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((name): string[] =>
    name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+/gu) ?? []
  );
  return ours.join("") === theirs.join("") || ours.some((word) => theirs.includes(word));
}

export function numberIn(cell: string): number | undefined {
  return /^\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : undefined;
}

export function readMaximum(cell: string): number {
  const maximum = numberIn(cell);
  if (maximum) return maximum;
  throw new UserError(schoolFacts.badMaximum(cell));
}

/** Fit for any file system, and with nothing that either system could take for an id. */
export function plainName({ name }: Student): string {
  return name.replace(/[^\p{L}]+/gu, " ").trim().match(/^.{0,50}/u)![0] || "student";
}
