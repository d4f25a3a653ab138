import { card, seededRandom } from "@naipe/cards";
import { ladder } from "@naipe/lessons/_poker/ladder";
import { evaluator, POKER_HANDS } from "@naipe/poker-rules";
import { assert, assertEquals } from "@std/assert";
import { spellingsOf } from "../../_poker/fast/spellings.ts";
import { fillTables, isOneRank, KEYS, scoreIn, slotOf, SLOTS } from "./slots.ts";

Deno.test("a hand's slot gives its score, for every value of hand", () => {
  const rules = { ...POKER_HANDS, decks: Infinity }, { five } = evaluator(rules);
  const random = seededRandom(1);
  fillTables();
  for (const { ranks, suited } of ladder(rules)) {
    const suit = random(4), odd = suited ? -1 : random(5);
    const cards = ranks.map((rank, i) => card(rank, i === odd ? (suit + 1 + random(3)) % 4 : suit));
    const slot = slotOf(...cards.map((each) => KEYS[spellingsOf(each)[random(4)]]));
    assert(slot >= 0 && slot < SLOTS);
    assertEquals(scoreIn(slot, five), five(...cards));
    assertEquals(isOneRank(slot), new Set(ranks).size === 1);
  }
});
