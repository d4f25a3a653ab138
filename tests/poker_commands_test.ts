import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { naipe } from "./support/naipe.ts";

const json = async (args) => JSON.parse((await naipe(`${args} --json`)).out);

Deno.test("showdown gives winners and best fives as JSON", async () => {
  const { winners, hands } = await json("showdown --board 6dJcTc2cAc Ah3h 7s8s Ad4d");
  assertEquals([winners, hands[0].category, hands[0].cards], [[0, 2], "pair", [
    "Ah",
    "Ac",
    "Jc",
    "Tc",
    "6d",
  ]]);
});

Deno.test("showdown follows the rule set and the wild cards", async () => {
  for (
    const [args, category] of [
      ["--rules omaha --board 2d5cQhJs8c KdKhAdKs", "pair"],
      ["--rules short-deck Ah6s7d8c9h", "straight"],
      ["--rules poker-hands Ah2s3d4c5h", "high card"],
      ["--rules poker-race AhAhAhAhAh", "five of a kind"],
      ["--jokers 1 JokerAhAs2c3d", "three of a kind"],
      ["--wild 10 ThAhAs2c3d", "three of a kind"],
    ]
  ) assertEquals((await json(`showdown ${args}`)).hands[0].category, category);
});

Deno.test("odds are exact, or say their margin", async () => {
  const { deals, exact, hands } = await json("odds --board 2h7h9cJs --dead 3h AhKh QsQd");
  assertEquals([deals, exact, hands[0]], [43, true, { wins: 14, ties: 0, equity: 14 / 43 }]);
  assertMatch(
    (await naipe("odds --samples 10000 AhKh QsQd")).out,
    /█+░+\n.*10,000 boards.*0\.98 points/,
  );
});

Deno.test("bad cards are bad usage", async () => {
  for (
    const [args, cause] of [
      ["showdown Xx2c3c4c5c", 'cannot read card "Xx"'],
      ["showdown AhKh", "has 2 cards: expected 5 to 7"],
      ["showdown --wild 1 AhKhQh2c3c", "--wild takes a rank"],
      ["odds AhKh AhQd", "cannot use Ah 2 times"],
      ["odds AhKh", "at least two hands"],
    ]
  ) {
    const { code, err } = await naipe(args);
    assertEquals([code, err.includes("internal")], [2, false]);
    assertStringIncludes(err, cause);
  }
});

Deno.test("showdown pays out pots, with folded seats in their places", async () => {
  const { winners, hands, payouts } = await json(
    "showdown --board 2c7d9sJc3h --bets 10,50,200,300 --dead-money 5 fold AhAd KhKd QhQd",
  );
  assertEquals([winners, hands[0], payouts], [[1], null, [0, 165, 300, 100]]);
  for (const flags of ["--bets 1", "--bets 1,x", "--dead-money 1"]) {
    assertEquals((await naipe(`showdown --board 2c7d9sJc3h AhAd KhKd ${flags}`)).code, 2);
  }
});

Deno.test("hands that were probably mistyped are played, with a warning", async () => {
  for (
    const [args, advice] of [["--board Th3c4d9sQd Ah Kh Qs Qc", "as one word"], [
      "--board Th3c4d AhKhQsQc 2c2d5h5s",
      "--rules omaha",
    ]]
  ) {
    const { code, err } = await naipe(`showdown ${args}`);
    assertEquals([code, err.includes(advice)], [0, true]);
  }
});

Deno.test("odds take ranges and show outs, and say what cannot be dealt", async () => {
  assertEquals((await json("odds --exact AA AA,KK")).deals, 71_916_768);
  assertEquals((await json("odds --board 2h7h9cJs AhAd QsQd")).outs, {
    ahead: [0],
    cards: [{ card: "Qh", ahead: [1] }, { card: "Qc", ahead: [1] }],
  });
  for (
    const [args, cause] of [
      ["QQ+,AKx random", '"AKx"'],
      ["AA AA AA", "no legal deal"],
      ["--rules razz Ah2h Kc3d", "no board"],
      ["random ".repeat(10), "limit is 9"],
      ["--rules omaha AA random", "known hands and random"],
    ]
  ) {
    const { code, err } = await naipe(`odds ${args}`);
    assertEquals([code, err.includes(cause), err.includes("internal")], [2, true, false], err);
  }
});
