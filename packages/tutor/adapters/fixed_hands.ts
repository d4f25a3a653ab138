// The program plays only the hands that are written in its source, so others are put in their place.

import { cardsOf } from "../exercise/spelling.ts";
import type { Adapter } from "../subject/adapter.ts";
import { Samples } from "./_samples.ts";
import { namesSecondFirst, swapped } from "./_sides.ts";
import { caseByCase } from "./one_case.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

export async function* fixedHands(search: Search): AsyncGenerator<Adapter> {
  const { exam, built, trial } = search;
  const { spellings } = exam.reference!;
  if (!spellings || !built.quoted) return;
  const samples = new Samples(search);
  const isSample = (text: string): boolean => samples.isSample(text);
  const { inEntry, entry } = built.quoted();
  const fixed = inEntry.filter(isSample);
  const opened = samples.holdACase(fixed) && await built.opened?.(isSample);
  if (!opened) return;

  // The line of the first hand may say whose it is.
  const end = entry.search(new RegExp(`^(?!\\s*(#|//)).*["']${RegExp.escape(fixed[0])}["']`, "m"));
  const [firstLine] = entry.slice(end).split("\n");
  const form = { id: "fixed-hands", does: formFacts.hasFixedHands(), rule: formFacts.rule() };
  for (const [i, example] of spellings(trial.items[0]).entries()) {
    const isSwapped = namesSecondFirst(firstLine, example);
    const adapter = caseByCase(search, form, (item, limits) => {
      const spelling = spellings(item)[i];
      return opened(
        samples.filled(fixed, cardsOf(isSwapped ? swapped(spelling) : spelling)),
        limits,
      );
    });
    yield { ...adapter, doubt: formFacts.guessed() };
  }
}
