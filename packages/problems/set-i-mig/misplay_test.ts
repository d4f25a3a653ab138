import { seededRandom } from "@naipe/cards";
import { scoreGame } from "@naipe/set-i-mig";
import { assertEquals } from "@std/assert";
import { formatScore } from "./answer.ts";
import { generator } from "./generate.ts";
import { player } from "./misplay.ts";

Deno.test("with no dial turned, the player follows the rules", () => {
  for (const game of generator.items(seededRandom(1), 3000)) {
    assertEquals(player({})(game), formatScore(scoreGame(game)));
  }
});
