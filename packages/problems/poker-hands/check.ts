import { filledLines } from "@naipe/language/text";
import { withoutReason } from "../solving/reason.ts";
import { WINS } from "./answer.ts";

const NEXT_ANSWER = /\s(?=(?:(?:Black|White)\s+wins|Tie)\.)/gi;

/** The statement words only high card and full house. After any other winner, all is free. */
export function withFreeReasons(expected: string, got: string): string {
  const ours = filledLines(expected), lines = filledLines(got);
  // Where line ends are missing, a reason stops at the next answer.
  const theirs = lines.length < ours.length ? filledLines(got.replace(NEXT_ANSWER, "\n")) : lines;
  return ours.map((answer, i) => {
    const winner = withoutReason(answer, WINS);
    if (winner === answer || / with (high card|full house):/.test(answer)) return `${answer}\n`;
    const said = /^\s*(\w+)\s+wins\.(.*)/is.exec(theirs[i] ?? "");
    return `${
      said && winner.toLowerCase().startsWith(said[1].toLowerCase()) ? winner + said[2] : answer
    }\n`;
  }).join("");
}
