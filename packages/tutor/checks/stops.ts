// Which cases make a program crash, hang, or print too few or too many answers.

import { seededRandom } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Claim, Trait } from "../exercise/catalogue.ts";
import { casesOf } from "../exercise/exercise.ts";
import { howMany, times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { asker } from "../subject/ask.ts";
import { alwaysEndsBadly, type Form, type ReadRun, readRun } from "../subject/form.ts";
import { shortest, type TestRun } from "../verdict/tester.ts";
import type { Finding } from "./finding.ts";
import { lessonOf, type Locator, withPlace } from "./missteps.ts";
import { findingFacts } from "./phrases/mod.ts";
import { poolOf } from "./pool.ts";
import { shrink } from "./shrink.ts";

const SHRINK_RUNS = 60;
const CASES_WITHOUT = 600, CASES_WITH = 10, MOST_TRAITS = 14;

export interface Stop {
  finding: Finding;
  /** It happens on every input, so nothing else can be found. */
  isFinal?: boolean;
  /** All the cases that cause it have this. If none is known, cases have to be asked alone. */
  trait?: Trait;
  /** Only large inputs cause it. */
  needsSize?: boolean;
}

export type StopKind = "crash" | "time" | "memory" | "flood" | "fewer" | "more";

function stopKind(form: Form, run?: ReadRun): StopKind | undefined {
  if (!run) return undefined;
  if (run.ending) return run.surplus >= 0 && alwaysEndsBadly(form) ? undefined : run.ending.kind;
  return run.surplus === form.surplus ? undefined : run.surplus < form.surplus ? "fewer" : "more";
}

/** The case that barely has a trait is the one that may show that the trait is not enough. */
function plainest({ reference }: Form, given: Case, trait: Trait): Case {
  for (let i = 0; i < given.length;) {
    const item = Iterator.from(reference.simpler?.(given[i]) ?? [])
      .find((each) => trait.holds(given.with(i, each)));
    if (item) given = given.with(i, item);
    else i++;
  }
  return given;
}

/** `shrunk` is the smallest failing run so far. */
export async function stopIn(
  form: Form,
  locator: Locator,
  shrunk?: TestRun,
): Promise<Stop | undefined> {
  const stopped = form.runs.filter((run) => stopKind(form, run));
  if (stopped.length === 0) return undefined;
  const start = shortest(stopped.filter(({ ending }) => ending)) ?? shortest(stopped)!;
  const kind = stopKind(form, start)!;
  const alike = (run: TestRun): boolean => stopKind(form, readRun(form, run)) === kind;
  const smallest = shrunk?.test.items && alike(shrunk)
    ? shrunk
    : (await shrink(form.tester, start, alike, SHRINK_RUNS)).smallest;
  const example = readRun(form, smallest.ending ? await locator.locate(smallest) : smallest);

  const { misstep, items, ending, stderr } = example;
  const does = findingFacts.stops(ending?.exitCode && !misstep && !stderr.trim() ? "exit" : kind);
  const lesson: Pick<Claim, "kind" | "rule"> = misstep
    ? lessonOf(misstep)
    : ending
    ? { kind: "crash" }
    : { kind: "format", rule: findingFacts.countRule() };
  const found = (claim: Fact, wrong: number, tried: number, category?: string): Finding => ({
    ...lesson,
    category,
    does: withPlace(claim, misstep),
    wrong,
    tried,
    example,
  });

  const { catalogue } = form.tester.exam, { size } = form.reference.format;
  const vague = found(findingFacts.onSomeInputs(does), stopped.length, form.runs.length);
  if (!catalogue) return { finding: vague };
  const ask = asker(form), random = seededRandom(4);
  /** How many of these cases stop the program, each in a run of its own. */
  async function stopping(cases: Case[], untilOneEnds = false): Promise<[number, number]> {
    const runs = [];
    for (const each of cases.slice(0, kind === "time" || kind === "memory" ? 2 : CASES_WITH)) {
      runs.push(...(await ask([each])).flatMap(({ run }) => run ?? []));
      if (untilOneEnds && !stopKind(form, runs.at(-1))) break;
    }
    return [howMany(runs, (run) => stopKind(form, run)), runs.length];
  }

  const pool = poolOf(catalogue);
  if (items.length > size.least) {
    const isFirstOnly = stopped.every(({ answers }) => answers.length === 1) && kind === "fewer";
    const [wrong] = await stopping(pool);
    if (wrong > 0) return { finding: vague };
    const claim = isFirstOnly
      ? findingFacts.oneAnswerOnly()
      : findingFacts.onLargerInput(does, size.counted(items.length));
    return {
      finding: { ...vague, does: withPlace(claim, misstep) },
      needsSize: items.length > 100,
    };
  }

  const neighbours = times(100, () => catalogue.nearby(items, random));
  const traits = catalogue.traits.filter(({ holds }) => holds(items))
    .map((trait) => ({ trait, having: pool.filter(trait.holds) }))
    .sort((a, b) => a.having.length - b.having.length);
  if (stopped.length === form.runs.length) {
    const rare = casesOf(form.tester.exam.groups ?? []).filter((_, i) => i % 20 === 0);
    const [wrong, tried] = await stopping(pool, true);
    if (wrong === tried && (await stopping(rare, true))[0] === tried) {
      return { finding: found(findingFacts.onEveryInput(does), wrong, tried), isFinal: true };
    }
  }
  // The rarest trait without which the program never stops.
  for (const { trait, having } of traits.slice(0, MOST_TRAITS)) {
    const without = [...neighbours, ...pool].filter((each) => !trait.holds(each));
    const answers = await ask(without.slice(0, CASES_WITHOUT));
    if (answers.some(({ run }) => !run || stopKind(form, run))) continue;
    const [wrong, tried] = await stopping([
      plainest(form, items, trait),
      ...having,
      ...neighbours.filter(trait.holds),
    ]);
    const claim = findingFacts[wrong === tried ? "when" : "sometimesWhen"](does, trait.when);
    return { finding: wrong > 0 ? found(claim, wrong, tried, trait.category) : vague, trait };
  }
  return { finding: vague };
}
