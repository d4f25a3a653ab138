// What can be said of a program when there are tests, and no reference that knows the rules.

import type { Fact } from "@naipe/language/facts";
import type { TestRun } from "../verdict/tester.ts";
import type { Finding } from "./finding.ts";
import { lessonOf, type Locator, misstepFindings, withPlace } from "./missteps.ts";
import { findingFacts } from "./phrases/mod.ts";

/** Fewer tests may share an output by chance. */
const LEAST_TESTS = 3;

export async function bareTestFindings(all: TestRun[], locator: Locator): Promise<Finding[]> {
  const runs = Array.from(Map.groupBy(all, ({ test }) => test).values(), ([first]) => first);
  const findings: Finding[] = [];
  const ofForm = (does: Fact, rule: Fact, wrong: TestRun[]): number =>
    findings.push({
      kind: "format",
      does,
      rule,
      wrong: wrong.length,
      tried: runs.length,
      example: wrong.find(({ verdict }) => verdict !== "AC")!,
    });

  const failed = runs.filter(({ verdict }) => verdict !== "AC");
  const ended = failed.filter(({ ending }) => !ending), [{ got }] = runs;
  const isSteady = runs.every((run) => !run.ending && run.got === got);
  const whole = runs.filter(({ ending }) => !ending),
    prompt = whole.length > 1 && promptOf(whole[0]);
  const misprinted = ended.filter(({ verdict }) => verdict === "PE");
  if (isSteady && got.trim() === "") {
    ofForm(findingFacts.printsNothing(), findingFacts.streamsRule(), runs);
  } else if (isSteady && new Set(runs.map(({ test }) => test.expected)).size >= LEAST_TESTS) {
    ofForm(findingFacts.printsTheSame(got.trim()), findingFacts.streamsRule(), runs);
  } else if (prompt && whole.every((run) => promptOf(run) === prompt)) {
    ofForm(findingFacts.printsFirst(prompt), findingFacts.onlyAnswersRule(), whole);
  } else if (misprinted.length > 0) {
    ofForm(findingFacts.otherSpacing(), findingFacts.exactRule(), misprinted);
  }

  const exitsBadly = ({ ending, stderr, got, expected }: TestRun): boolean =>
    !!ending?.exitCode && !stderr.trim() && got === expected;
  const exits = failed.filter(exitsBadly);
  if (exits.length > 0) {
    ofForm(findingFacts.exitsBadly(exits[0].ending!.exitCode!), findingFacts.exitCodeRule(), exits);
  }
  const stopped = failed.filter((run) => run.ending && !exitsBadly(run));
  for (const [kind, wrong] of Map.groupBy(stopped, ({ ending }) => ending!.kind)) {
    const example = kind === "crash" ? await locator.locate(wrong[0]) : wrong[0];
    const { misstep, ending, stderr, test } = example;
    const stops = findingFacts.stops(
      ending!.exitCode && !misstep && !stderr.trim() ? "exit" : kind,
    );
    findings.push({
      ...misstep ? lessonOf(misstep) : { kind: "crash" },
      does: withPlace(findingFacts.onTest(stops, test.name), misstep),
      // The line was found for one run, and the others may stop elsewhere.
      wrong: 1,
      tried: 1,
      example,
    });
  }
  const hasPlace = findings.some(({ example }) => example.misstep);
  return hasPlace ? findings : [...findings, ...await misstepFindings(locator, ended)];
}

/** The words that come before an output that is otherwise right. */
function promptOf({ got, expected }: TestRun): string | undefined {
  const before = got.endsWith(expected) ? got.slice(0, -expected.length) : "";
  return /\p{L}/u.test(before) && /[\s:?>]$/.test(before) ? before.trim() : undefined;
}
