// `deno task census`. It takes too long for the usual tests.

import { categoryOf, evaluator, RAZZ, STANDARD } from "@naipe/poker-rules";
import { assertEquals } from "@std/assert";

/** By score. */
function census(rules) {
  const { seven } = evaluator(rules);
  const counts = new Int32Array(1 << 24);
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

  return counts;
}

Deno.test("they give the published counts of razz lows, 56 of them eight or better", () => {
  const byTop = new Array(10).fill(0);
  let eightOrBetter = 0;
  census(RAZZ).forEach((count, score) => {
    if (count === 0) return;
    const top = categoryOf(score, RAZZ) === "high card" ? ~score >> 16 & 15 : 14;
    byTop[top - 5] += count;
    if (top <= 8) eightOrBetter++;
  });
  assertEquals(byTop, [
    781824,
    3151360,
    7426560,
    13171200,
    19174400,
    23675904,
    24837120,
    21457920,
    13939200,
    6169072,
  ]);
  assertEquals(eightOrBetter, 56);
});

Deno.test("all 133,784,560 seven-card hands give the published counts and 4,824 values", () => {
  const counts = census(STANDARD), hands = {};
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
