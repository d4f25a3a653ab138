// Ways to start a program: with a file, with arguments, or with one case at its prompts or in its source.

import { type Fact, joined } from "@naipe/language/facts";
import { filledLines } from "@naipe/language/text";
import { textReader } from "@naipe/streaming/solve";
import { howMany, times } from "../exercise/lists.ts";
import type { CardSpelling, Spelling } from "../exercise/reference.ts";
import { isCostly, type Limits, type Program, type Run } from "../verdict/program.ts";
import { blockWays } from "./blocks.ts";
import { formFacts } from "./phrases/mod.ts";
import { ORDERS, type Patterns } from "./samples.ts";
import {
  agreementOf,
  type Given,
  type Reading,
  readingOf,
  translated,
  type Trial,
  withSidesNamed,
} from "./trial.ts";
import type { Handles, Start, Way } from "./way.ts";

const MOST_TIME_OUTS = 3;
/** A way that needs a run for each case is looked at again after each so many. */
const CASES_IN_A_STEP = 16;
const INPUT_FILE = "naipe-input.txt";

const handsOf = ({ sides }: Spelling): string[] => sides.map(({ hand }) => hand);
const LINES: ((item: Spelling) => string[])[] = [
  ({ line }) => [line],
  (item) => [handsOf(item).join(" ")],
  ({ line }) => [line.replace(/ +/g, " ")],
];
const PIECES: typeof LINES = [
  handsOf,
  (item) => handsOf(item).reverse(),
  ({ sides }) => sides.map(({ name, hand }) => `${name}: ${hand}`),
  ({ sides }) => sides.flatMap(({ name, hand }) => [name, hand]),
  (item) => handsOf(item).flatMap((hand) => hand.split(" ")),
  ({ line }) => line.split(/ +/),
];

type Layout = (item: unknown) => string[];

/** Those that differ, and the statement's own first. */
function layoutsOf({ reference: { spellings }, easy }: Trial, pieces: typeof LINES): Layout[] {
  const all = times(spellings?.(easy[0]).length ?? 0, (i) => i)
    .flatMap((i) => pieces.map((of): Layout => (item) => of(spellings!(item)[i])));
  return all.filter((layout) => layout(easy[0]).join("") !== "");
}

/** The likelier ways come first. */
export async function* startedWays(
  trial: Trial,
  handles: Handles,
  patterns: Patterns,
): AsyncGenerator<Way> {
  if (!handles.start) return;
  let timeOuts = 0;
  async function start(how: Start, limits: Limits): Promise<Run> {
    const run = await handles.start!(how, limits);
    if (isCostly(run)) timeOuts++;
    return run;
  }
  const { format } = trial.reference, typed = (lines: string[]): string => `${lines.join("\n")}\n`;

  const channels: [(text: string) => Start, Fact?][] = [
    ...handles.fileNames.map((name): typeof channels[0] => [
      (text) => ({ file: { name, text } }),
      formFacts.readsFile(name),
    ]),
    [(stdin) => ({ stdin })],
  ];
  if (handles.fileNames.length > 0) {
    channels.push([(stdin) => ({ stdin, filesOnly: true }), formFacts.writesFile()]);
  }
  if (handles.mayTakeArguments) {
    channels.push([
      (text) => ({ args: [INPUT_FILE], file: { name: INPUT_FILE, text } }),
      formFacts.takesPath(),
    ]);
  }
  const lines = [...LINES, ...patterns.lines.map((of) => (item: Spelling) => [of(item)])];
  const pieces = [
    ...lines,
    ...PIECES,
    ...patterns.hands.map((of) => ({ sides }: Spelling) => sides.map(of)),
  ];
  const layouts = layoutsOf(trial, lines);
  for (const [startOf, does] of channels) {
    const tried = new Set(does ? [] : [trial.test.input]);
    for (const layout of [undefined, ...layouts]) {
      const textOf = (input: string): string =>
        layout ? typed(format.read(textReader(input)).flatMap(layout)) : input;
      const text = textOf(trial.test.input);
      if (tried.has(text) || timeOuts >= MOST_TIME_OUTS) continue;
      tried.add(text);
      const program: Program = (input, limits) => start(startOf(textOf(input)), limits);
      const agreement = await agreementOf(trial, program);
      const unlike = filledLines(text).find((line) => !trial.test.input.includes(line));
      const wants = unlike && formFacts.wantsLines(unlike);
      yield {
        does: does && wants ? joined`${does}. ${wants}` : does ?? wants as Fact,
        agreement,
        program,
      };
    }
  }

  if (handles.mayReadInput && timeOuts < MOST_TIME_OUTS) {
    yield* blockWays(trial, (stdin, limits) => start({ stdin }, limits));
  }

  const seen = new Set<string>(), refusals = new Set<string>();
  for (const asArguments of [false, true]) {
    if (!(asArguments ? handles.mayTakeArguments : handles.mayReadInput)) continue;
    for (const layout of layoutsOf(trial, pieces)) {
      const key = JSON.stringify([asArguments, trial.items.map(layout)]);
      if (seen.has(key) || timeOuts >= MOST_TIME_OUTS) continue;
      seen.add(key);
      const way = await oneAtATime(
        trial,
        (item, limits) =>
          start(asArguments ? { args: layout(item) } : { stdin: typed(layout(item)) }, limits),
        formFacts.takesOneCase(asArguments, layout(trial.easy[0])),
        refusals,
      );
      if (way) yield way;
    }
  }
}

/** `run` puts some cards in place of those that are written in the program's source. */
export async function* openedWays(
  trial: Trial,
  run: (cards: CardSpelling[], limits: Limits) => Promise<Run>,
): AsyncGenerator<Way> {
  const { spellings } = trial.reference, refusals = new Set<string>();
  for (const i of spellings!(trial.easy[0]).keys()) {
    for (const order of ORDERS) {
      const way = await oneAtATime(
        trial,
        (item, limits) => run(order(spellings!(item)[i]), limits),
        formFacts.hasFixedHands(),
        refusals,
      );
      if (!way) continue;
      yield way;
      break;
    }
  }
}

/** `refusals` gathers what the program prints for a case that it does not understand. */
async function oneAtATime(
  trial: Trial,
  run: (item: unknown, limits: Limits) => Promise<Run>,
  does: Fact,
  refusals: Set<string>,
): Promise<Way | undefined> {
  // No run can affect another, and they are slow, so each item is asked once.
  const runs = new Map<string, Run>();
  async function runOn(item: unknown, limits = trial.limits): Promise<Run> {
    const key = JSON.stringify(item);
    if (!runs.has(key)) {
      const { stdout, ...rest } = await run(item, {
        ...limits,
        outputBytes: trial.limits.outputBytes,
      });
      const text = trial.reference.spellings!(item).reduce(withSidesNamed, stdout.slice(0, 4000));
      runs.set(key, { ...rest, stdout: text });
    }
    return runs.get(key)!;
  }
  async function textsOf(items: unknown[]): Promise<string[] | undefined> {
    const texts = [];
    for (const item of items) {
      const { stdout, ending } = await runOn(item);
      const silent = howMany([...runs.values()], (run) => run.ending && !run.stdout.trim());
      if (ending?.kind === "time" || silent > Math.max(2, runs.size / 2)) return undefined;
      texts.push(stdout);
    }
    return texts;
  }

  const firsts = await textsOf(trial.easy.slice(0, 2));
  if (!firsts || firsts[0] === firsts[1] && refusals.has(firsts[0])) return undefined;
  if (new Set(await textsOf(trial.easy)).size < 2) return void refusals.add(firsts[0]);
  let reading: Reading, count = 0;
  do {
    const texts = await textsOf(trial.items.slice(0, count += CASES_IN_A_STEP));
    if (!texts) return undefined;
    reading = readingOf(trial, texts);
    // It may fall short by one standard deviation, through bad luck.
    if (reading.agreement < trial.least - 0.5 / Math.sqrt(count)) return undefined;
  } while (count < trial.items.length);
  // One that asks for a second case may end badly every time, after its answer.
  const alwaysEndsBadly = runs.values().every(({ ending }) => ending);

  async function give(items: unknown[], limits: Limits): Promise<Given> {
    const texts = [];
    for (const item of items) {
      const { stdout, ...rest } = await runOn(item, limits);
      if (rest.ending && !(alwaysEndsBadly && reading.read(stdout))) return { ...rest, texts };
      texts.push(stdout);
    }
    return { texts, stderr: "", milliseconds: 0 };
  }
  const program = translated(trial, reading, give);
  return { does, agreement: reading.agreement, program, givesGists: true, oneAtATime: true };
}
