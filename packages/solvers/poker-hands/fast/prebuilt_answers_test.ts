import { pick, seededRandom } from "@naipe/cards";
import { ladder } from "@naipe/lessons/_poker/ladder";
import { POKER_HANDS } from "@naipe/poker-rules";
import { assertEquals } from "@std/assert";
import { outcomeKey } from "../../_poker/fast/score.ts";
import { duelAnswer } from "../answer.ts";

Deno.test("duels with one key have one answer", () => {
  const shapes = ladder(POKER_HANDS), random = seededRandom(1), answers = new Map();
  shapes.forEach((first, i) => {
    for (const second of [first, shapes[Math.max(0, i - 1 - random(40))], pick(shapes, random)]) {
      for (const [a, b] of [[first.score, second.score], [second.score, first.score]]) {
        const key = outcomeKey(a, b),
          answer = duelAnswer(["Black", "White"], a, b, POKER_HANDS, false);
        assertEquals(answers.get(key) ?? answer, answer);
        answers.set(key, answer);
      }
    }
  });
});
