import type { Step } from "@naipe/language/steps";
import { AnswerBuffer } from "./answer_buffer.ts";
import { InputError } from "./input_error.ts";
import { type Line, orInputError } from "./line.ts";
import type { LineReader } from "./line_reader.ts";
import type { Batch, Fault, Origin, Solver } from "./solver.ts";

/** Answers whole lines while they are in a clean layout, and stops at the first that is not. */
export type Shortcut = (input: LineReader, answers: AnswerBuffer) => void;

/** The scanner is done with fewer bytes than this before a shortcut's tables would be filled. */
const WORTH_TABLES = 2048;
let metLargeInput = false;

/** A problem whose cases never span lines. */
interface LineFormat<Case> {
  /** The forgiving scanner, which defines the input: each case on a line, or what is wrong with it. */
  scan(line: Line): Iterable<Case | InputError>;
  answer(scanned: Case, line: Line): string;
  makeShortcut?(): Shortcut;
  text(scanned: Case): string;
  explain(scanned: Case): Iterable<Step>;
}

/** Where a batch starts: a line, and how many of its cases belong to earlier batches. */
interface Mark {
  at: number;
  line: number;
  skip: number;
}

export function lineSolver<Case>(format: LineFormat<Case>): Solver {
  const answers = new AnswerBuffer();
  let shortcut: Shortcut | undefined;

  /** The hot loop keeps no record of origins: the block is scanned again if they are wanted. */
  function* origins(input: LineReader, from: Mark, count: number): Generator<Origin> {
    let index = -from.skip;
    for (const line of input.linesFrom(from.at, from.line)) {
      for (const scanned of format.scan(line)) {
        if (index === count) return;
        if (index++ < 0) continue;
        yield {
          line: line.number,
          text: () => format.text(scanned as Case),
          explain: () => format.explain(scanned as Case),
        };
      }
    }
  }

  function batch(input: LineReader, from: Mark): Batch {
    const { bytes, count } = answers.take();
    return {
      bytes,
      count,
      lastLine: input.line - 1,
      origins: (skip = 0) => origins(input, { ...from, skip: from.skip + skip }, count - skip),
    };
  }

  function* drain(input: LineReader): Generator<Batch | Fault> {
    let from: Mark = { at: input.at, line: input.line, skip: 0 };
    metLargeInput ||= input.bytesRead >= WORTH_TABLES;
    if (metLargeInput) shortcut ??= format.makeShortcut?.();
    while (input.at < input.end) {
      shortcut?.(input, answers);
      if (input.at === input.end) break;
      const { at } = input;
      const line = input.next();
      const text = orInputError(() => line.text);
      let passed = 0;
      for (const scanned of text instanceof InputError ? [text] : format.scan(line)) {
        passed++;
        if (scanned instanceof InputError) {
          if (answers.count > 0) yield batch(input, from);
          yield { error: scanned, lostAnswers: 1 };
          from = { at, line: line.number, skip: passed };
        } else {
          answers.add(format.answer(scanned, line));
        }
      }
    }
    if (answers.count > 0) yield batch(input, from);
  }

  return { drain, finish: () => [], lend: (bytes) => answers.use(bytes) };
}
