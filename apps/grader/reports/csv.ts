import { printable, shorten } from "@naipe/language/text";

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 30_000;

/**
 * Every field is quoted, which `@std/csv` cannot do, so that none splits where `;` separates. An
 * apostrophe keeps a spreadsheet from running text as a formula.
 */
export function csv(rows: (string | number | undefined)[][]): string {
  const cell = (value: string | number = ""): string =>
    `"${
      shorten(printable(`${value}`), LONGEST_CELL).replace(/^(?=\s*[-=+@])/, "'").replaceAll(
        '"',
        '""',
      )
    }"`;
  return rows.map((row) => `${row.map((value) => cell(value)).join(",")}\r\n`).join("");
}
