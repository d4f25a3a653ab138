import type { Fact } from "@naipe/language/facts";
import { judgeFacts } from "./phrases/mod.ts";

/** How much of a long line is shown before the place where it differs. */
const CONTEXT = 30;

/** The first place where two different texts part, whatever their lines mean. */
export function firstMismatch(expected: string, got: string): Fact {
  const [ours, theirs] = [expected, got].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const bare = (line: string): string => line.replace("\n", "");
  const index = ours.findIndex((line, i) => i === theirs.length || bare(line) !== bare(theirs[i]));
  if (index < 0) return judgeFacts.lineTooMany(ours.length + 1, bare(theirs[ours.length] ?? ""));
  if (index === theirs.length) return judgeFacts.lineMissing(index + 1, bare(ours[index]));

  const [right, wrong] = [ours, theirs].map((lines) => [...bare(lines[index])]);
  let column = 0;
  while (right[column] === wrong[column]) column++;
  const shown = (line: string[]): string =>
    (column > CONTEXT ? ["…", ...line.slice(column - CONTEXT)] : line).join("");
  return judgeFacts.lineDiffers(index + 1, column + 1, shown(right), shown(wrong));
}
