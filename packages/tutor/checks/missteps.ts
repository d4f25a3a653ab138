// The line on which a program crashes, or does what its language does not allow.

import type { Fact } from "@naipe/language/facts";
import type { Claim } from "../exercise/catalogue.ts";
import { type Checked, isCostly, type Misstep } from "../verdict/program.ts";
import { Tester, type TestRun } from "../verdict/tester.ts";
import type { Finding } from "./finding.ts";
import { findingFacts } from "./phrases/mod.ts";
import { shrink } from "./shrink.ts";

const SHRINK_RUNS = 40;

export interface Locator {
  /** Runs the build with checks, where the language has one. */
  ready: Promise<Tester | undefined>;
  /** The same run, with its misstep if one can be found. */
  locate<Some extends TestRun>(run: Some): Promise<Some>;
}

export function locatorFor({ exam }: Tester, checked?: Checked): Locator {
  const ready = Promise.resolve(checked?.()).then((program) =>
    program && new Tester({ ...exam, milliseconds: 5 * exam.milliseconds }, program)
  );
  ready.catch(() => {}); // Whoever waits for it hears of a failure.
  return {
    ready,
    async locate(run) {
      return { ...run, misstep: run.misstep ?? (await (await ready)?.run(run.test))?.misstep };
    },
  };
}

const BOUNDS =
  /IndexError|OutOfBounds|out of bounds|out_of_range|(buffer|stack-use)-|Assertion '.*(size\(\)|_Nm)/;

/** What a tool's words mean, where that is sure. */
export function lessonOf({ what, code }: Misstep): Pick<Claim, "kind" | "rule"> {
  if (/\barg[sv]\s*\[\s*\d/.test(code) && /Index|null|SEGV/.test(what)) {
    return { kind: "format", rule: findingFacts.noArgumentsRule() };
  }
  if (/FileNotFound|NoSuchFile|ENOENT/.test(what)) {
    return { kind: "format", rule: findingFacts.streamsRule() };
  }
  if (/value-returning function/.test(what)) {
    return { kind: "memory", rule: findingFacts.returnRule() };
  }
  return BOUNDS.test(what)
    ? { kind: "memory", rule: findingFacts.boundsRule() }
    : { kind: "crash" };
}

export function withPlace(does: Fact, misstep?: Misstep): Fact {
  return misstep ? findingFacts.atPlace(does, misstep.place, misstep.code, misstep.what) : does;
}

/** The first misstep in the runs that failed. */
export async function misstepFindings(locator: Locator, runs: TestRun[]): Promise<Finding[]> {
  const failed = runs.filter((run) => run.verdict !== "AC" && !isCostly(run));
  const located = [];
  for (const run of failed.toSorted((a, b) => a.test.input.length - b.test.input.length)) {
    located.push(await locator.locate(run));
    if (located.at(-1)!.misstep) break;
  }
  const found = located.at(-1), misstep = found?.misstep, tester = await locator.ready;
  if (!found || !misstep) return [];
  const alike = (run: TestRun): boolean => run.misstep?.place === misstep.place;
  const smallest = tester ? (await shrink(tester, found, alike, SHRINK_RUNS)).smallest : found;
  const lesson = lessonOf(misstep);
  return [{
    ...lesson,
    kind: found.ending ? lesson.kind : "memory",
    does: withPlace(found.ending ? findingFacts.stops("crash") : findingFacts.missteps(), misstep),
    wrong: 1,
    tried: located.length,
    example: smallest,
  }];
}

/**
 * The sanitizers do not see a variable that was never set, but another build gives it another value.
 * A finding whose example changes so is no slip in the rules, and one finding replaces them all.
 */
export async function withoutLuck(locator: Locator, findings: Finding[]): Promise<Finding[]> {
  const tester = await locator.ready, lucky: Finding[] = [];
  for (const finding of findings) {
    const { test, got } = finding.example, again = await tester?.run(test);
    if (again && !again.ending && again.got !== got) lucky.push(finding);
  }
  if (lucky.length === 0) return findings;
  const claim = { does: findingFacts.dependsOnBuild(), rule: findingFacts.initialValueRule() };
  return [
    { kind: "memory", ...claim, wrong: 1, tried: 1, example: lucky[0].example },
    ...findings.filter((finding) => !lucky.includes(finding)),
  ];
}
