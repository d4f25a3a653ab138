import { filledLines } from "@naipe/language/text";
import type { Category } from "@naipe/poker-rules";
import { withoutReason } from "@naipe/solvers/answers/comparison";
import { WINS } from "@naipe/solvers/poker-hands/answer";

/** How programs spell each category. A longer name comes before any that it holds. */
const SPELLINGS: [Category, RegExp][] = [
  ["straight flush", /\b((straight|royal) ?flush|royal|escal(er)?a (de color|rei?al))/g],
  ["four of a kind", /\b((four|4) ?(of ?)?(a ?)?kind|quad(ruple)?s?|fours? cards|poker|poquer)\b/g],
  ["three of a kind", /\b((three|3) ?(of ?)?(a ?)?kind|trips|triple(t|ts)?|set|trio)\b/g],
  ["two pairs", /\b((two|2|double) ?pairs?|(doble|dos) par(es|ejas?|ella|elles)?)\b/g],
  ["full house", /\b(full ?house|full|boat)\b/g],
  ["flush", /\b(flush|color)\b/g],
  ["straight", /\b(straight|escalera|escala)\b/g],
  ["pair", /\b((one ?)?pair|par|pareja|parella)\b/g],
  ["high card", /\b(high(est|er)? ?card|carta (mas |mes )?alta)\b/g],
];

/** The category that a reason names, unless it names none, or also the one in `answer`. */
function miscalled(answer: string, reason: string): Category | undefined {
  if (answer.endsWith(reason)) return undefined;
  let text = reason.normalize("NFD").replace(/\p{M}/gu, "").replace(
    /(?<=[a-z])(?=[A-Z])|[\W_]+/g,
    " ",
  ).toLowerCase();
  const named = SPELLINGS.filter(([, spelling]) => text !== (text = text.replace(spelling, "")))
    .map(([category]) => category);
  // Where a single card decides, "high card" is a fair name for the reason.
  const byCard = /kicker|flush:|straight:/.test(answer);
  const fair = (category: Category): boolean =>
    answer.includes(`with ${category}:`) || byCard && category === "high card";
  return named.some(fair) ? undefined : named[0];
}

const NEXT_ANSWER = /\s(?=(?:(?:Black|White)\s+wins|Tie)\.)/gi;

/** The statement words only high card and full house. Any other reason is free, if it is not false. */
export function withFreeReasons(expected: string, got: string): string {
  const ours = filledLines(expected), lines = filledLines(got);
  // Where line ends are missing, a reason stops at the next answer.
  const theirs = lines.length < ours.length ? filledLines(got.replace(NEXT_ANSWER, "\n")) : lines;
  return ours.map((answer, i) => {
    const winner = withoutReason(answer, WINS);
    if (winner === answer || / with (high card|full house):/.test(answer)) return `${answer}\n`;
    const said = /^\s*(\w+)\s+wins\.(.*)/is.exec(theirs[i] ?? "");
    return `${
      said && winner.toLowerCase().startsWith(said[1].toLowerCase()) && !miscalled(answer, said[2])
        ? winner + said[2]
        : answer
    }\n`;
  }).join("");
}
