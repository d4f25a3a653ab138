import { shorten } from "@naipe/language/text";
import { loadProblem } from "@naipe/problems";
import type { Drawing } from "@naipe/report/drawing";
import { solve, textReader } from "@naipe/streaming/solve";
import { type Choice, drawing, inEveryLanguage, type Text } from "./job.ts";

export const MOST_CASES = 50;
const MOST_STEPS = 120;

export type Case =
  | { line: number; text: string; answer: string; drawings: Drawing<Text>[]; isCut: boolean }
  | { line: number; text: string; column: number; fault: Text };

export interface Explanation {
  cases: Case[];
  hasMore: boolean;
  warning?: Text;
}

/** The first cases of a text, good and bad, in order. */
export async function explainText(
  { problem, options, input }: Choice & { input: string },
): Promise<Explanation> {
  const solver = (await loadProblem(problem, options)).solver(),
    cases: Case[] = [],
    lines = input.split("\n");
  for (const event of solve(solver, textReader(input))) {
    if (cases.length === MOST_CASES) return { cases, hasMore: true };
    if ("error" in event) {
      const { line, column, fault } = event.error;
      cases.push({
        line,
        column,
        text: lines[line - 1] ?? "",
        fault: await inEveryLanguage(fault),
      });
      continue;
    }
    const answers = new TextDecoder().decode(event.bytes).split("\n").values();
    for (const { line, text, explain } of event.origins()) {
      if (cases.length === MOST_CASES) return { cases, hasMore: true };
      const steps = Iterator.from(explain()).take(MOST_STEPS).toArray();
      cases.push({
        line,
        text: shorten(text()),
        answer: answers.next().value!,
        drawings: await Promise.all(steps.map(drawing)),
        isCut: steps.length === MOST_STEPS,
      });
    }
  }
  const warning = solver.warning?.();
  return { cases, hasMore: false, warning: warning && await inEveryLanguage(warning) };
}
