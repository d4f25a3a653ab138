import { type Fact, stacked } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { exactly, tidy } from "@naipe/solvers/answers/comparison";
import { nextAnswer } from "@naipe/solvers/answers/expected";
import type { Problem } from "@naipe/solvers/contract/problem";
import type { InputError } from "@naipe/streaming/input_error";
import { LF, LineReader } from "@naipe/streaming/line_reader";
import type { Batch } from "@naipe/streaming/solver";
import type { Source } from "@naipe/streaming/source";
import { countLines } from "../fast/count_lines.ts";
import { skipEqualLines } from "../fast/equal_lines.ts";
import { countMismatches } from "../fast/mismatches.ts";
import { batchFacts } from "../phrases/mod.ts";
import type { Events } from "../solve/events.ts";

const MOST_SHOWN = 5;
const LONGEST_CASE = 200;
const LONGEST_EXPLANATION = 24;

export interface Mismatch {
  /** Which answer it is, counting from 1. */
  answer: number;
  /** The line of the input and its case. Null for a surplus answer. */
  line: number | null;
  case: string | null;
  /** Null where the file of answers has ended. */
  expected: string | null;
  /** Our answer. Null for a surplus one. */
  got: string | null;
}

/** How one input fared against its answers. */
export interface Comparison {
  answers: number;
  mismatches: number;
  /** The mismatches that differ only in their reason. */
  reasonOnly: number;
  /** The first few mismatches. */
  shown: Mismatch[];
  /** Of the first. */
  explanation: Fact | null;
}

interface CompareOptions {
  /** Leave the reasons out of the expected answers too. */
  brief?: boolean;
  /** Hears of each line that cannot be read. If it returns, the comparison goes on. */
  onFault(error: InputError): Promise<void>;
  onWarning(warning: Fact | undefined): Promise<void>;
  onProgress?(bytesRead: number): void;
}

export function emptyComparison(): Comparison {
  return { answers: 0, mismatches: 0, reasonOnly: 0, shown: [], explanation: null };
}

/** Streams both sources side by side. It fills `result` as it goes, so an error loses nothing. */
export async function compare(
  problem: Problem,
  sources: { input: Events; expected: Source },
  options: CompareOptions,
  result: Comparison,
): Promise<void> {
  const expected = new LineReader(sources.expected);
  const solver = problem.solver();
  const { reasonFollows } = problem;
  const decoder = new TextDecoder();
  /** The answers that bad lines took away. They keep their numbers. */
  let lost = 0;

  function passOver(count: number): void {
    lost += count;
    while (count-- > 0) nextAnswer(expected);
  }

  function compareBatch(batch: Batch): void {
    const { bytes } = batch;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let at = 0, index = 0;
    while (at < bytes.length) {
      if (result.mismatches > MOST_SHOWN && expected.hasLine()) {
        // Once the first few are shown, the rest need only be counted.
        const counted = countMismatches(bytes, view, at, expected, reasonFollows, options.brief);
        result.mismatches += counted.mismatches;
        result.reasonOnly += counted.reasonOnly;
        index += counted.lines;
        at = counted.at;
        if (at === bytes.length || expected.at === expected.end) continue;
      }
      if (expected.hasLine()) {
        const from = at;
        at = skipEqualLines(bytes, view, at, expected, options.brief ? reasonFollows : undefined);
        const skipped = at === bytes.length ? batch.count - index : countLines(view, from, at);
        index += skipped;
        expected.line += skipped;
        if (at === bytes.length || expected.at === expected.end) continue;
      }
      const stop = bytes.indexOf(LF, at);
      compareAnswer(batch, index++, tidy(decoder.decode(bytes.subarray(at, stop))));
      at = stop + 1;
    }
    result.answers += batch.count;
  }

  function compareAnswer(batch: Batch, index: number, got: string): void {
    const theirs = nextAnswer(expected);
    const match = theirs === null ? "different" : exactly(got, theirs, reasonFollows);
    if (match === "same" || match === "other reason" && options.brief) return;
    if (match === "other reason") result.reasonOnly++;
    if (++result.mismatches > MOST_SHOWN) return;
    const [origin] = batch.origins(index);
    result.shown.push({
      answer: lost + result.answers + index + 1,
      line: origin.line,
      case: shorten(origin.text(), LONGEST_CASE),
      expected: theirs,
      got,
    });
    result.explanation ??= opening(origin.explain(theirs ?? undefined), origin.line);
  }

  for await (const event of sources.input(solver, options.onProgress)) {
    if ("error" in event) {
      await options.onFault(event.error);
      passOver(event.lostAnswers);
    } else if (event.partial) {
      passOver(event.count);
    } else {
      compareBatch(event);
    }
  }
  for (
    let answer = lost + result.answers + 1, surplus;
    (surplus = nextAnswer(expected));
    answer++
  ) {
    if (++result.mismatches > MOST_SHOWN) continue;
    result.shown.push({ answer, line: null, case: null, expected: surplus, got: null });
  }
  await options.onWarning(solver.warning?.());
}

function opening(explanation: Iterable<Fact>, line: number): Fact {
  const lines = [];
  for (const text of explanation) {
    if (lines.length === LONGEST_EXPLANATION) {
      lines.push(batchFacts.restInExplain(line));
      break;
    }
    lines.push(text);
  }
  return stacked(lines);
}
