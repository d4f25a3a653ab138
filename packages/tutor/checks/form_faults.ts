// Faults in how a program takes its input and lays out its output.

import { seededRandom } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import { howMany } from "../exercise/lists.ts";
import { alwaysEndsBadly, type Form, type ReadRun, readRun } from "../subject/form.ts";
import { faultIn } from "../verdict/presentation.ts";
import { isCostly } from "../verdict/program.ts";
import { shortest, type TestRun } from "../verdict/tester.ts";
import type { Finding } from "./finding.ts";
import { type Locator, withPlace } from "./missteps.ts";
import { findingFacts } from "./phrases/mod.ts";
import { shrink } from "./shrink.ts";

const FRESH_SIZES = [2, 3, 4, 6, 9, 14, 40, 300];
const SHRINK_RUNS = 40;

interface Fault {
  shows(run: ReadRun): unknown;
  does(example: ReadRun): Fact;
  rule: Fact;
  /** It is said only if every run shows it. */
  always?: boolean;
}

/** After one of these there is no logic to examine. The first that fits is said. */
function finalFaults(form: Form): Fault[] {
  const [first] = form.runs, { rule, nameOf } = form.reference.answers;
  const faults: Fault[] = [{
    shows: ({ got }) => got.trim() === "",
    does: () => findingFacts.printsNothing(),
    rule: findingFacts.streamsRule(),
  }, {
    shows: ({ got }) => got === first.got,
    does: ({ got }) => findingFacts.ignoresInput(got.trim()),
    rule: findingFacts.streamsRule(),
  }, {
    shows: ({ answers }) => answers.length === 0,
    does: ({ otherLines }) => findingFacts.noAnswers(otherLines[0] ?? ""),
    rule,
  }, {
    shows: ({ answers, surplus }) =>
      !nameOf && surplus >= 0 && answers.every((answer) => answer === first.answers[0]),
    does: ({ answers }) => findingFacts.alwaysAnswers(answers[0]),
    rule,
  }];
  return faults.map(({ shows, ...fault }) => ({
    ...fault,
    always: true,
    shows: (run) => !run.ending && shows(run),
  }));
}

/** Of each list, only the first that fits is said, since they share their cause. */
function otherFaults(form: Form): Fault[][] {
  const { rule } = form.reference.answers;
  const endsBadly: Fault[] = [{
    shows: ({ ending, surplus, stderr }) => ending?.exitCode && surplus === 0 && !stderr.trim(),
    does: ({ ending }) => findingFacts.exitsBadly(ending!.exitCode!),
    rule: findingFacts.exitCodeRule(),
    always: true,
  }, {
    shows: ({ ending, surplus }) => ending && surplus >= 0 && alwaysEndsBadly(form),
    does: ({ ending, misstep }) => withPlace(findingFacts.afterAnswers(ending!.kind), misstep),
    rule: findingFacts.endRule(),
  }];
  const count: Fault = {
    shows: ({ ending, surplus }) => !ending && surplus !== 0 && surplus === form.surplus,
    does: () => findingFacts.miscounts(form.surplus, form.surplusFirst),
    rule: findingFacts.countRule(),
  };
  // An answer that is missing may have been replaced by a message, which is then no noise.
  const noise: Fault[] = [{
    shows: ({ relined }) => relined,
    does: () => findingFacts.misplacesLineEnds(),
    rule,
  }, {
    shows: ({ otherLines, surplus, ending }) =>
      ending?.kind !== "flood" && surplus >= form.surplus && otherLines.length > 0,
    does: ({ otherLines }) => findingFacts.otherLines(otherLines[0]),
    rule: findingFacts.onlyAnswersRule(),
  }, {
    shows: ({ otherText, surplus }) => surplus >= form.surplus && otherText.length > 0,
    does: ({ otherText }) => findingFacts.otherText(otherText[0]),
    rule: findingFacts.onlyAnswersRule(),
  }, misprints("IC")];
  return [endsBadly, noise, [count]];
}

function misprints(verdict: "PE" | "IC"): Fault {
  const claim = findingFacts[verdict === "PE" ? "misprints" : "printsOddCharacter"];
  return {
    shows: (run) => run.verdict === verdict,
    does: ({ expected, got }) => claim(faultIn(verdict, expected, got)!),
    rule: findingFacts.exactRule(),
  };
}

/** What the suite suggests is tested on fresh inputs. `isFinal` says that nothing else can be found. */
export async function formFindings(
  form: Form,
  locator: Locator,
): Promise<{ findings: Finding[]; isFinal: boolean }> {
  const { tester, reference } = form, random = seededRandom(3), fresh: ReadRun[] = [];
  async function firstOf(faults: Fault[]): Promise<Finding[]> {
    for (const { shows, does, rule, always } of faults) {
      if (!form.runs[always ? "every" : "some"](shows)) continue;
      for (const size of fresh.length === 0 ? FRESH_SIZES : []) {
        fresh.push(readRun(form, await tester.on([...reference.generate(random, size)])));
        if (howMany(fresh, isCostly) === 2) break;
      }
      if (always && !fresh.every(shows)) continue;
      const runs = [...fresh, ...form.runs], wrong = runs.filter(shows);
      const alike = (run: TestRun): unknown => run.verdict !== "AC" && shows(readRun(form, run));
      const start = shortest(wrong.filter(alike));
      if (!start) continue;
      const { smallest } = await shrink(tester, start, alike, SHRINK_RUNS);
      const example = readRun(form, smallest.ending ? await locator.locate(smallest) : smallest);
      const evidence = { wrong: wrong.length, tried: runs.length, example };
      return [{ kind: "format", does: does(example), rule, ...evidence }];
    }
    return [];
  }

  const isRight = form.runs.every(({ verdict }) => verdict === "AC" || verdict === "PE");
  const final = await firstOf(isRight ? [misprints("PE")] : finalFaults(form));
  if (final.length > 0) return { findings: final, isFinal: true };
  const findings = [];
  for (const faults of otherFaults(form)) findings.push(...await firstOf(faults));
  return { findings, isFinal: false };
}
