// Jutge's list of a problem's parts.

import { joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Part } from "@naipe/problems/contract/roles";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { graderFacts } from "../phrases/mod.ts";

export const SCORES_FILE = "scores.yml";

export function formatParts(parts: Part[]): string {
  return parts.map(({ part, prefix, points }) =>
    `- part: ${part}\n  prefix: ${prefix}\n  points: ${points}\n`
  ).join("");
}

export async function readParts(path: string, testNames: string[]): Promise<Part[]> {
  const { parse }: { parse(text: string): unknown } = await import("@std/yaml/parse");
  const list = attempt(terminalFacts.read(path), () => parse(Deno.readTextFileSync(path)));
  if (!Array.isArray(list) || list.length === 0 || !list.every(isPart)) {
    throw new UserError(terminalFacts.cannot(terminalFacts.read(path), graderFacts.notParts()));
  }
  const parts = list.map((part) => ({ ...part, prefix: String(part.prefix) }));
  const empty = parts.find(({ prefix }) => !testNames.some((name) => name.startsWith(prefix)));
  if (empty) throw new UserError(joined`${path}: ${graderFacts.emptyPart(empty.prefix)}`);
  return parts;
}

function isPart(entry: Partial<Part> | null): entry is Part {
  return ["string", "number"].includes(typeof entry?.prefix) && Number.isFinite(entry?.points);
}
