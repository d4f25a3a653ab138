// One pass over an input of any size: its errors, its answers, how they differ from a file's, and some explained.

import { shorten } from "@naipe/language/text";
import { exactly, tidy } from "@naipe/solvers/answers/comparison";
import { nextAnswer } from "@naipe/solvers/answers/expected";
import type { InputError } from "@naipe/streaming/input_error";
import { orInputError } from "@naipe/streaming/line";
import { LineReader } from "@naipe/streaming/line_reader";
import { solve } from "@naipe/streaming/solve";
import type { Batch } from "@naipe/streaming/solver";
import { memorySource, type Source } from "@naipe/streaming/source";
import type { Drawing } from "@naipe/tutor/report/drawing";
import {
  type Chosen,
  type Context,
  drawing,
  inEveryLanguage,
  problemOf,
  type Text,
} from "./job.ts";

const MOST_STEPS = 120, MOST_LISTED = 5, AROUND_FAULT = 60;

/** Only a worker has it, and the page's types are those of a window. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Explaining extends Chosen {
  input: string | File;
  expected?: File;
  /** The place of the first answer to explain, from 1. Without it, that is the first wrong one, or else the first. */
  from?: number;
  most: number;
}

export interface Case {
  place: number;
  line: number;
  text: string;
  answer: string;
  drawings: Drawing<Text>[];
  isCut: boolean;
}

export interface Explanation {
  count: number;
  /** Absent if some input could not be read. */
  answers?: Blob;
  errorCount: number;
  /** `around` is what comes before the fault on its line, the faulty word, and what follows. */
  errors: { line: number; fault: Text; around: string[] }[];
  mismatchCount: number;
  mismatches: { place: number; expected: string | null; got: string | null }[];
  cases: Case[];
  warning?: Text;
}

function sourceOf(input: string | File): Source {
  if (typeof input === "string") return memorySource("input", input);
  let at = 0;
  return {
    name: input.name,
    size: input.size,
    read(buffer) {
      const bytes = new Uint8Array(
        new FileReaderSync().readAsArrayBuffer(input.slice(at, at += buffer.length)),
      );
      buffer.set(bytes);
      return bytes.length || null;
    },
  };
}

export async function explainInput(request: Explaining, { report }: Context): Promise<Explanation> {
  const problem = await problemOf(request), { options } = problem.choice, solver = problem.solver();
  const input = new LineReader(sourceOf(request.input)),
    theirs = request.expected && new LineReader(sourceOf(request.expected));
  const parts: Blob[] = [], errors: InputError[] = [], mismatches: Explanation["mismatches"] = [];
  let count = 0, errorCount = 0, mismatchCount = 0, from = request.from ?? 1, cases: Case[] = [];

  function compare(got: string | null, expected: string | null, place: number): void {
    const match = got !== null && expected !== null &&
      exactly(tidy(got), expected, problem.reasonFollows);
    if (
      match === "same" || match === "other reason" && (options.brief || options.dialect === "uva")
    ) return;
    if (++mismatchCount <= MOST_LISTED) {
      mismatches.push({ place, got, expected: expected && shorten(expected) });
    }
    if (mismatchCount === 1 && got !== null && !request.from) [from, cases] = [place, []];
  }

  for (const event of solve(solver, input)) {
    if (input.source.size) report({ stage: "work", share: input.bytesRead / input.source.size });
    if ("error" in event) {
      if (++errorCount <= MOST_LISTED) errors.push(event.error);
      for (let lost = 0; lost < event.lostAnswers; lost++, count++) if (theirs) nextAnswer(theirs);
      continue;
    }
    parts.push(new Blob([event.bytes.slice()]));
    // A race that has lost a runner has its other answers out of place.
    if (theirs) {
      answersIn(event).forEach((got, i) =>
        event.partial ? nextAnswer(theirs) : compare(got, nextAnswer(theirs), count + i + 1)
      );
    }
    if (from <= count + event.count && cases.length < request.most) {
      cases.push(
        ...await explained(
          event,
          count,
          Math.max(0, from - count - 1),
          request.most - cases.length,
        ),
      );
    }
    count += event.count;
  }
  for (let place = count + 1, surplus; theirs && (surplus = nextAnswer(theirs));) {
    compare(null, surplus, place++);
  }

  const warning = solver.warning?.();
  return {
    count,
    answers: errorCount === 0 ? new Blob(parts, { type: "text/plain" }) : undefined,
    errorCount,
    errors: await Promise.all(errors.map(async (error) => (
      {
        line: error.line,
        fault: await inEveryLanguage(error.fault),
        around: around(error, request.input),
      }
    ))),
    mismatchCount,
    mismatches,
    cases,
    warning: warning && await inEveryLanguage(warning),
  };
}

function answersIn({ bytes, count }: Batch): string[] {
  return new TextDecoder().decode(bytes).split("\n", count);
}

/** `before` is how many answers came before the batch. */
function explained(batch: Batch, before: number, skip: number, most: number): Promise<Case[]> {
  const answers = answersIn(batch);
  return Promise.all(
    Iterator.from(batch.origins(skip)).take(most).map(async ({ line, text, explain }, i) => {
      const steps = Iterator.from(explain()).take(MOST_STEPS).toArray();
      const own = {
        place: before + skip + i + 1,
        line,
        text: shorten(text()),
        answer: answers[skip + i],
      };
      return {
        ...own,
        drawings: await Promise.all(steps.map(drawing)),
        isCut: steps.length === MOST_STEPS,
      };
    }),
  );
}

function around({ line, column }: InputError, input: string | File): string[] {
  const found = Iterator.from(new LineReader(sourceOf(input)).lines()).find(({ number }) =>
    number === line
  );
  const text = orInputError(() => found?.text ?? "");
  if (typeof text !== "string") return [];
  const [, word, after] = /^(\S{0,20})(.*)/s.exec(text.slice(column - 1))!;
  return [
    text.slice(0, column - 1).slice(-AROUND_FAULT),
    word,
    shorten(after.trimEnd(), AROUND_FAULT),
  ];
}
