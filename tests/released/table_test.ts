// The JSON of showdown and odds: rule sets, pots, lows, ranges, outs and draws.

import { assertJson } from "./promised.ts";

const words = (text) => text.split(" ");

Deno.test("each rule set keeps its game", async () => {
  const lows = "Ah2c3d4s6h 7h5c4d3s2h KhKd9c9d2s", board = "--board 2c7c8cKcKh";
  for (
    const [table, promised] of [
      [`razz ${lows}`, { winners: [0] }],
      [`deuce-to-seven ${lows}`, { winners: [1] }],
      [`stud-hi-lo ${lows}`, { winners: [2], low: { winners: [0] } }],
      [`stud ${lows}`, { winners: [2] }],
      [`omaha-5-hi-lo ${board} AhAdQsQd9d As3dJhTh9h`, { winners: [0], low: { winners: [1] } }],
      [`omaha-5 ${board} AcQd3h4h5s 9d9h3s4s5d`, { winners: [1] }],
      [`omaha-6 ${board} AcQd3h4h5sJd 9d9h3s4s5dJh`, { winners: [1] }],
    ]
  ) await assertJson(words(`showdown --rules ${table}`), "", 0, promised);
});

Deno.test("showdown --bets keeps its JSON", async () => {
  const args =
    "showdown --board 2c7d9sJc3h --bets 50,200,300,10 --dead-money 5 AhAd KhKd QhQd fold";
  await assertJson(words(args), "", 0, {
    winners: [0],
    hands: [{ category: "pair", cards: ["Ah", "Ad", "Jc", "9s", "7d"] }, {}, {}, null],
    reason: String,
    payouts: [165, 300, 100, 0],
    pots: [
      {
        chips: 165,
        seats: [0, 1, 2],
        awards: [{ winners: [{ seat: 0, chips: 165, odd: false }] }],
      },
      { chips: 300, seats: [1, 2], awards: [{ winners: [{ seat: 1, chips: 300, odd: false }] }] },
    ],
  });
});

Deno.test("a hi-lo showdown keeps its JSON", async () => {
  const args = "showdown --rules omaha-hi-lo --board 2c7d8sKcKh --bets 10,10,10 --dead-money 1";
  await assertJson(words(`${args} AhAdQsQc As3dJhTh Ac3h9d9c`), "", 0, {
    winners: [0],
    low: {
      winners: [1, 2],
      hands: [{}, {
        category: "high card",
        cards: ["8s", "7d", "3d", "2c", "As"],
        description: String,
      }, {}],
      reason: String,
    },
    payouts: [16, 8, 7],
    pots: [{
      chips: 31,
      awards: [
        { half: "high", winners: [{ seat: 0, chips: 16 }] },
        {
          half: "low",
          winners: [{ seat: 1, chips: 8, odd: true }, { seat: 2, chips: 7, odd: false }],
        },
      ],
    }],
  });
});

Deno.test("odds keeps its JSON for ranges, outs and hi-lo", async () => {
  await assertJson(words("odds --board 2h7h9cJs3d --exact QQ+,AKs 99,TT"), "", 0, {
    deals: 198,
    exact: true,
    margin: 0,
    hands: [{ wins: 108, ties: 0, equity: 108 / 198 }, { wins: 90, ties: 0, equity: 90 / 198 }],
  });
  await assertJson(words("odds --board 2h7h9cJs3d AhAd random"), "", 0, {
    deals: 990,
    hands: [{ wins: 868, ties: 1 }, { wins: 121, ties: 1 }],
  });
  await assertJson(words("odds --board 2h7h9cJs AhAd QsQd"), "", 0, {
    outs: { ahead: [0], cards: [{ card: "Qh", ahead: [1] }, { card: "Qc", ahead: [1] }] },
  });
  await assertJson(words("odds --rules omaha-hi-lo --board 2c7d8sKc AhAdQsQc As3dJhTh"), "", 0, {
    deals: 40,
    hands: [{ wins: 0, ties: 36, equity: 0.45 }, { wins: 4, ties: 36, equity: 0.55 }],
    outs: { ahead: [0, 1] },
  });
});

Deno.test("showdown keeps its JSON for two boards", async () => {
  const boards = "--board 2c7d9sJc3h --board 2c7d9sJcKs";
  await assertJson(words(`showdown ${boards} --bets 10,10 --dead-money 1 AhAd KhKd`), "", 0, {
    boards: [
      { winners: [0], hands: [{}, { category: "pair" }], reason: String },
      { winners: [1], hands: [{}, { category: "three of a kind" }], reason: String },
    ],
    payouts: [11, 10],
    pots: [{
      awards: [{ board: 0, winners: [{ seat: 0 }] }, { board: 1, winners: [{ seat: 1 }] }],
    }],
  });
});

Deno.test("--button counts seats from 1, and the next seat takes the odd chip", async () => {
  const split = "showdown --board AsKsQsJsTs --bets 10,10 --dead-money 1 2h3d 2c3h";
  await assertJson(words(split), "", 0, { payouts: [11, 10] });
  await assertJson(words(`${split} --button 1`), "", 0, { payouts: [10, 11] });
});

Deno.test("odds keeps its JSON for categories, draws, warnings and halves", async () => {
  await assertJson(words("odds --board 2h7h9cJs AhKh"), "", 0, {
    deals: 46,
    hands: [{ categories: { flush: 9 / 46 }, draws: [{ name: "flush draw", cards: Array }] }],
  });
  await assertJson(words("odds --board 2h7h9cJs3d AA T9s+"), "", 0, {
    warnings: [{ part: "T9s+", kind: "plus", other: "T9s-AKs", message: String }],
  });
  const scoops = ["9s", "9h", "9d", "9c"].map((card) => ({ card, high: [1], low: [1] }));
  await assertJson(words("odds --rules omaha-hi-lo --board 2c7d8sKc AhAdQsQc As3dJhTh"), "", 0, {
    hands: [{ high: 0.45, low: 0 }, { high: 0.05, low: 0.5 }],
    outs: { high: [0], low: [1], cards: scoops },
  });
});
