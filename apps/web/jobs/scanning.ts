// One pass over a whole input: its errors, its answers, and where a file's differ from them.

import { shorten } from "@naipe/language/text";
import type { InputError } from "@naipe/streaming/input_error";
import { orInputError } from "@naipe/streaming/line";
import { type Files, type Mismatch, readerOf, stretchesOf } from "./answers.ts";
import { type Context, inEveryLanguage, type LineError, problemOf, type Text } from "./job.ts";

const MOST_LISTED = 5;
const AROUND_FAULT = 60;

export interface Scan {
  count: number;
  /** Absent if some input could not be read. */
  answers?: Blob;
  errorCount: number;
  errors: LineError[];
  /** The first few, and the places of all. */
  mismatches: Mismatch[];
  wrong: number[];
  warning?: Text;
}

export async function scanInput(files: Files, { report }: Context): Promise<Scan> {
  const problem = await problemOf(files);
  const solver = problem.solver();
  const scan: Scan = { count: 0, errorCount: 0, errors: [], mismatches: [], wrong: [] };
  const parts: Blob[] = [];
  for (const { after, batch, error, mismatches, share } of stretchesOf(files, problem, solver)) {
    scan.count = after;
    if (batch) parts.push(new Blob([batch.bytes.slice()]));
    if (error && ++scan.errorCount <= MOST_LISTED) scan.errors.push(await told(error, files.input));
    for (const { place, got, expected } of mismatches) {
      if (scan.wrong.push(place) > MOST_LISTED) continue;
      scan.mismatches.push({ place, got, expected: expected && shorten(expected) });
    }
    if (share) report({ stage: "work", share, errors: scan.errors });
  }
  const warning = solver.warning?.();
  return {
    ...scan,
    answers: scan.errorCount === 0 ? new Blob(parts, { type: "text/plain" }) : undefined,
    warning: warning && await inEveryLanguage(warning),
  };
}

async function told(error: InputError, input: string | File): Promise<LineError> {
  const fault = await inEveryLanguage(error.fault);
  return { line: error.line, fault, around: around(error, input) };
}

function around({ line, column }: InputError, input: string | File): string[] {
  const found = Iterator.from(readerOf(input).lines()).find(({ number }) => number === line);
  const text = orInputError(() => found?.text ?? "");
  if (typeof text !== "string") return [];
  const [, word, after] = /^(\S{0,20})(.*)/s.exec(text.slice(column - 1))!;
  return [
    text.slice(0, column - 1).slice(-AROUND_FAULT),
    word,
    shorten(after.trimEnd(), AROUND_FAULT),
  ];
}
