import type { Case, Reference } from "../exercise/reference.ts";
import type { Runner } from "./runner.ts";

/** More items than this in one run gain nothing, and fewer than that would take too many runs. */
const MOST_ITEMS = 4000;
const LEAST_ITEMS = 100;

/** A program may be too slow, or have too little room, for the largest inputs alone. */
export function mostItemsFor({ exam, adapter, runs }: Runner): number {
  if (!exam.reference || adapter.takesOneCase) return 1;
  const most = Math.min(MOST_ITEMS, exam.reference.format.size.most);
  const ended = runs.filter(({ ending }) => !ending);
  if (ended.length === runs.length) return most;
  const managed = Math.max(...ended.map(({ test }) => test.items?.().length ?? 0));
  return managed >= LEAST_ITEMS ? Math.min(managed, most) : most;
}

/** No batch is too large, or has a name twice. */
export function batchesOf({ answers }: Reference, cases: Case[], mostItems: number): Case[][] {
  const batches: { cases: Case[]; names: Set<unknown> }[] = [];
  for (const items of cases) {
    const names = items.map((item) => answers.nameOf?.(item) ?? Symbol());
    let batch = batches.find((each) =>
      each.names.size + names.length <= mostItems && !names.some((name) => each.names.has(name))
    );
    if (!batch) {
      batch = { cases: [], names: new Set() };
      batches.push(batch);
    }
    batch.cases.push(items);
    for (const name of names) batch.names.add(name);
  }
  return batches.map(({ cases }) => cases);
}
