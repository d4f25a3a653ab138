// A student's own sources, as their page shows them.

import { shorten } from "@naipe/language/text";

const MOST_LINES = 2000;
const LONGEST_LINE = 300;

export interface Code {
  files: { name: string; lines: string[] }[];
  /** Of all that was handed in. */
  linesLeftOut: number;
}

export function codeOf(sources: { name: string; text: string }[]): Code {
  let room = MOST_LINES;
  let linesLeftOut = 0;
  const files = sources.flatMap(({ name, text }) => {
    const all = text.trimEnd().split(/\r\n?|\n/);
    const shown = all.slice(0, room);
    room -= shown.length;
    linesLeftOut += all.length - shown.length;
    const lines = shown.map((line) => shorten(line, LONGEST_LINE).replaceAll("\t", "    "));
    return lines.length > 0 ? [{ name, lines }] : [];
  });
  return { files, linesLeftOut };
}
