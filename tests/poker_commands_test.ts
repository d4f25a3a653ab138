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
