import { counted, indent, printable, shorten, table } from "@naipe/language/text";
import type { Comparison, Mismatch } from "./compare.ts";

/** The outcome for one input. `--json` prints these fields. */
export interface FileReport extends Comparison {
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

function tally(answers: number, mismatches: number): string {
  return `${counted(answers, "answer")}, ${counted(mismatches, "mismatch", "mismatches")}`;
}

function outcome(report: FileReport): string {
  if (report.expected === null) return "has no file of answers";
  const counts = tally(report.answers, report.mismatches);
  return report.error ? `could not all be read (${counts})` : counts;
}

function mismatchText(report: FileReport, mismatch: Mismatch, explain: boolean): string {
  const where = mismatch.line === null
    ? `${report.expected}: answer ${mismatch.answer} is one too many`
    : `${report.input}:${mismatch.line}: ${mismatch.case}`;
  const answers = table([
    ["expected:", shorten(mismatch.expected ?? "(nothing: the file has ended)")],
    ["naipe:", shorten(mismatch.got ?? "(nothing: the input has ended)")],
  ]);
  const why = explain && report.explanation ? `\n${indent(indent(report.explanation))}` : "";
  return `${where}\n${indent(answers)}${why}`;
}

export function fileText(report: FileReport): string {
  return [
    ...report.shown.map((mismatch, index) => mismatchText(report, mismatch, index === 0)),
    `${passed(report) ? "ok  " : "FAIL"} ${report.input}: ${outcome(report)}`,
  ].join("\n");
}

/** What is left to say after each file's text. */
export function summaryLines(reports: FileReport[]): string[] {
  const mismatches = total(reports, "mismatches");
  const lines = [];
  if (reports.length > 1) {
    const files = `${reports.filter(passed).length} of ${counted(reports.length, "input")} passed`;
    lines.push(`${files}: ${tally(total(reports, "answers"), mismatches)}`);
  }
  if (mismatches > 0 && mismatches === total(reports, "reasonOnly")) {
    lines.push("Only the reasons differ. Add --brief to compare just the winners.");
  }
  return lines;
}

export function jsonReport(problem: string, files: FileReport[]): object {
  const [answers, mismatches] = [total(files, "answers"), total(files, "mismatches")];
  return { problem, ok: files.every(passed), answers, mismatches, files };
}

export function junitReport(problem: string, reports: FileReport[]): string {
  const errors = reports.filter((report) => report.error).length;
  const failures = reports.filter((report) => !passed(report)).length - errors;
  const counts = `tests="${reports.length}" failures="${failures}" errors="${errors}"`;
  const cases = reports.map((report) => {
    const opening = `    <testcase classname="${problem}" name="${xml(report.input)}"`;
    if (passed(report)) return `${opening}/>`;
    const tag = report.error ? "error" : "failure";
    const message = xml(report.error ?? outcome(report));
    return `${opening}><${tag} message="${message}">${xml(fileText(report))}</${tag}></testcase>`;
  });
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${counts}>`,
    `  <testsuite name="${problem}" ${counts}>`,
    ...cases,
    "  </testsuite>",
    "</testsuites>",
  ].join("\n");
}

function xml(text: string): string {
  return printable(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
