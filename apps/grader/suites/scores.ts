// Jutge's list of a problem's parts.

import { joined } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import type { Part } from "@naipe/tutor/exercise/suite";
import { graderFacts } from "../phrases/mod.ts";

export const SCORES_FILE = "scores.yml";

export function formatParts(parts: Part[]): string {
  return parts.map(({ part, prefix, points }) =>
    `- part: ${part}\n  prefix: ${prefix}\n  points: ${points}\n`
  ).join("");
}

/** `known` are the problem's own parts. Where the file lists one of those, it means what that does. */
export async function readParts(path: string, testNames: string[], known: Part[]): Promise<Part[]> {
  const { parse }: { parse(text: string, options: { schema: "core" | "failsafe" }): unknown } =
    await import("@std/yaml/parse");
  const action = terminalFacts.read(path);
  // A prefix such as 01 is text, though YAML takes it for a number.
  const [list, texts] = (["core", "failsafe"] as const).map((schema) =>
    attempt(action, () => parse(Deno.readTextFileSync(path), { schema })) as Partial<Part>[]
  );
  if (!Array.isArray(list) || list.length === 0) {
    throw new UserError(terminalFacts.cannot(action, graderFacts.notParts()));
  }
  const parts = list.map((entry, i): Part => {
    const { part = "", prefix } = texts[i] ?? {};
    if (typeof prefix !== "string" || !Number.isFinite(entry.points)) {
      throw new UserError(
        terminalFacts.cannot(action, graderFacts.badPart(i + 1, shorten(JSON.stringify(entry)))),
      );
    }
    return {
      ...known.find((own) => own.part === part && own.prefix === prefix),
      part,
      prefix,
      points: entry.points!,
    };
  });
  const empty = parts.find(({ prefix }) => !testNames.some((name) => name.startsWith(prefix)));
  if (empty) {
    throw new UserError(joined`${path}: ${graderFacts.emptyPart(empty.prefix, testNames.at(-1)!)}`);
  }
  return parts;
}
