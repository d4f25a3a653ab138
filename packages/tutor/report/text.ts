// Reports for the terminal.

import { type Fact, joined, stacked, type Words } from "@naipe/language/facts";
import { capitalised, indent, printable, shorten, table } from "@naipe/language/text";
import { howMany } from "../exercise/lists.ts";
import { isEarned } from "../marks/marks.ts";
import { reportFacts } from "./phrases/mod.ts";
import { type Box, placeOf, type Report } from "./report.ts";

function section({ title, text }: Box): string {
  return `${title}:\n${indent(text)}`;
}

function oneLine(input: string): string {
  return input.trim().replaceAll("\n", " | ");
}

/** What matters most comes first: the verdict, and then the findings. */
export function programText(report: Report): Fact {
  const { program, verdict, meaning, score, failure, marks, review } = report;
  const parts = [
    joined`${program}: ${verdict} (${meaning}), ${reportFacts.score(score)}`,
    ...causesIn(report),
  ];
  const isMarked = failure || verdict !== "AC" && marks.some(isEarned);
  if (isMarked) parts.push(joined`${reportFacts.credit()}: ${report.share}`, ...rulesIn(report));
  if (review && (isMarked || verdict === "AC")) {
    parts.push(joined`${reportFacts.unsure()}. ${review}`);
  }
  return stacked(parts);
}

/** For a student's eyes: it leads with their one mark. */
export function studentText(
  report: Report,
  { mark, isByHand, comment }: { mark: Words; isByHand?: boolean; comment?: string },
): Fact {
  const { verdict, meaning, tally, review } = report;
  const parts: Words[] = [
    joined`${reportFacts.mark()}: ${mark}`,
    joined`${reportFacts.verdict()}: ${verdict} (${meaning})`,
  ];
  if (isByHand) parts.push(reportFacts.givenByHand());
  else if (review) parts.push(joined`${reportFacts.unsureMark()}: ${review}`);
  if (comment) parts.push(joined`${reportFacts.teachersComment()}: ${comment}`);
  parts.push(...causesIn({ ...report, isOtherDialect: false }), reportFacts.passes(tally));
  return stacked(verdict === "AC" ? parts : [...parts, ...rulesIn(report)]);
}

function causesIn(report: Report): Words[] {
  const { detail, findings, failure } = report;
  const parts: Words[] = [...report.notes ?? []];
  for (const { sentence, rule, example: { input, boxes } } of findings) {
    parts.push(`- ${sentence}`, ...rule ? [indent(rule)] : []);
    if (input !== failure?.input) {
      parts.push(`  ${boxes[0].title}: ${shorten(oneLine(input || boxes[0].text))}`);
    }
  }
  if (report.aboutLines) parts.push(report.aboutLines);
  for (const line of report.lines ?? []) parts.push(`  ${placeOf(line)}: ${shorten(line.code)}`);
  if (report.isOtherDialect) parts.push(reportFacts.addDialect(report.dialect!));
  if (detail) parts.push(`${detail.title}: ${detail.text}`);
  if (failure) {
    const [input, ...outputs] = failure.boxes, why = failure.why ? [failure.why] : [];
    parts.push(...[{ ...input, title: failure.title }, ...outputs, ...why].map(section));
  }
  if (report.secretFailures.length > 0) {
    parts.push(joined`${reportFacts.secretTests()}:`, ...report.secretFailures.map(indent));
  }
  return parts;
}

/** Those that are not shown to be kept. With no credit at all, nothing is known of any. */
function rulesIn({ marks }: Report): Words[] {
  if (!marks.some(isEarned)) return [];
  const { wrong = [], unknown = [] } = Object.groupBy(marks, ({ shown }) => shown);
  return [
    ...wrong.map(({ rule }) => `  ✗ ${rule}`),
    ...unknown.length > 0 ? [joined`  ${reportFacts.notKnown()}`] : [],
    ...unknown.map(({ rule }) => `  ? ${rule}`),
  ];
}

/** Programs with the same findings go together, and the largest groups come first. */
export function classText(reports: Report[]): Fact {
  const rows = table(reports.map(({ program, verdict, score, detail, failure, lines }) => [
    printable(program).replaceAll("\n", " "),
    verdict,
    `${score}`.padStart(3),
    ...reports.some((each) => each.lines) ? [printable(lines?.map(placeOf).join(" ") ?? "")] : [],
    shorten(detail?.text.split("\n")[0] ?? oneLine(failure?.input ?? ""), 60),
  ])).split("\n");
  const keyOf = ({ verdict, findings }: Report): string =>
    findings.map(({ id }) => id).join() || verdict;
  const titleOf = ({ meaning, findings }: Report): string =>
    findings.flatMap(({ does, rule }) => [`${does}.`, ...rule ? [indent(rule)] : []]).join("\n") ||
    capitalised(meaning);
  const groups = [...Map.groupBy(reports.keys(), (i) => keyOf(reports[i])).values()]
    .sort((a, b) => b.length - a.length)
    .map((members) =>
      `${titleOf(reports[members[0]])}\n${indent(members.map((i) => rows[i]).join("\n"))}`
    );
  const accepted = howMany(reports, ({ verdict }) => verdict === "AC");
  return stacked([...groups, reportFacts.acceptedOf(accepted, reports.length)], "\n\n");
}
