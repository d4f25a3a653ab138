import type { Fact } from "./facts.ts";

/** A step of an explanation. Where cards can be drawn, it has those that it is about. */
export interface Step extends Fact {
  rows?: CardRow[];
}

export interface CardRow {
  name: string;
  /** As they are printed. */
  cards: string[];
  /** The places of those that decide. */
  marked?: number[];
  /** If rows have these, they say all that their step does. */
  note?: Fact;
}
