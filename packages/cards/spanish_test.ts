import { assertEquals, assertThrows } from "@std/assert";
import { formatSpanishCards, parseSpanishCards, SPANISH_CARDS, UnknownCardError } from "./mod.ts";

Deno.test("Spanish cards read back in either letter case", () => {
  assertEquals(formatSpanishCards(SPANISH_CARDS), "1234567SCR");
  assertEquals(parseSpanishCards("1234567scr"), SPANISH_CARDS);
});

Deno.test("eights, nines and French faces are not in the Spanish deck", () => {
  for (const letter of ["0", "8", "9", "J", " ", "🂡"]) {
    const error = assertThrows(() => parseSpanishCards(`1${letter}`), UnknownCardError);
    assertEquals(error.text, letter);
  }
});
