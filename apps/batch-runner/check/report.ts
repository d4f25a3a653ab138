import { type Fact, joined, laidOut, stacked } from "@naipe/language/facts";
import { indent, shorten, table, xml } from "@naipe/language/text";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { batchFacts } from "../phrases/mod.ts";
import type { Comparison, Mismatch } from "./compare.ts";

/** The outcome for one input. `--json` prints these fields. */
export interface FileReport extends Omit<Comparison, "explanation"> {
  /** Of the first mismatch. */
  explanation: string | null;
  input: string;
  /** Null when the input has no file of answers. */
  expected: string | null;
  /** Why it could not be checked to its end. */
  error: string | null;
}

export function passed(report: FileReport): boolean {
  return report.expected !== null && report.error === null && report.mismatches === 0;
}

function total(reports: FileReport[], field: "answers" | "mismatches" | "reasonOnly"): number {
  return reports.reduce((sum, report) => sum + report[field], 0);
}

function outcome(report: FileReport): Fact {
  if (report.expected === null) return terminalFacts.noAnswers();
  const tally = batchFacts.tally(report.answers, report.mismatches);
  return report.error ? batchFacts.unreadable(tally) : tally;
}

function mismatchText(report: FileReport, mismatch: Mismatch, explain: boolean): Fact {
  const { line, expected, got } = mismatch;
  const where = line === null
    ? joined`${report.expected!}: ${batchFacts.surplus(mismatch.answer)}`
    : `${report.input}:${line}: ${mismatch.case}`;
  const answers = laidOut(table, [
    [batchFacts.expected(), expected === null ? batchFacts.fileEnded() : shorten(expected)],
    ["naipe:", got === null ? batchFacts.inputEnded() : shorten(got)],
  ]);
  const why = explain && report.explanation ? `\n${indent(indent(report.explanation))}` : "";
  return joined`${where}\n${laidOut(indent, answers)}${why}`;
}

export function fileText(report: FileReport): Fact {
  return stacked([
    ...report.shown.map((mismatch, index) => mismatchText(report, mismatch, index === 0)),
    joined`${passed(report) ? "ok  " : "FAIL"} ${report.input}: ${outcome(report)}`,
  ]);
}

/** What is left to say after each file's text. */
export function summaryLines(reports: FileReport[]): Fact[] {
  const mismatches = total(reports, "mismatches");
  const lines = [];
  if (reports.length > 1) {
    const files = batchFacts.passed(reports.filter(passed).length, reports.length);
    lines.push(joined`${files}: ${batchFacts.tally(total(reports, "answers"), mismatches)}`);
  }
  if (mismatches > 0 && mismatches === total(reports, "reasonOnly")) {
    lines.push(batchFacts.onlyReasons());
  }
  return lines;
}

export function jsonReport(problem: string, files: FileReport[]): object {
  const [answers, mismatches] = [total(files, "answers"), total(files, "mismatches")];
  return { problem, ok: files.every(passed), answers, mismatches, files };
}

export function junitReport(problem: string, reports: FileReport[]): Fact {
  const errors = reports.filter((report) => report.error).length;
  const failures = reports.filter((report) => !passed(report)).length - errors;
  const counts = `tests="${reports.length}" failures="${failures}" errors="${errors}"`;
  const cases = reports.map((report) => {
    const opening = `    <testcase classname="${problem}" name="${xml(report.input)}"`;
    if (passed(report)) return `${opening}/>`;
    const tag = report.error ? "error" : "failure";
    const message = laidOut(xml, report.error ?? outcome(report)),
      text = laidOut(xml, fileText(report));
    return joined`${opening}><${tag} message="${message}">${text}</${tag}></testcase>`;
  });
  return stacked([
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${counts}>`,
    `  <testsuite name="${problem}" ${counts}>`,
    ...cases,
    "  </testsuite>",
    "</testsuites>",
  ]);
}
