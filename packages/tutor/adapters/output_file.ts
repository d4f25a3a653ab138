// The program reads standard input, and writes its answers to a file that its source names.

import type { Adapter } from "../subject/adapter.ts";
import { inEveryLayout } from "./_layouts.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

export function* outputFile(search: Search): Generator<Adapter> {
  const { start, fileNames } = search.built;
  if (!start || !fileNames?.length) return;
  const form = { id: "writes-file", does: formFacts.writesFile() };
  yield* inEveryLayout(search, (stdin, limits) => start({ stdin, filesOnly: true }, limits), form);
}
