// Each solver against the naive oracle.

import { assertEquals } from "@std/assert";
import { lines, naipe } from "../support/naipe.ts";
import { duelAnswer, gameAnswer, raceAnswer } from "../support/oracle.ts";
import * as fc from "fast-check";

const check = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns });
const of = (...values) => fc.constantFrom(...values);
const five = (card) => fc.array(card, { minLength: 5, maxLength: 5 });

/** Few ranks or one suit make groups, straights, flushes and ties common. */
const hand = fc.tuple(of("23456789TJQKA", "A2345", "9TJQKA", "29K", "4A"), of("CDHS", "CDHS", "H"))
  .chain(([ranks, suits]) =>
    five(fc.tuple(of(...ranks), of(...suits)).map((card) => card.join("")))
  );
const duelHand = hand.filter((cards) => cards.some((card) => card[0] !== cards[0][0]));
const duels = (maxLength) => fc.array(fc.tuple(duelHand, duelHand), { maxLength, size: "max" });
const name = fc.oneof(
  fc.string({ unit: of(..."abAB"), minLength: 1, maxLength: 9 }),
  fc.string({ unit: of(..."anNoz_-.'19ñÑáÁçß", "n\u0303", "😀", "\uff5e"), maxLength: 8 }).map((
    rest,
  ) => `Marian${rest}`),
  fc.string({ unit: of(..."anNo_-.19ñá/@", "\u0301"), maxLength: 4 }).map((rest) => `n${rest}`),
);
const race = (maxLength, hands = hand) =>
  fc.array(fc.tuple(name, hands), { maxLength, size: "max" });
const games = (maxLength, cards) =>
  fc.array(fc.string({ unit: of(..."1234567SCR"), minLength: 1, maxLength: cards, size: "max" }), {
    maxLength,
  });

/** Some of these suit a shortcut, and the others are left to the scanner. */
const style = of(
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\ufeff${text.trimEnd()}`,
  (text) => text.replaceAll(" ", "\t").replaceAll("\n", "\u00a0\n\n"),
  (text) => text.replace(/(?<= )T(?=[CDHS])/g, "10").replace(/(?<= \w+)H\b/g, "♥"),
  (text) => text.replace(/ \w[CDHS]\b|^[1-7SCR]+$/gm, (card) => card.toLowerCase()),
);

const duelText = (duels) =>
  lines(duels.map(([b, w]) => `Black: ${b.join(" ")}  White: ${w.join(" ")}`));
const raceText = (race) =>
  lines([race.length, ...race.map(([name, cards]) => `${name} ${cards.join(" ")}`)]);

async function assertSolves(args, input, answers) {
  const { code, out, err } = await naipe(`solve ${args}`, input);
  assertEquals({ code, out }, { code: 0, out: lines(answers) }, err);
}

async function assertSolvesInAnyBlocks(args, text, answers) {
  const bytes = new TextEncoder().encode(text);
  for (let cut = 0; cut <= bytes.length; cut++) {
    await assertSolves(args, [bytes.subarray(0, cut), bytes.subarray(cut)], answers);
  }
  await assertSolves(args, Array.from(bytes, (byte) => Uint8Array.of(byte)), answers);
}

Deno.test("duels agree with the oracle", () =>
  check(80, duels(100), style, fc.boolean(), (duels, style, wheel) => {
    const answers = duels.map(([black, white]) => duelAnswer(black, white, wheel));
    return assertSolves(`poker-hands ${wheel ? "--wheel" : ""}`, style(duelText(duels)), answers);
  }));

Deno.test("races agree with the oracle, in either order of names", () =>
  check(
    60,
    fc.array(race(80), { maxLength: 3 }),
    style,
    of("dictionary", "bytes"),
    (races, style, names) => {
      const answers = races.flatMap((race) => raceAnswer(race, names));
      return assertSolves(
        `poker-race --names ${names}`,
        style(races.map(raceText).join("")),
        answers,
      );
    },
  ));

Deno.test("races in which every hand ties agree with the oracle", () =>
  check(
    300,
    fc.oneof(
      race(4, of(["2H", "3H", "4H", "5H", "7S"])),
      race(150, of(["2H", "3H", "4H", "5H", "7S"])),
    ),
    of("dictionary", "bytes"),
    (race, names) =>
      assertSolves(`poker-race --names ${names}`, raceText(race), raceAnswer(race, names)),
  ));

Deno.test("the sort's own alphabet is the collator's, for every ASCII character", async () => {
  const characters = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)).filter((c) =>
    !",;".includes(c)
  );
  const races = characters.flatMap((a) =>
    characters.map((b) =>
      [`x${a}z`, `x${b}a`].map((name) => [name, ["2H", "2H", "2H", "2H", "2H"]])
    )
  );
  await assertSolves(
    "poker-race",
    races.map(raceText).join(""),
    races.flatMap((race) => raceAnswer(race)),
  );
});

Deno.test("a few accented names find their places among many tied plain ones", () =>
  check(
    100,
    fc.array(
      fc.oneof({
        weight: 12,
        arbitrary: fc.string({ unit: of(..."abnoAB"), minLength: 1, maxLength: 9 }),
      }, name),
      { maxLength: 200, size: "max" },
    ),
    of("", "Mariano"),
    (names, prefix) => {
      const race = names.map((name) => [prefix + name, ["2H", "3H", "4H", "5H", "7S"]]);
      return assertSolves("poker-race", raceText(race), raceAnswer(race));
    },
  ));

Deno.test("the scanner plays a long game as the oracle does", async () => {
  const game = (await naipe("generate set-i-mig --size 2000")).out.replaceAll("\n", "");
  await assertSolves("set-i-mig", `\t${game}`, [gameAnswer(game)]);
});

Deno.test("a race past the size of a batch agrees with the oracle", async () => {
  const { out } = await naipe("generate poker-race --size 40000 --oversize");
  const runners = out.trim().split("\n").slice(1).map((line) => line.split(" ")).map((
    [name, ...cards],
  ) => [name, cards]);
  await assertSolves("poker-race", out, raceAnswer(runners));
});

Deno.test("games agree with the oracle", () =>
  check(
    100,
    games(10, 700),
    style,
    of("\n", " "),
    (games, style, gap) => assertSolves("set-i-mig", style(games.join(gap)), games.map(gameAnswer)),
  ));

Deno.test("every word of up to six cards agrees with the oracle", async () => {
  for (let words = [""], length = 1; length <= 6; length++) {
    words = words.flatMap((word) => [..."1234567SCR"].map((card) => word + card));
    await assertSolves("set-i-mig", lines(words), words.map(gameAnswer));
  }
});

Deno.test("an input may be cut into blocks at any offset", () =>
  check(12, duels(2), race(3), games(4, 12), style, async (duels, race, games, style) => {
    await assertSolvesInAnyBlocks(
      "poker-hands",
      style(duelText(duels)),
      duels.map(([b, w]) => duelAnswer(b, w)),
    );
    await assertSolvesInAnyBlocks("poker-race", style(raceText(race).repeat(2)), [
      ...raceAnswer(race),
      ...raceAnswer(race),
    ]);
    await assertSolvesInAnyBlocks("set-i-mig", style(lines(games)), games.map(gameAnswer));
  }));
