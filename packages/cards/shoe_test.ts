import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { deal, deck, seededRandom, shuffledShoe } from "./mod.ts";

Deno.test("a deal depends on its seed, and the shoe keeps its cards", () => {
  const shoe = deck();
  assertNotEquals(deal(shoe, 5, seededRandom(1)), deal(deck(), 5, seededRandom(2)));
  assertEquals(shoe.toSorted((a, b) => a - b), deck());
});

Deno.test("every order of three cards is dealt about as often", () => {
  const random = seededRandom(1);
  const counts = new Map();
  for (let i = 0; i < 6000; i++) {
    const order = deal([1, 2, 3], 3, random).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assertEquals(counts.size, 6);
  for (const count of counts.values()) assert(Math.abs(count - 1000) < 100, `${count}`);
});

Deno.test("impossible deals and seeds are refused", () => {
  assertThrows(() => deal(deck(), 53, seededRandom(1)), RangeError);
  for (const seed of [-1, 0.5, 2 ** 32, NaN]) assertThrows(() => seededRandom(seed), RangeError);
});

Deno.test("a shoe deals each card once, and only a seed repeats its order", () => {
  const all = (options) => {
    const shoe = shuffledShoe(options),
      cards = Array.from({ length: 26 }, () => shoe.deal(2)).flat();
    assertThrows(() => shoe.deal(1), RangeError);
    return cards;
  };
  assertEquals(all().sort((a, b) => a - b), deck());
  assertEquals([`${all({ seed: 1 })}` === `${all({ seed: 1 })}`, `${all()}` === `${all()}`], [
    true,
    false,
  ]);
  assertThrows(() => deal(deck(), 5, Math.random), TypeError);
});
