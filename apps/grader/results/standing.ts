// A student's one mark, from their credit, the teacher's review and the worksheet.

import { type Fact, type Language, say, stacked } from "@naipe/language/facts";
import { feedbackComment } from "@naipe/tutor/report/feedback";
import { reportFacts } from "@naipe/tutor/report/phrases/mod";
import type { Report, Standing } from "@naipe/tutor/report/report";
import type { Student } from "../classes/roster.ts";
import type { Sheet } from "../schools/sheet.ts";
import type { Memory } from "./ledger.ts";
import { resultFacts } from "./phrases/mod.ts";
import type { Decision } from "./review_file.ts";
import { fillComment, fillMark } from "./sheet_marks.ts";
import { copyTypedCells } from "./typed_cells.ts";

/** Why the teacher is told a student's name at the end of a run. */
export const REMARKS = [
  "resubmitted",
  "putBack",
  "conflict",
  "commentStays",
  "pending",
  "byHand",
  "locked",
  "zero",
  "absent",
  "noPage",
] as const;
export type Remark = typeof REMARKS[number];

export interface Graded {
  student: Student;
  /** A digest of what they handed in. */
  submission: string;
  report: Report;
}

export interface Context {
  sheet?: Sheet;
  /** The sheet comes from the school's system, so a mark that it no longer has is gone from there. */
  isDownload: boolean;
  /** The worksheet that is in the folder of results. */
  last?: Sheet;
  /** The digests of naipe's own comments. New ones are added. */
  comments: Set<string>;
  language?: Language;
}

export interface Outcome {
  standing: Standing;
  /** What to remember once the files are written. */
  memory: Memory;
  /** The same until then, while the folder still has the files of the last run. */
  interim: Memory;
  remarks: Remark[];
  /** Of marks, in the sheet. */
  changedCells: number;
}

/** It fills in their rows of the sheet. */
export async function outcomeOf(
  { student, submission, report }: Graded,
  decision: Decision,
  before: Memory | undefined,
  { sheet, isDownload, last, comments, language }: Context,
): Promise<Outcome> {
  const rows = sheet?.rowsOf(student) ?? [];
  const wanted = decision.final ?? (report.review ? undefined : report.credit);
  const written = before?.written ?? [];
  const downloaded = isDownload
    ? await copyTypedCells(before && last, sheet!, student, before ?? { written }, comments)
    : before?.downloaded;
  const inSheet = rows.length > 0 ? fillMark(sheet!, rows, wanted, written) : undefined;
  const final = inSheet?.instead ?? decision.final ?? report.credit;
  const handCells = inSheet?.byHand ?? [];
  const hasSomeByHand = decision.final !== undefined || handCells.length > 0;
  // A team is not settled while any of its members has no mark of the teacher's.
  const isByHand = decision.final !== undefined ||
    hasSomeByHand && handCells.length === rows.length;

  const given = JSON.stringify([decision.final, decision.comment, handCells]);
  // A mark that is new was given while the teacher had the pages of the last run.
  const byHand = before?.byHand?.given === given
    ? before.byHand
    : { given, submission: before?.submission ?? submission };
  const hasResubmitted = (hasSomeByHand || !!decision.comment) && byHand.submission !== submission;
  const reasons: (Fact | string)[] = isByHand || !report.review ? [] : [report.review];
  if (hasResubmitted) reasons.push(resultFacts.resubmittedSince());

  const standing: Standing = {
    final,
    mark: await say(inSheet?.shown ?? reportFacts.markInPercent(final), language),
    isByHand,
    comment: decision.comment,
    review: await say(stacked(reasons, " "), language),
  };
  const comment = await feedbackComment(report, standing, language);
  const isDue = !!decision.comment || wanted !== undefined && handCells.length === 0;
  const hasComment = !!inSheet && await fillComment(sheet!, rows, { comment, isDue }, comments);

  const holds: Partial<Record<Remark, unknown>> = {
    resubmitted: hasResubmitted,
    putBack: inSheet?.wasOlder && decision.final === undefined,
    conflict: decision.final !== undefined && handCells.length > 0 && final !== decision.final,
    commentStays: decision.comment && inSheet && sheet!.commentColumn !== undefined && !hasComment,
    pending: inSheet && wanted === undefined && handCells.length < rows.length,
    byHand: handCells.length > 0 && decision.final === undefined,
    locked: rows.some((row) => sheet!.isLocked(row)),
    zero: sheet?.dropsZero && inSheet?.changed && wanted === 0,
    absent: sheet && !inSheet,
  };
  const memory: Memory = {
    name: student.name,
    id: student.id,
    submission,
    final,
    written: inSheet?.written.slice(isDownload ? inSheet.oldestSeen : 0) ?? written,
    downloaded,
    byHand,
  };
  const everDownloaded = [...new Set([...before?.downloaded ?? [], ...downloaded ?? []])];
  return {
    standing,
    memory,
    interim: { ...memory, final: before?.final, downloaded: everDownloaded },
    remarks: REMARKS.filter((remark) => holds[remark]),
    changedCells: inSheet?.changed ?? 0,
  };
}
