import { type Fact, stacked } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { judgeFacts } from "./phrases/mod.ts";

const MOST_LINES = 16;

export function excerpt(text: string): Fact {
  if (text === "") return judgeFacts.nothing();
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => shorten(line, 200));
  const rest = lines.length - shown.length;
  return stacked([...shown, ...rest > 0 ? [judgeFacts.moreLines(rest)] : []]);
}
