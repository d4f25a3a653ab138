// Finds what a program gets wrong: first its format, then what makes its answers untrustworthy,
// and last its logic, which each problem examines in its own way.

import { type Random, seededRandom } from "@naipe/cards";
import { type Finding, FINDING_KINDS, howMany, type Lab, sample } from "@naipe/exercise/diagnosis";
import { inputText } from "@naipe/exercise/roles";
import { filledLines } from "@naipe/language/text";
import { labFor } from "./lab.ts";
import {
  agreement,
  type Alignment,
  alignment,
  constantAnswer,
  givesOneAnswer,
  heard,
  type HeardTrial,
  type Noise,
  NOISES,
  PRESENTATION,
  READS_PAST_END,
} from "./noise.ts";
import { judgeFacts } from "./phrases/mod.ts";
import type { Checked } from "./program.ts";
import { builtInSuite, testOf } from "./suite.ts";
import { type Exam, shortest, Sitting, type Trial } from "./trials.ts";

const FRESH_SIZES = [2, 3, 4, 6, 9, 14, 40, 300];
const SHRINK_RUNS = 40;

/** A finding, with an input that has shown it in a run of its own. */
export interface Shown extends Omit<Finding, "examples"> {
  input: string;
  expected: string;
  got: string;
}

function outputs(
  { test: { input, expected }, got }: Trial,
): Pick<Shown, "input" | "expected" | "got"> {
  return { input, expected, got };
}

function freshItems({ exam }: Sitting, random: Random, count: number): unknown[] {
  return [...exam.roles.generator.items(random, count)];
}

/** If the program does far better in the other dialect: the finding, and the exam in that dialect. */
export async function otherDialect(
  asked: Sitting,
  trials: Trial[],
  random: Random,
): Promise<{ finding: Shown; exam: Exam } | undefined> {
  const { roles } = asked.exam, known = trials.filter(({ test }) => test.items).slice(0, 3);
  if (!roles.dialect || known.length === 0) return undefined;
  const here = agreement(roles, known.map((trial) => heard(roles, trial)));
  if (here > 0.8) return undefined;

  const problem = roles.dialect.other(), otherRoles = await problem.roles();
  const probe = new Sitting({ ...asked.exam, problem, roles: otherRoles }, asked.program);
  const shareIn = async (sitting: Sitting): Promise<number> => {
    const trial = await sitting.on(freshItems(sitting, random, 100));
    return agreement(sitting.exam.roles, [heard(sitting.exam.roles, trial)]);
  };
  const there = await shareIn(probe);
  if (there < 0.6) return undefined;
  const again = await shareIn(asked);
  if (there < again + 0.2) return undefined;
  return {
    finding: {
      kind: "format",
      does: judgeFacts.speaksOther(otherRoles.dialect!.name),
      rule: judgeFacts.dialectRule(roles.dialect.name),
      wrong: Math.round(100 * (1 - again)),
      tried: 100,
      ...outputs(
        (await asked.smallest(
          shortest(known.filter(({ verdict }) => verdict !== "AC")) ?? known[0],
          ({ verdict }) => verdict !== "AC",
          3,
        )).smallest,
      ),
    },
    exam: { ...probe.exam, suite: builtInSuite(problem, otherRoles) },
  };
}

/** `trials` are those of the suite. */
export async function diagnose(
  sitting: Sitting,
  trials: Trial[],
  unsteady: Trial[] | undefined,
  random: Random,
  checked?: Checked,
): Promise<Shown[]> {
  const { roles } = sitting.exam;
  const known = trials.filter(({ test }) => test.items).map((trial) => heard(roles, trial));
  const presentable = trials.every(({ verdict }) => verdict !== "WA" && verdict !== "EE");
  const pastEnd = known.some(READS_PAST_END.shows) && known.every(({ surplus }) => surplus >= 0);
  const memory = presentable && !unsteady || pastEnd && !checked
    ? Promise.resolve([])
    : memoryFindings(sitting, known, checked);
  const others = unsteady
    ? unstableFindings(sitting, unsteady)
    : behaviour(sitting, known, random, presentable);
  // Both must have stopped running programs before a failure of either is passed on.
  await Promise.allSettled([memory, others]);
  const place = ({ kind }: Shown): number => FINDING_KINDS.indexOf(kind);
  const found = [...await memory, ...await others];
  // Beside a known cause, a finding that names none is most likely its effect.
  const hasCause = found.some(({ kind, vague }) => !vague && kind !== "format");
  return found.filter(({ vague }) => !vague || !hasCause).sort((a, b) => place(a) - place(b));
}

async function unstableFindings(sitting: Sitting, unsteady: Trial[]): Promise<Shown[]> {
  const failed = unsteady.find(({ verdict }) => verdict !== "AC")!;
  const runs = [];
  for (let i = 0; i < 24; i++) runs.push(await sitting.attempt(failed.test));
  const wrong = howMany(runs, ({ verdict }) => verdict !== "AC");
  // The runs that first differed are evidence too.
  return [{
    kind: "unstable",
    does: judgeFacts.unstable(),
    rule: judgeFacts.stableRule(),
    wrong: wrong + 1,
    tried: runs.length + 2,
    ...outputs(failed),
  }];
}

async function memoryFindings(plain: Sitting, known: Trial[], checked?: Checked): Promise<Shown[]> {
  const program = await checked?.();
  const sitting = program
    ? new Sitting({ ...plain.exam, milliseconds: 5 * plain.exam.milliseconds }, program)
    : plain;
  let found = shortest(known.filter(({ run }) => run.misstep));
  const failing = known.filter(({ verdict, run }) =>
    verdict !== "AC" && run.ending?.kind !== "time"
  );
  for (
    const { test } of program
      ? (failing.length > 0 ? failing : known.filter(({ run }) => !run.ending))
      : []
  ) {
    const trial = await sitting.attempt(test);
    if (!trial.run.misstep && trial.run.ending?.kind !== "time") continue;
    found = trial.run.misstep && trial;
    break;
  }
  if (!found) return [];
  const { place, code, what } = found.run.misstep!;
  const alike = ({ run }: Trial): boolean => run.misstep?.place === place;
  const { smallest } = await sitting.smallest(found, alike, SHRINK_RUNS);
  const random = seededRandom(3), runs = [smallest];
  for (const size of FRESH_SIZES.slice(-4)) {
    runs.push(await sitting.on(freshItems(sitting, random, size)));
  }
  const does = judgeFacts.missteps(place, code, what);
  return [{
    kind: "memory",
    does,
    rule: judgeFacts.boundsRule(),
    wrong: howMany(runs, alike),
    tried: runs.length,
    ...outputs(smallest),
  }];
}

async function behaviour(
  sitting: Sitting,
  known: HeardTrial[],
  random: Random,
  presentable: boolean,
): Promise<Shown[]> {
  const { roles } = sitting.exam;
  const isConstant = givesOneAnswer(roles, known);
  const noises = (presentable ? [PRESENTATION] : isConstant ? [constantAnswer(roles)] : NOISES)
    .filter(({ shows }) => known.some(shows));
  const found = await noiseFindings(sitting, noises, random);
  const align = presentable || isConstant ? undefined : alignment(roles, known);
  if (!align) return found;

  const lab = labFor(sitting, known, align, random);
  const carried = roles.diagnosis.independent ? await carryOver(sitting, lab) : [];
  for (const finding of carried.length > 0 ? carried : await roles.diagnosis.examine(lab)) {
    const trial = await showing(sitting, finding.examples, align);
    if (trial) found.push({ ...finding, ...outputs(trial) });
  }
  return found;
}

async function noiseFindings(sitting: Sitting, noises: Noise[], random: Random): Promise<Shown[]> {
  const { roles } = sitting.exam, fresh: HeardTrial[] = [], found: Shown[] = [];
  for (const size of noises.length > 0 ? FRESH_SIZES : []) {
    fresh.push(heard(roles, await sitting.on(freshItems(sitting, random, size))));
    if (howMany(fresh, ({ run }) => run.ending?.kind === "time") === 2) break;
  }
  for (const { shows, does, rule } of noises) {
    const wrong = fresh.filter(shows);
    if (wrong.length < 2) continue;
    const { smallest } = await sitting.smallest(
      wrong[0],
      (trial) => shows(heard(roles, trial)),
      SHRINK_RUNS,
    );
    found.push({
      kind: "format",
      does: does(heard(roles, smallest)),
      rule,
      wrong: wrong.length,
      tried: fresh.length,
      ...outputs(smallest),
    });
  }
  return found;
}

/** Whether cases get other answers when they come in reverse order. */
async function carryOver(sitting: Sitting, lab: Lab): Promise<Finding[]> {
  const { problem, roles } = sitting.exam;
  async function changed(): Promise<{ items: unknown[]; forth: string[]; places: number[] }> {
    const items = sample(
      [...freshItems(sitting, lab.random, 600), ...lab.suspects.flat()],
      Infinity,
      lab.random,
    );
    const forth = await lab.ask(items), back = await lab.ask(items.toReversed());
    const other = (i: number): string => back[items.length - 1 - i];
    return {
      items,
      forth,
      places: [...items.keys()].filter((i) => forth[i] && other(i) && forth[i] !== other(i)),
    };
  }
  if ((await changed()).places.length === 0) return [];
  const { items, forth, places } = await changed();
  if (places.length < 3) return [];
  const ours = filledLines(testOf(problem, roles, "fresh", items).expected);
  const spoiled = places.filter((i) => i > 0 && ours[i] !== forth[i]).map((i) =>
    items.slice(i - 1, i + 1)
  );
  const size = (two: unknown[]): number => inputText(roles.format, two).length;
  const examples = [...spoiled.sort((a, b) => size(a) - size(b)).slice(0, 5), items];
  return [{
    kind: "carry-over",
    does: judgeFacts.carriesOver(),
    rule: judgeFacts.freshStartRule(),
    wrong: places.length,
    tried: items.length,
    examples,
  }];
}

/** The first example on which the program is wrong, noise aside. A wrong gist shows more than wrong words. */
async function showing(
  sitting: Sitting,
  examples: unknown[][],
  align: Alignment,
): Promise<Trial | undefined> {
  const { roles } = sitting.exam;
  const wrongGist = (trial: Trial): boolean => agreement(roles, [heard(roles, trial)], align) < 1;
  let wrongWords: Trial | undefined;
  for (const items of examples) {
    const trial = await sitting.on(items);
    if (trial.verdict !== "AC") wrongWords ??= trial;
    if (wrongGist(trial)) {
      return (await sitting.smallest(trial, wrongGist, items.length > 2 ? SHRINK_RUNS : 0))
        .smallest;
    }
  }
  return wrongWords;
}
