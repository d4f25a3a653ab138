import { ACE, type Rank } from "@naipe/cards";
import { letters } from "@naipe/table/phrases/vocabulary";

/** The ace with the four lowest ranks: A-2-3-4-5 in a whole deck. */
export function wheel(lowest: Rank): string {
  return letters([ACE, lowest, lowest + 1, lowest + 2, lowest + 3]).replaceAll(" ", "-");
}
