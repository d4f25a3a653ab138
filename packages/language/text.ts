/** Spells out invisible and control characters, which could take over a terminal or break XML. */
export function printable(text: string): string {
  // Unicode classes are slow to build, so this is no constant that every start would pay for.
  return text.replace(/(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu, (character) => {
    const code = character.codePointAt(0)!.toString(16);
    return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, "0")}`;
  });
}

/** Fit for the text or an attribute of an XML element. */
export function xml(text: string): string {
  return printable(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function shorten(text: string, longest = 100): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

export function quote(text: string, longest = 100): string {
  return JSON.stringify(shorten(text, longest));
}

export function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** The lines of `text` that hold something. */
export function filledLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

/** Lines up the cells of each column. */
export function table(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, cell.length));
  }
  return rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])).join("  ").trimEnd())
    .join("\n");
}
