// The problem is posed in two dialects, and the program was written for the other.

import { type Exam, examOf } from "../exercise/exam.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Adapter, asAsked } from "../subject/adapter.ts";
import { formFacts } from "./phrases/mod.ts";
import type { Search } from "./search.ts";

/** It is drawn once for a whole class. */
const otherExamOf = remembered(async ({ dialect, milliseconds }: Exam) =>
  examOf(await dialect!.other(), milliseconds)
);

export async function* otherDialect({ exam, built }: Search): AsyncGenerator<Adapter> {
  if (!exam.dialect || !built.program) return;
  const other = await otherExamOf(exam);
  const does = formFacts.speaksOther(other.dialect!.name);
  const rule = formFacts.dialectRule(exam.dialect.name);
  yield {
    ...asAsked(built.program, built),
    exam: other,
    form: { id: "other-dialect", does, rule },
  };
}
