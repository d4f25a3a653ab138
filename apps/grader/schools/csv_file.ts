// A table that a spreadsheet may have saved.

import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import * as csv from "@std/csv";
import { schoolFacts } from "./phrases/mod.ts";

const LARGEST_FILE = 32 * 2 ** 20;
/** A spreadsheet may have put a title, or `sep=;`, above the header. */
const MOST_LINES_ABOVE = 10;

// The copy of @std that npm has comes without types.
const parse = csv.parse as (
  text: string,
  options: { separator: string; lazyQuotes: boolean },
) => string[][];

export interface Table {
  /** The header comes first, and all have its length. Empty ones are left out. */
  rows: string[][];
  /** Counted from 1, as a spreadsheet does. */
  numberOf(row: string[]): number;
}

/** `expected` says what the file should be, if no line of it is such a header. */
export function readTable(
  path: string,
  isHeader: (cells: string[]) => boolean,
  expected: Fact,
): Table {
  if (Deno.statSync(path).size > LARGEST_FILE) throw new UserError(expected);
  const lines = textOf(Deno.readFileSync(path)).replace(/^\ufeff+|\cZ$/g, "").split(/\r\n?|\n/);
  for (const [start, line] of lines.slice(0, MOST_LINES_ABOVE).entries()) {
    for (const separator of ",;\t") {
      const [header = []] = parse(line, { separator, lazyQuotes: true });
      if (isHeader(header)) return tableFrom(lines, start, separator);
    }
  }
  throw new UserError(expected);
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(schoolFacts.notCsvInUtf8());
  }
}

function tableFrom(lines: string[], start: number, separator: string): Table {
  // Blank lines keep the numbers of the others right in the library's errors.
  const saved = parse(lines.fill("", 0, start).join("\n"), { separator, lazyQuotes: false });
  const isFilled = (cell: string): boolean => cell.trim() !== "";
  const width = saved[0].findLastIndex(isFilled) + 1;
  const long = saved.find((row) => row.slice(width).some(isFilled));
  if (long) throw new UserError(schoolFacts.longRow(long[0]));

  const all = saved.map((row) => Array.from({ length: width }, (_, i) => row[i] ?? ""));
  return {
    rows: all.filter((row) => row.some(isFilled)),
    numberOf: (row) => start + all.indexOf(row) + 1,
  };
}
