import { deal, deck, JOKER, parseCards, rankOf, seededRandom } from "@naipe/cards";
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertNotEquals,
  assertThrows,
} from "@std/assert";
import {
  CardCountError,
  evaluator,
  odds,
  OMAHA,
  POKER_RACE,
  RepeatedCardError,
  SHORT_DECK,
  STANDARD,
} from "./mod.ts";

Deno.test("before the flop, heads-up odds count all 1,712,304 boards", () => {
  const { deals, exact, margin, hands } = odds(["AhKh", "QsQd"]);
  assertEquals([deals, exact, margin], [1712304, true, 0]);
  assertEquals(hands.map(({ wins, ties }) => [wins, ties]), [[787966, 6732], [917606, 6732]]);
  assertAlmostEquals(hands[0].equity, (787966 + 6732 / 2) / 1712304);
});

function* boards(known, shoe) {
  if (known.length === 5) return yield known;
  for (let i = 0; i < shoe.length; i++) yield* boards([...known, shoe[i]], shoe.slice(i + 1));
}

Deno.test("exact odds equal a plain count of every board that the dead cards leave", () => {
  const random = seededRandom(3);
  for (const rules of [STANDARD, OMAHA, SHORT_DECK, { ...STANDARD, jokers: 1 }]) {
    for (let i = 0; i < 15; i++) {
      const cards = deck().filter((card) => rankOf(card) >= rules.lowestRank)
        .concat(rules.jokers ? [JOKER] : []);
      const dead = deal(cards, cards.length, random);
      const holes = Array.from(
        { length: 2 + random(2) },
        () => dead.splice(0, rules.holeCards ? 4 : 2),
      );
      const board = dead.splice(0, [0, 0, 0, 3, 5][i % 5]);
      const shoe = dead.splice(0, 12);

      const expected = holes.map(() => ({ wins: 0, ties: 0, pots: 0 }));
      let deals = 0;
      for (const full of boards(board, shoe)) {
        const scores = holes.map((hole) => evaluator(rules).best(hole, full));
        const winners = expected.filter((_, hand) => scores[hand] === Math.max(...scores));
        for (const winner of winners) {
          winner[winners.length === 1 ? "wins" : "ties"]++;
          winner.pots += 1 / winners.length;
        }
        deals++;
      }
      const found = odds(holes, { board, dead, rules });
      assertEquals([found.deals, found.exact], [deals, true]);
      found.hands.forEach(({ wins, ties, equity }, hand) => {
        assertEquals([wins, ties], [expected[hand].wins, expected[hand].ties]);
        assertAlmostEquals(equity, expected[hand].pots / deals);
      });
    }
  }
});

Deno.test("a sample follows its seed, and falls within its margin", () => {
  const sample = (seed) => odds(["AhKh", "QsQd"], { samples: 10000, seed });
  assertEquals(sample(1), sample(1));
  assertNotEquals(sample(1), sample(2));
  const { exact, deals, margin, hands } = sample(1);
  assertEquals([exact, deals], [false, 10000]);
  assertAlmostEquals(margin, 0.0098);
  assert(Math.abs(hands[0].equity - 0.46214) < margin);
});

Deno.test("samples that share their places in the deck vary as independent deals do", () => {
  for (const hands of [["AhKh", "QsQd"], ["AKs,AQs", "JJ,TT"], ["7c6c", "random"]]) {
    const board = "Jh9c2d", samples = 16 * 1024, seeds = 60;
    const exact = odds(hands, { board, exact: true }), share = exact.hands[0].wins / exact.deals;
    const errors = Array.from({ length: seeds }, (_, seed) => {
      const { wins } = odds(hands, { board, samples, seed }).hands[0];
      return (wins - share * samples) / Math.sqrt(samples * share * (1 - share));
    });
    const spread = Math.hypot(...errors) / Math.sqrt(seeds);
    assertAlmostEquals(spread, 1, 0.3, `${hands} spread ${spread}`);
  }
});

Deno.test("endless decks can deal any card again, counted or sampled", () => {
  // The second hand wins only with five kings, so both cards to come must be kings.
  const table = [["AhAs", "KhKs"], { board: "AdAcKd", rules: POKER_RACE }];
  const { exact, deals, hands } = odds(...table);
  assertEquals([exact, deals, hands[1].wins], [true, 52 * 52, 4 * 4]);
  const sampled = odds(table[0], { ...table[1], samples: 20000 });
  assertAlmostEquals(sampled.hands[1].equity, hands[1].equity, 0.002);
  assertEquals(odds(table[0], { rules: POKER_RACE }).exact, false);
});

Deno.test("impossible tables are refused", () => {
  assertThrows(() => odds([]), RangeError);
  assertThrows(() => odds(["AhKh", "QsQd"], { samples: 0 }), RangeError);
  for (const rules of ["short-deck", { ...STANDARD, wildRank: "K" }, { wheel: false }]) {
    assertThrows(() => odds(["AhKh", "QsQd"], { rules }), TypeError, "cannot use the rules");
    assertThrows(() => evaluator(rules), TypeError, "cannot use the rules");
  }
  assertThrows(() => odds(["AhKh", "Qs"]), CardCountError);
  assertThrows(() => odds(["AhKh", "QsQd"], { dead: "Ah" }), RepeatedCardError);
  const dead = deck().filter((card) => !parseCards("AhKhQsQd2c").includes(card));
  assertThrows(() => odds(["AhKh", "QsQd"], { dead }), CardCountError);
});
