import { exactly, tidy } from "@naipe/judge/comparison";
import { nextAnswer } from "@naipe/judge/expected";
import { filledLines, shorten } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { loadProblem } from "@naipe/problems";
import { LineReader } from "@naipe/streaming/line_reader";
import { solverStream } from "@naipe/streaming/solver_stream";
import type { Source } from "@naipe/streaming/source";
import { type Choice, type Context, inEveryLanguage, type Text } from "./job.ts";

const MOST_SHOWN = 5;

/** Only a worker has it, and the page's types are those of a window. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface FileOutcome {
  count: number;
  /** Absent if they were checked. */
  answers?: Blob;
  mismatches: number;
  shown: { place: number; expected: string | null; got: string | null }[];
  /** What stopped it. */
  fault?: Text;
}

function fileSource(file: File): Source {
  let at = 0;
  return {
    name: file.name,
    read(buffer) {
      const bytes = new Uint8Array(
        new FileReaderSync().readAsArrayBuffer(file.slice(at, at += buffer.length)),
      );
      buffer.set(bytes);
      return bytes.length || null;
    },
  };
}

/** Solves a file of any size, or checks it against its answers. */
export async function solveFile(
  { problem: name, options, file, expected }: Choice & { file: File; expected?: File },
  { report }: Context,
): Promise<FileOutcome> {
  const problem = await loadProblem(name, options), parts: Blob[] = [];
  const theirs = expected && new LineReader(fileSource(expected));
  const outcome: FileOutcome = { count: 0, mismatches: 0, shown: [] };
  function compare(got: string | null, expected: string | null, place: number): void {
    const match = got !== null && expected !== null &&
      exactly(tidy(got), expected, problem.reasonFollows);
    if (match === "same" || match === "other reason" && options.dialect === "uva") return;
    if (++outcome.mismatches <= MOST_SHOWN) {
      outcome.shown.push({ place, got, expected: expected && shorten(expected) });
    }
  }

  let read = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      report({ stage: "work", share: (read += chunk.length) / file.size });
      next.enqueue(chunk);
    },
  });
  try {
    const solved = file.stream().pipeThrough(counting).pipeThrough(
      solverStream(problem.solver(), file.name, file.size),
    );
    await solved.pipeTo(
      new WritableStream({
        write(event) {
          if ("error" in event) throw event.error;
          if (!theirs) parts.push(new Blob([event.bytes]));
          else {filledLines(new TextDecoder().decode(event.bytes)).forEach((got, i) =>
              compare(got, nextAnswer(theirs), outcome.count + i + 1)
            );}
          outcome.count += event.count;
        },
      }),
    );
    for (let place = outcome.count + 1, surplus; theirs && (surplus = nextAnswer(theirs));) {
      compare(null, surplus, place++);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    outcome.fault = await inEveryLanguage(error.fact);
  }
  return theirs ? outcome : { ...outcome, answers: new Blob(parts, { type: "text/plain" }) };
}
