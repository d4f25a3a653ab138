import { excerpt } from "@naipe/judge/excerpt";
import type { Graded, Said } from "@naipe/judge/graded";
import { judgeFacts } from "@naipe/judge/phrases/mod";
import { type Fact, joined, laidOut, stacked, type Words } from "@naipe/language/facts";
import { capitalised, indent, printable, shorten, table } from "@naipe/language/text";
import { graderFacts } from "../phrases/mod.ts";
import { csv } from "./csv.ts";

function section(title: Words, text: Words): Fact {
  return joined`${title}:\n${laidOut(indent, text)}`;
}

function oneLine(input: string): string {
  return input.trim().replaceAll("\n", " | ");
}

function findingText({ sentence, rule, input }: Said, showsInput: boolean): Fact {
  const example = showsInput ? [joined`  ${judgeFacts.input()}: ${shorten(oneLine(input))}`] : [];
  return stacked([`- ${sentence}`, `  ${rule}`, ...example]);
}

/** What matters most comes first: the verdict, and then the findings. */
export function programReport({ program, verdict, score, detail, failure }: Graded): Fact {
  const parts = [
    joined`${program}: ${verdict} (${judgeFacts.meaning(verdict)}), ${judgeFacts.score(score)}`,
  ];
  parts.push(
    ...(failure?.findings ?? []).map((finding) =>
      findingText(finding, finding.input !== failure!.input)
    ),
  );
  if (detail) parts.push(joined`${judgeFacts.cause()}: ${excerpt(detail)}`);
  if (!failure) return stacked(parts);

  const { test, input, expected, got, explanation, minimal } = failure;
  parts.push(
    section(judgeFacts.failingInput(minimal, test), excerpt(input)),
    section(judgeFacts.expected(), excerpt(expected)),
    section(judgeFacts.got(), excerpt(got)),
  );
  if (explanation) parts.push(section(judgeFacts.why(), excerpt(explanation)));
  return stacked(parts);
}

function groupTitle({ verdict, failure }: Graded): Fact {
  if (!failure?.findings.length) return laidOut(capitalised, judgeFacts.meaning(verdict));
  return stacked(failure.findings.map(({ does, rule }) => `${does}.\n  ${rule}`));
}

/** Programs with the same findings go together, and the largest groups come first. */
export function classTable(graded: Graded[]): Fact {
  const rows = table(graded.map(({ program, verdict, score, detail, failure }) => [
    printable(program).replaceAll("\n", " "),
    verdict,
    `${score}`.padStart(3),
    shorten(detail?.split("\n")[0] ?? oneLine(failure?.input ?? ""), 60),
  ])).split("\n");
  const keyOf = ({ verdict, failure }: Graded): string =>
    failure?.findings.map(({ does }) => does).join() || verdict;
  const groups = [...Map.groupBy(graded.keys(), (i) => keyOf(graded[i])).values()]
    .sort((a, b) => b.length - a.length)
    .map((members) =>
      joined`${groupTitle(graded[members[0]])}\n${indent(members.map((i) => rows[i]).join("\n"))}`
    );
  const accepted = graded.filter(({ verdict }) => verdict === "AC").length;
  return stacked([...groups, graderFacts.accepted(accepted, graded.length)], "\n\n");
}

export function jsonReport({ program, verdict, dialect, score, failure, detail }: Graded): object {
  const found = failure && {
    input: failure.input,
    expected: failure.expected,
    got: failure.got,
    mistakes: failure.mistakes,
    findings: failure.findings.map((
      { kind, category = null, takenFor = null, sentence, rule, wrong, tried, input },
    ) => ({ kind, category, takenFor, text: `${sentence} ${rule}`, wrong, tried, input })),
  };
  return {
    program,
    verdict,
    dialect: dialect ?? null,
    score,
    failure: found ?? null,
    detail: detail ?? null,
  };
}

export function csvReport(graded: Graded[]): string {
  return csv([
    ["program", "verdict", "score", "mistakes", "input", "expected", "got", "detail", "findings"],
    ...graded.map(({ program, verdict, score, failure, detail }) => [
      program,
      verdict,
      score,
      failure?.mistakes.join(" "),
      failure?.input,
      failure?.expected,
      failure?.got,
      detail,
      failure?.findings.map(({ sentence }) => sentence).join("\n"),
    ]),
  ]);
}
