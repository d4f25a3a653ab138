import type { Failure, Judgement } from "@naipe/judge/judge";
import { counted, indent, printable, shorten, table } from "@naipe/language/text";
import { stringify } from "@std/csv/stringify";

const toCsv: (rows: string[][]) => string = stringify;

const MOST_LINES = 16;
/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 30_000;

export interface Graded extends Judgement {
  program: string;
}

const MEANINGS: Record<Judgement["verdict"], string> = {
  AC: "accepted",
  WA: "wrong answer",
  EE: "execution error",
  IC: "invalid character",
  PE: "presentation error",
  CE: "compilation error",
};

function excerpt(text: string): string {
  const lines = text === "" ? ["(nothing)"] : text.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => shorten(line, 200));
  const rest = lines.length - shown.length;
  return [...shown, ...rest > 0 ? [`… and ${counted(rest, "more line")}`] : []].join("\n");
}

function section(title: string, text: string): string {
  return `${title}:\n${indent(excerpt(text))}`;
}

function mistakeText({ id, does, rule }: Failure["mistakes"][number]): string {
  return `${id}: the program ${does}.\n${indent(`Rule: ${rule}.`)}`;
}

export function programReport({ program, verdict, score, detail, failure }: Graded): string {
  const parts = [`${program}: ${verdict} (${MEANINGS[verdict]}), score ${score}`];
  if (detail) parts.push(`Cause: ${excerpt(detail)}`);
  if (!failure) return parts.join("\n");

  const { test, input, expected, got, explanation, mistakes, minimal } = failure;
  const title = minimal ? "Smallest failing input" : "Failing input, perhaps not the smallest";
  parts.push(
    section(`${title} (from test ${test})`, input),
    section("Expected", expected),
    section("Got", got),
  );
  if (explanation.length > 0) parts.push(section("Why", explanation.join("\n")));
  for (const mistake of mistakes) {
    parts.push(`Every answer is consistent with ${mistakeText(mistake)}`);
  }
  if (verdict === "WA" && mistakes.length === 0) {
    parts.push("No known mistake explains all its answers.");
  }
  return parts.join("\n");
}

function groupTitle({ verdict, failure }: Graded): string {
  const meaning = MEANINGS[verdict].replace(/^./, (letter) => letter.toUpperCase());
  if (!failure?.mistakes.length) {
    return verdict === "WA" ? `${meaning}, with no known mistake` : meaning;
  }
  return failure.mistakes.map((mistake) => `Consistent with ${mistakeText(mistake)}`).join("\n");
}

/** The largest groups come first. */
export function classTable(graded: Graded[]): string {
  const rows = table(graded.map(({ program, verdict, score, detail, failure }) => [
    printable(program).replaceAll("\n", " "),
    verdict,
    `${score}`.padStart(3),
    shorten(detail?.split("\n")[0] ?? failure?.input.trim().replaceAll("\n", " | ") ?? "", 60),
  ])).split("\n");
  const groups = [...Map.groupBy(graded.keys(), (i) => groupTitle(graded[i]))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([title, members]) => `${title}\n${indent(members.map((i) => rows[i]).join("\n"))}`);
  const accepted = graded.filter(({ verdict }) => verdict === "AC").length;
  return [...groups, `${accepted} of ${counted(graded.length, "program")} accepted.`].join("\n\n");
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
