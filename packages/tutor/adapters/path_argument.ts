// The program takes the name of a file with its input as an argument.

import type { Adapter } from "../subject/adapter.ts";
import { inEveryLayout } from "./_layouts.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

const NAME = "naipe-input.txt";

export function* pathArgument(search: Search): Generator<Adapter> {
  const { start, mayTakeArguments } = search.built;
  if (!start || !mayTakeArguments) return;
  yield* inEveryLayout(
    search,
    (text, limits) => start({ args: [NAME], file: { name: NAME, text } }, limits),
    { id: "takes-path", does: formFacts.takesPath() },
  );
}
