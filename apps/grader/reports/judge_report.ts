import type { Failure, Judgement } from "@naipe/judge/judge";
import { type Fact, joined, laidOut, stacked, type Words } from "@naipe/language/facts";
import { capitalised, indent, printable, shorten, table } from "@naipe/language/text";
import { stringify } from "@std/csv/stringify";
import { graderFacts } from "../phrases/mod.ts";

const toCsv: (rows: string[][]) => string = stringify;

const MOST_LINES = 16;
/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 30_000;

export interface Graded extends Judgement {
  program: string;
  detail?: string;
}

function excerpt(text: string): Fact {
  if (text === "") return graderFacts.nothing();
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => shorten(line, 200));
  const rest = lines.length - shown.length;
  return stacked([...shown, ...rest > 0 ? [graderFacts.moreLines(rest)] : []]);
}

function section(title: Words, text: Words): Fact {
  return joined`${title}:\n${laidOut(indent, text)}`;
}

function mistakeText({ id, does, rule }: Failure["mistakes"][number]): Fact {
  return joined`${id}: the program ${does}.\n  ${graderFacts.rule(rule)}`;
}

export function programReport({ program, verdict, score, detail, failure }: Graded): Fact {
  const parts = [
    joined`${program}: ${verdict} (${graderFacts.meaning(verdict)}), ${graderFacts.score(score)}`,
  ];
  if (detail) parts.push(joined`${graderFacts.cause()}: ${excerpt(detail)}`);
  if (!failure) return stacked(parts);

  const { test, input, expected, got, explanation, mistakes, minimal } = failure;
  parts.push(
    section(graderFacts.failingInput(minimal, test), excerpt(input)),
    section(graderFacts.expected(), excerpt(expected)),
    section(graderFacts.got(), excerpt(got)),
  );
  if (explanation.length > 0) {
    parts.push(section(graderFacts.why(), stacked(explanation.slice(0, MOST_LINES))));
  }
  for (const mistake of mistakes) {
    parts.push(joined`Every answer is consistent with ${mistakeText(mistake)}`);
  }
  return stacked(parts);
}

function groupTitle({ verdict, failure }: Graded): Fact {
  if (!failure?.mistakes.length) return laidOut(capitalised, graderFacts.meaning(verdict));
  return stacked(
    failure.mistakes.map((mistake) => joined`Consistent with ${mistakeText(mistake)}`),
  );
}

/** The largest groups come first. */
export function classTable(graded: Graded[]): Fact {
  const rows = table(graded.map(({ program, verdict, score, detail, failure }) => [
    printable(program).replaceAll("\n", " "),
    verdict,
    `${score}`.padStart(3),
    shorten(detail?.split("\n")[0] ?? failure?.input.trim().replaceAll("\n", " | ") ?? "", 60),
  ])).split("\n");
  const keyOf = ({ verdict, failure }: Graded): string =>
    verdict + (failure?.mistakes.map(({ id }) => id) ?? "");
  const groups = [...Map.groupBy(graded.keys(), (i) => keyOf(graded[i])).values()]
    .sort((a, b) => b.length - a.length)
    .map((members) =>
      joined`${groupTitle(graded[members[0]])}\n${indent(members.map((i) => rows[i]).join("\n"))}`
    );
  const accepted = graded.filter(({ verdict }) => verdict === "AC").length;
  return stacked([...groups, graderFacts.accepted(accepted, graded.length)], "\n\n");
}

export function jsonReport({ program, verdict, score, failure, detail }: Graded): object {
  const found = failure && {
    input: failure.input,
    expected: failure.expected,
    got: failure.got,
    mistakes: failure.mistakes.map(({ id }) => id),
  };
  return { program, verdict, score, failure: found ?? null, detail: detail ?? null };
}

export function csvReport(graded: Graded[]): string {
  const rows = graded.map(({ program, verdict, score, failure, detail }) =>
    [
      program,
      verdict,
      `${score}`,
      failure?.mistakes.map(({ id }) => id).join(" "),
      failure?.input,
      failure?.expected,
      failure?.got,
      detail,
    ].map((text = "") => cell(text))
  );
  return toCsv([
    ["program", "verdict", "score", "mistakes", "input", "expected", "got", "detail"],
    ...rows,
  ]);
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
function cell(text: string): string {
  return shorten(printable(text), LONGEST_CELL).replace(/^(?=\s*[-=+@])/, "'");
}
