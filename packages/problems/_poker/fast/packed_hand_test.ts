import { deal, deck, pick, rankOf, seededRandom } from "@naipe/cards";
import { assertEquals } from "@std/assert";
import { isOneRank, pack, repeatsACard, unpack } from "./packed_hand.ts";

const random = seededRandom(1);
const hand = (cards) => Array.from({ length: 5 }, () => pick(cards, random));

Deno.test("the tricks on packed hands say what their cards do", () => {
  for (let i = 0; i < 20000; i++) {
    const cards = deal(deck(), 1 + random(52), random);
    const a = hand(i % 2 ? cards : cards.filter((each) => rankOf(each) === rankOf(cards[0]))),
      b = hand(cards);
    assertEquals(unpack(pack(a)), a);
    assertEquals(repeatsACard(pack(a), pack(b)), new Set([...a, ...b]).size < 10);
    assertEquals(isOneRank(pack(a)), new Set(a.map(rankOf)).size === 1);
  }
});
