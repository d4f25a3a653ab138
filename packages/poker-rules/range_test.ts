import { formatCard } from "@naipe/cards";
import { assertEquals, assertThrows } from "@std/assert";
import { odds, parseRange, SHORT_DECK, UnknownRangeError } from "./mod.ts";

const named = (text) =>
  parseRange(text).map(({ cards, weight }) => `${cards.map(formatCard).join("")}:${weight}`).sort();

Deno.test("each form of a range names its combinations", () => {
  const sizes = {
    "AhKh": 1,
    "QQ": 6,
    "AKs": 4,
    "ako": 12,
    "KA": 16,
    "QQ+": 18,
    "A2s+": 48,
    "T9+": 16,
    "66-22": 30,
    "A2s-A5s": 16,
    "random": 1326,
    "A10s, 1010,": 10,
  };
  for (const [text, size] of Object.entries(sizes)) {
    assertEquals(parseRange(text).length, size, text);
  }
  assertEquals(named("KTo+"), named("KTo,KJo,KQo"));
  assertEquals(named("AKs:0.5, KhAh:2, AcKc:0"), ["AdKd:0.5", "AhKh:2", "AsKs:0.5"]);
});

Deno.test("a mistyped part is an error that names it", () => {
  for (
    const part of [
      "AKx",
      "QQs",
      "A",
      "AhAh",
      "AhKhQh",
      "22-A5s",
      "A2s-K5s",
      "A2s-A5o",
      "QQ:",
      "QQ:-1",
      "QQ++",
      "",
      "QQ AK",
      "Joker",
    ]
  ) {
    assertEquals(
      assertThrows(() => odds([`JJ,${part},TT`, "random"]), UnknownRangeError).text,
      part,
    );
  }
  assertThrows(() => parseRange("22+", SHORT_DECK), UnknownRangeError, "no cards below 6");
});
