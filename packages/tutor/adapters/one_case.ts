// The program answers one case and ends. It takes that case at its prompts, or as its arguments.

import type { Adapter, Form } from "../subject/adapter.ts";
import type { Limits, Run } from "../verdict/program.ts";
import { asLines, layoutsOf } from "./_layouts.ts";
import { withSidesNamed } from "./_sides.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

/** One that asks again for ever has given its answer long before this. */
const LONGEST_PIECE = 4000;

export function* oneCaseARun(search: Search): Generator<Adapter> {
  const { program, start, ignoresInput, mayTakeArguments } = search.built;
  const layouts = layoutsOf(search, true);
  const [[example]] = search.trial.easy;
  const rule = formFacts.rule();

  for (const layout of program && !ignoresInput ? layouts : []) {
    const isAsStated = layout === layouts[0];
    const does = isAsStated ? formFacts.readsFirstCase() : formFacts.readsOneCase(layout(example));
    const form = { id: isAsStated ? "first-case-only" : "one-case", does, rule };
    yield caseByCase(search, form, (item, limits) => program!(asLines(layout(item)), limits));
  }
  for (const layout of start && mayTakeArguments ? layouts : []) {
    const form = { id: "case-as-arguments", does: formFacts.takesArguments(layout(example)), rule };
    yield caseByCase(search, form, (item, limits) => start!({ args: layout(item) }, limits));
  }
}

/** An adapter that makes a run for each case. */
export function caseByCase(
  { exam, built }: Search,
  form: Form,
  runOn: (item: unknown, limits: Limits) => Promise<Run>,
): Adapter {
  return {
    form,
    takesOneCase: true,
    lanes: built.lanes,
    run: ({ items }, limits) => runOn(items!()[0], { ...limits, outputBytes: 16 * LONGEST_PIECE }),
    split(output, [item]) {
      const piece = output.slice(0, LONGEST_PIECE);
      return piece.trim() ? [withSidesNamed(piece, exam.reference!.spellings!(item))] : [];
    },
  };
}
