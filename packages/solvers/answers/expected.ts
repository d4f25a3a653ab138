import { encodingError, refuseLoneCr } from "@naipe/streaming/line";
import type { LineReader } from "@naipe/streaming/line_reader";
import { tidy } from "./comparison.ts";

/** What a spreadsheet puts around cells. The comma before a kicker is part of its answer. */
const CELL_BORDER = /;|,(?! +\w)|(?<![^\s,;])"|"(?![^\s,;])/g;

/** The next answer in a file of expected ones, or null at its end. Blank lines are not answers. */
export function nextAnswer(expected: LineReader): string | null {
  for (const line of expected.lines()) {
    const error = encodingError(line, { text: line.text, index: 0 });
    if (error) throw error;
    refuseLoneCr(line);
    const answer = tidy(line.text.replace(CELL_BORDER, " "));
    if (answer) return answer;
  }
  return null;
}
