import type { AnswerBuffer } from "@naipe/streaming/answer_buffer";
import { LF } from "@naipe/streaming/line_reader";
import { copyName, OVERRUN } from "./copy_name.ts";
import type { Race } from "./race.ts";

export function writeNames(
  { namesView, starts }: Race,
  runners: Int32Array,
  answers: AnswerBuffer,
): void {
  let room = runners.length + OVERRUN;
  for (let i = 0; i < runners.length; i++) room += starts[runners[i] + 1] - starts[runners[i]];
  answers.reserve(room);
  const { bytes, view } = answers;
  let { length } = answers;
  for (let i = 0; i < runners.length; i++) {
    const start = starts[runners[i]], end = starts[runners[i] + 1];
    copyName(namesView, start, end, view, length);
    length += end - start;
    bytes[length++] = LF;
  }
  answers.length = length;
  answers.count += runners.length;
}
