// A report as what VPL reads from an evaluation.

import { type Language, say } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import { reportFacts } from "./phrases/mod.ts";
import type { Report } from "./report.ts";
import { studentText } from "./text.ts";

export async function vplOf(report: Report, maximum: number, language?: Language): Promise<string> {
  const points = Math.round(report.credit * maximum) / 100;
  const words = studentText(report, { mark: reportFacts.outOf(points, maximum) });
  // The text may quote what a program printed, so nothing in it may look like one of VPL's own lines.
  const text = printable(await say(words, language)).replaceAll(":=>>", ":= >>");
  // After one more `>`, VPL shows a line as it is.
  const comments = text.split("\n").map((line) => `Comment :=>>>${line}\n`);
  return `${comments.join("")}Grade :=>> ${points}\n`;
}
