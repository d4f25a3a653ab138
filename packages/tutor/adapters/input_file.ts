// The program reads a file that its source names.

import type { Adapter } from "../subject/adapter.ts";
import { inEveryLayout } from "./_layouts.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

export function* inputFile(search: Search): Generator<Adapter> {
  const { start, fileNames = [] } = search.built;
  if (!start) return;
  for (const name of fileNames) {
    const form = { id: "reads-file", does: formFacts.readsFile(name) };
    yield* inEveryLayout(search, (text, limits) => start({ file: { name, text } }, limits), form);
  }
}
