// An input of any size with its answers, beside those of a file.

import { exactly, tidy } from "@naipe/solvers/answers/comparison";
import { nextAnswer } from "@naipe/solvers/answers/expected";
import type { Choice, Problem } from "@naipe/solvers/contract/problem";
import type { InputError } from "@naipe/streaming/input_error";
import { LineReader } from "@naipe/streaming/line_reader";
import { solve } from "@naipe/streaming/solve";
import type { Batch, Solver } from "@naipe/streaming/solver";
import { memorySource, type Source } from "@naipe/streaming/source";
import type { Chosen } from "./job.ts";

/** Only a worker has it, and the page's types are those of a window. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Files extends Chosen {
  input: string | File;
  expected?: File;
}

/** Places count from 1. An answer is null where one side has no more. */
export interface Mismatch {
  place: number;
  expected: string | null;
  got: string | null;
}

/** A step through the input. It has a batch of answers or an error, unless it is past the end. */
export interface Stretch {
  /** How many answers came before it, and how many have come with it. */
  before: number;
  after: number;
  batch?: Batch;
  error?: InputError;
  mismatches: Mismatch[];
  /** Of the input, where its size is known. */
  share?: number;
}

export function readerOf(input: string | File): LineReader {
  return new LineReader(typeof input === "string" ? memorySource("input", input) : sourceOf(input));
}

function sourceOf(file: File): Source {
  let at = 0;
  return {
    name: file.name,
    size: file.size,
    read(buffer) {
      const part = file.slice(at, at += buffer.length);
      const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
      buffer.set(bytes);
      return bytes.length || null;
    },
  };
}

export function answersIn({ bytes, count }: Batch): string[] {
  return new TextDecoder().decode(bytes).split("\n", count);
}

export function* stretchesOf(
  files: Files,
  problem: Problem & { choice: Choice },
  solver: Solver,
): Generator<Stretch> {
  const input = readerOf(files.input);
  const theirs = files.expected && readerOf(files.expected);
  const { brief, dialect } = problem.choice.options;
  function isRight({ got, expected }: Mismatch): boolean {
    const match = expected !== null && exactly(tidy(got!), expected, problem.reasonFollows);
    return match === "same" || match === "other reason" && (!!brief || dialect === "uva");
  }

  let count = 0;
  for (const event of solve(solver, input)) {
    const before = count;
    const share = input.source.size && input.bytesRead / input.source.size;
    if ("error" in event) {
      for (; count < before + event.lostAnswers; count++) if (theirs) nextAnswer(theirs);
      yield { before, after: count, error: event.error, mismatches: [], share };
      continue;
    }
    count += event.count;
    const pairs = !theirs ? [] : answersIn(event).map((got, i) => (
      { place: before + i + 1, got, expected: nextAnswer(theirs) }
    ));
    // A race that has lost a runner has its other answers out of place.
    const mismatches = event.partial ? [] : pairs.filter((pair) => !isRight(pair));
    yield { before, after: count, batch: event, mismatches, share };
  }
  for (let place = count + 1, expected; theirs && (expected = nextAnswer(theirs)); place++) {
    yield { before: count, after: count, mismatches: [{ place, expected, got: null }] };
  }
}
