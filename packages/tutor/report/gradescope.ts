// A report as Gradescope's results.json, out of 100.

import { type Language, say } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import { isEarned } from "../marks/marks.ts";
import { reportFacts } from "./phrases/mod.ts";
import type { Report } from "./report.ts";
import { studentText } from "./text.ts";

export async function gradescopeOf(report: Report, language?: Language): Promise<object> {
  const { credit, marks } = report;
  const words = studentText(report, { mark: reportFacts.outOf(credit, 100) });
  const unknown = await say(reportFacts.ruleNotKnown(), language);
  const total = marks.reduce((sum, { weight }) => sum + weight, 0);
  return {
    score: credit,
    output: printable(await say(words, language)),
    output_format: "text",
    tests: marks.map((mark) => {
      const points = Math.round(1e4 * mark.weight / total) / 100;
      return {
        name: printable(mark.rule),
        score: isEarned(mark) ? points : 0,
        max_score: points,
        status: isEarned(mark) ? "passed" : "failed",
        output: !isEarned(mark) && mark.shown === "unknown" ? unknown : "",
        visibility: "visible",
      };
    }),
  };
}
