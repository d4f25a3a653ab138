import { seededRandom } from "@naipe/cards";
import type { Catalogue } from "../exercise/catalogue.ts";
import { times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";

const POOL_SIZE = 5000;
const pools = new WeakMap<Catalogue, Case[]>();

/** Small cases that are in no suite. They are dealt once for a whole class. */
export function poolOf(catalogue: Catalogue): Case[] {
  const random = seededRandom(6);
  if (!pools.has(catalogue)) {
    pools.set(
      catalogue,
      times(POOL_SIZE, () => catalogue.anyCase(random)),
    );
  }
  return pools.get(catalogue)!;
}
