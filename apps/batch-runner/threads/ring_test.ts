import { assertEquals, assertThrows } from "@std/assert";
import { closeRing, Ring, ringMemory } from "./ring.ts";

const tallyOf = (index) => ({
  length: 1,
  count: index,
  lines: 3,
  oddities: { count: 4, firstLine: 5 },
});

Deno.test("nobody gets more than a ring ahead of the reader, or goes on once it is closed", () => {
  const solved = [], memory = ringMemory(100, 3, new SharedArrayBuffer(3));
  const ring = new Ring(memory, (index) => (solved.push(index), tallyOf(index)));
  for (const { index, tally } of ring.take()) {
    assertEquals(tally, tallyOf(index));
    while (ring.solveOne());
    assertEquals(solved.length, index + 3);
    if (index === 9) break;
  }
  closeRing(memory);
  ring.solveAll();
  assertEquals(solved, [...Array(12).keys()]);
});

Deno.test("a helper that fails leaves its stretch to the main thread", () => {
  const memory = ringMemory(2, 3, new SharedArrayBuffer(3));
  const broken = new Ring(memory, () => {
    throw new Error("broken");
  });
  assertThrows(() => broken.solveOne());
  const taken = Array.from(new Ring(memory, tallyOf).take(), ({ tally }) => tally);
  assertEquals(taken, [undefined, tallyOf(1)]);
});
