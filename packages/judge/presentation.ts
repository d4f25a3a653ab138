import { quote } from "@naipe/language/text";
import { INVALID_CHARACTER } from "./verdict.ts";

const CHARACTERS: Record<string, string> = {
  "\0": "a NUL byte",
  "\x1b": "an escape character, as colour codes have",
  "\xa0": "a no-break space",
  "\u200b": "a zero-width space",
  "\ufeff": "a byte-order mark",
  "\ufffd": "a byte that is neither ASCII nor UTF-8",
};

/** Why an output got IC. */
export function invalidCharacter(got: string): string {
  const { 0: character, index } = INVALID_CHARACTER.exec(got)!;
  const before = got.slice(0, index).split("\n");
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const name = CHARACTERS[character] ?? `${quote(character)}, which is not printable ASCII`;
  return `line ${before.length}, column ${before.at(-1)!.length + 1} has ${name} (U+${code})`;
}

/** Why an output got PE. */
export function presentationFault(expected: string, got: string): string {
  if (`${got}\n` === expected) return "the last line lacks its line end";
  const ours = expected.split("\n"), theirs = got.split("\n");
  const index = theirs.findIndex((line, i) => line !== ours[i]);
  const lastIsExtra = index < 0 || index >= ours.length - 1;
  if (lastIsExtra && got.startsWith(expected)) return "there is blank space after the last answer";
  return `line ${index + 1} ${lineFault(ours[index], theirs[index])}`;
}

function lineFault(expected: string, got: string): string {
  const words = (line: string): number => line.trim().split(/\s+/).length;
  if (got.trim() === "") return "is blank";
  if (got.includes("\r")) return "has a carriage return that no line feed follows";
  if (got.includes("\t")) return "has a tab";
  if (words(got) > words(expected)) return "runs on into the next answer: each needs its own line";
  if (words(got) < words(expected)) return "ends in the middle of an answer";
  if (got.endsWith(" ")) return "ends in a space";
  if (got.startsWith(" ")) return "starts with a space";
  if (got.includes("  ")) return "has two spaces in a row";
  return `differs in letter case: ${quote(got)} should be ${quote(expected)}`;
}
