import type { Fact } from "@naipe/language/facts";
import { inputFacts } from "@naipe/streaming/phrases/mod";
import { type Difference, firstDifference } from "./comparison.ts";
import { judgeFacts } from "./phrases/mod.ts";
import { INVALID_CHARACTER, type Verdict } from "./verdict.ts";

/** Why an output got IC. */
function invalidCharacter(got: string): Fact {
  const { 0: character, index } = INVALID_CHARACTER.exec(got)!;
  const before = got.slice(0, index).split("\n");
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const name = inputFacts.character(character);
  return judgeFacts.invalidCharacter(before.length, before.at(-1)!.length + 1, name, code);
}

/** Why an output got PE. */
function presentationFault(expected: string, got: string): Fact {
  if (`${got}\n` === expected) return judgeFacts.noLastLineEnd();
  const ours = expected.split("\n"), theirs = got.split("\n");
  const index = theirs.findIndex((line, i) => line !== ours[i]);
  const lastIsExtra = index < 0 || index >= ours.length - 1;
  if (lastIsExtra && got.startsWith(expected)) return judgeFacts.trailingBlank();
  return judgeFacts.line(index + 1, lineFault(ours[index], theirs[index]));
}

function lineFault(expected: string, got: string): Fact {
  const words = (line: string): number => line.trim().split(/\s+/).length;
  if (got.trim() === "") return judgeFacts.isBlank();
  if (got.includes("\r")) return judgeFacts.hasLoneCr();
  if (got.includes("\t")) return judgeFacts.hasTab();
  if (words(got) > words(expected)) return judgeFacts.runsOn();
  if (words(got) < words(expected)) return judgeFacts.endsEarly();
  if (got.endsWith(" ")) return judgeFacts.endsInSpace();
  if (got.startsWith(" ")) return judgeFacts.startsWithSpace();
  if (got.includes("  ")) return judgeFacts.hasTwoSpaces();
  return judgeFacts.differsInCase(got, expected);
}

export function differenceText({ index, expected, got }: Difference): Fact {
  return expected
    ? judgeFacts.shouldBe(index + 1, expected, got)
    : judgeFacts.oneTooMany(index + 1, got);
}

/** What is wrong with the output of a program that ended well. */
export function faultIn(verdict: Verdict, expected: string, got: string): Fact | undefined {
  if (verdict === "IC") return invalidCharacter(got);
  if (verdict === "PE") return presentationFault(expected, got);
  const difference = firstDifference(expected, got);
  return difference && differenceText(difference);
}
