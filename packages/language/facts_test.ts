import { assertEquals } from "@std/assert";
import { joined, laidOut, LANGUAGES, phrasebook, say, stacked } from "./facts.ts";
import { CATALAN, ENGLISH, SPANISH } from "./grammar.ts";
import { indent } from "./text.ts";

const facts = phrasebook(Object.fromEntries(LANGUAGES.map((language) => [
  language,
  () =>
    Promise.resolve({
      phrases: { name: language, list: (items, count) => `${items.join("+")}=${count}` },
    }),
])));

Deno.test("facts within facts, lists and templates are worded in the same language", async () => {
  const words = stacked([
    joined`${facts.list([facts.name(), "x"], 2)}\\n`,
    laidOut(indent, facts.name()),
  ]);
  assertEquals(await say(words, "ca"), "ca+x=2\\n\n  ca");
  assertEquals(await say(words), "en+x=2\\n\n  en");
});

Deno.test("each language has its own numbers, plurals and lists", () => {
  const spoken = (
    { counted, all },
    noun,
  ) => [...[1, 0, 25000, 1e6].map((count) => counted(count, noun)), all(["Anna", "Pau", "Ivet"])];
  assertEquals(spoken(ENGLISH, "error"), [
    "1 error",
    "0 errors",
    "25,000 errors",
    "1,000,000 errors",
    "Anna, Pau and Ivet",
  ]);
  assertEquals(spoken(SPANISH, "fallo"), [
    "1 fallo",
    "0 fallos",
    "25.000 fallos",
    "1.000.000 de fallos",
    "Anna, Pau e Ivet",
  ]);
  assertEquals(spoken(CATALAN, "error"), [
    "1 error",
    "0 errors",
    "25.000 errors",
    "1.000.000 d'errors",
    "Anna, Pau i Ivet",
  ]);
});
