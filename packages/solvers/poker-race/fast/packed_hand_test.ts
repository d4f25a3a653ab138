import { deck, pick, seededRandom } from "@naipe/cards";
import { assertEquals } from "@std/assert";
import { pack, unpack } from "./packed_hand.ts";

Deno.test("a packed hand keeps its cards", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 2000; i++) {
    const hand = Array.from({ length: 5 }, () => pick(deck(), random));
    assertEquals(unpack(pack(hand)), hand);
  }
});
