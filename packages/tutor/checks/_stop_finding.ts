import type { Fact } from "@naipe/language/facts";
import type { StopKind } from "../evidence/stopping.ts";
import type { Claim } from "../exercise/catalogue.ts";
import { misstepIn } from "../subject/checked.ts";
import type { Subject } from "../subject/subject.ts";
import type { Misstep } from "../verdict/program.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

const OUT_OF_BOUNDS =
  /IndexError|OutOfBounds|out of bounds|out_of_range|(buffer|stack-use)-|Assertion '.*(size\(\)|_Nm)/;

/** That a program stops on this example, as the judged build met it. A check adds when. */
export async function stopFinding(
  subject: Subject,
  example: TestRun,
  kind: StopKind,
): Promise<Finding> {
  const misstep = kind === "crash" ? await misstepIn(subject, example) : example.misstep;
  const isQuietExit = example.ending?.exitCode && !misstep && !example.stderr.trim();
  const how = isQuietExit ? "exit" : kind;
  const lesson: Pick<Claim, "kind" | "rule"> = example.ending
    ? lessonOf(misstep)
    : { kind: "format", rule: findingFacts.countRule() };
  const does: Fact = findingFacts.stops(how);
  return {
    ...lesson,
    id: `stops-${how}`,
    does,
    misstep,
    example,
    wrong: 1,
    tried: 1,
    isVague: true,
  };
}

/** What a tool's words mean, where that is sure. */
export function lessonOf(misstep?: Misstep): Pick<Claim, "kind" | "rule"> {
  const { what = "", code = "" } = misstep ?? {};
  if (/\barg[sv]\s*\[\s*\d/.test(code) && /Index|null|SEGV/.test(what)) {
    return { kind: "format", rule: findingFacts.noArgumentsRule() };
  }
  if (/FileNotFound|NoSuchFile|ENOENT/.test(what)) {
    return { kind: "format", rule: findingFacts.streamsRule() };
  }
  if (/value-returning function/.test(what)) {
    return { kind: "memory", rule: findingFacts.returnRule() };
  }
  if (OUT_OF_BOUNDS.test(what)) return { kind: "memory", rule: findingFacts.boundsRule() };
  return { kind: "crash" };
}
