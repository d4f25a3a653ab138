// The program reads standard input, but wants its cases written in another way.

import type { Adapter } from "../subject/adapter.ts";
import { inEveryLayout } from "./_layouts.ts";
import type { Search } from "./search.ts";

export function otherLayout(search: Search): Iterable<Adapter> {
  const { program, ignoresInput } = search.built;
  return program && !ignoresInput ? inEveryLayout(search, program) : [];
}
