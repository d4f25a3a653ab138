import { pick, seededRandom } from "@naipe/cards";
import { assertEquals } from "@std/assert";
import { KeyedItems } from "./radix_sort.ts";

Deno.test("the radix sort is a stable sort, at each size that has its own method", () => {
  const random = seededRandom(1);
  for (const [size, bits] of [[20, 32], [500, 32], [500, 24], [20000, 24]]) {
    const few = Array.from({ length: size / 4 }, () => random(2 ** bits));
    const keys = Array.from({ length: size }, () => pick(few, random)),
      sorted = new KeyedItems(size);
    sorted.keys.set(keys);
    sorted.sort(0, size, bits);
    assertEquals([...sorted.items], [...keys.keys()].sort((a, b) => keys[a] - keys[b]));
  }
});
