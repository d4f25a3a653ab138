import { times } from "../exercise/lists.ts";

/** Does some work on each item in turn, on as many at a time as there are lanes. */
export async function inLanes<Item>(
  items: Item[],
  lanes: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  async function lane(): Promise<void> {
    for (const item of queue) await work(item);
  }
  // No run may outlive a failure in another lane, since its files are then cleared away.
  for (const end of await Promise.allSettled(times(lanes, lane))) {
    if (end.status === "rejected") throw end.reason;
  }
}
