// `deno task census`. It takes too long for the usual tests.

import { categoryOf, evaluator } from "@naipe/poker-rules";
import { assertEquals } from "@std/assert";

Deno.test("all 133,784,560 seven-card hands give the published counts and 4,824 values", () => {
  const { seven } = evaluator();
  const counts = new Int32Array(10 << 20);
  function countFrom(a, b, c) {
    for (let d = c + 1; d < 52; d++) {
      for (let e = d + 1; e < 52; e++) {
        for (let f = e + 1; f < 52; f++) {
          for (let g = f + 1; g < 52; g++) counts[seven(a, b, c, d, e, f, g)]++;
        }
      }
    }
  }
  for (let a = 0; a < 52; a++) {
    for (let b = a + 1; b < 52; b++) for (let c = b + 1; c < 52; c++) countFrom(a, b, c);
  }

  const hands = {};
  counts.forEach((count, score) =>
    count && (hands[categoryOf(score)] = (hands[categoryOf(score)] ?? 0) + count)
  );
  assertEquals(hands, {
    "high card": 23294460,
    "pair": 58627800,
    "two pairs": 31433400,
    "three of a kind": 6461620,
    "straight": 6180020,
    "flush": 4047644,
    "full house": 3473184,
    "four of a kind": 224848,
    "straight flush": 41584,
  });
  assertEquals(counts.filter(Boolean).length, 4824);
});
