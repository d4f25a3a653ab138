// The ways in which programs want a case to be written.

import { joined } from "@naipe/language/facts";
import { filledLines } from "@naipe/language/text";
import type { Spelling } from "../exercise/spelling.ts";
import type { Test } from "../exercise/suite.ts";
import type { Adapter, Form } from "../subject/adapter.ts";
import type { Limits, Run } from "../verdict/program.ts";
import { patternsOf } from "./_samples.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

/** The pieces of a case: its lines, or its arguments. */
export type Layout = (item: unknown) => string[];
type Pieces = (spelling: Spelling) => string[];

const handsOf: Pieces = ({ sides }) => sides.map(({ hand }) => hand);

const IN_ONE_PIECE: Pieces[] = [
  ({ line }) => [line],
  (spelling) => [handsOf(spelling).join(" ")],
  ({ line }) => [line.replace(/ +/g, " ")],
];
const IN_SEVERAL_PIECES: Pieces[] = [
  handsOf,
  ({ sides }) => sides.map(({ name, hand }) => `${name}: ${hand}`),
  ({ sides }) => sides.flatMap(({ name, hand }) => [name, hand]),
  ({ sides }) => sides.flatMap(({ cards }) => cards.map(({ text }) => text)),
  ({ line }) => line.split(/ +/),
];

export const asLines = (lines: string[]): string => `${lines.join("\n")}\n`;

/** Those that differ, and the statement's own first. */
export function layoutsOf(search: Search, mayHaveSeveralPieces: boolean): Layout[] {
  const { exam, trial } = search;
  const { spellings } = exam.reference!;
  if (!spellings) return [];
  const { lines, hands } = patternsOf(search);
  const ways = [...IN_ONE_PIECE, ...lines.map((write): Pieces => (spelling) => [write(spelling)])];
  if (mayHaveSeveralPieces) {
    ways.push(
      ...IN_SEVERAL_PIECES,
      ...hands.map((write): Pieces => ({ sides }) => sides.map(write)),
    );
  }

  // Layouts that write the trial alike are one.
  const byText = new Map<string, Layout>();
  for (const place of spellings(trial.items[0]).keys()) {
    for (const pieces of ways) {
      const layout: Layout = (item) => pieces(spellings(item)[place]);
      const text = JSON.stringify(trial.items.map(layout));
      const isEmpty = layout(trial.items[0]).join("") === "";
      if (!isEmpty && !byText.has(text)) byText.set(text, layout);
    }
  }
  return [...byText.values()];
}

/**
 * An adapter for each way to write a whole input. `give` takes that text to the program, and `form`
 * says how, unless it is by standard input.
 */
export function* inEveryLayout(
  search: Search,
  give: (text: string, limits: Limits) => Promise<Run>,
  form?: Omit<Form, "rule">,
): Generator<Adapter> {
  const trial = search.trial.test;
  const rule = formFacts.rule();
  if (form) yield { run: ({ input }, limits) => give(input, limits), form: { ...form, rule } };

  for (const layout of layoutsOf(search, false)) {
    const textOf = ({ items }: Test): string => asLines(items!().flatMap(layout));
    const unlike = filledLines(textOf(trial)).find((line) => !trial.input.includes(line));
    if (!unlike) continue;
    const wants = formFacts.wantsLines(unlike);
    yield {
      run: (test, limits) => give(textOf(test), limits),
      form: {
        id: form?.id ?? "other-layout",
        does: form ? joined`${form.does}. ${wants}` : wants,
        rule,
      },
    };
  }
}
