import { assertEquals, assertThrows } from "@std/assert";
import {
  card,
  deck,
  displayCard,
  formatCard,
  JOKER,
  parseCard,
  parseCards,
  rankName,
  rankOf,
  suitOf,
  UnknownCardError,
} from "./mod.ts";

Deno.test("every card reads back from each way that it is written", () => {
  for (const each of deck()) {
    assertEquals(card(rankOf(each), suitOf(each)), each);
    const typed = formatCard(each);
    const shown = displayCard(each);
    for (const text of [typed, typed.toUpperCase(), typed.toLowerCase(), shown, `${shown}\ufe0f`]) {
      assertEquals(parseCard(text), each, text);
    }
  }
});

Deno.test("a card is a rank and a suit", () => {
  assertEquals([rankOf(parseCard("10s")), suitOf(parseCard("10s"))], [10, 3]);
  assertEquals(["2♣", "2♦", "2♥", "2♠"].map(parseCard), ["2c", "2d", "2h", "2s"].map(parseCard));
  assertEquals([2, 10, 11, 12, 13, 14].map(rankName).join(" "), "2 10 Jack Queen King Ace");
});

Deno.test("nothing else is taken for a card", () => {
  for (
    const text of ["", "Xx", "0r", "1s", "0s", "11s", "A", "10", "5X", "Ahh", "hA", "Aſ", " Ah"]
  ) {
    const error = assertThrows(() => parseCard(text), UnknownCardError);
    assertEquals(error.text, text);
  }
  assertThrows(
    () => parseCard("5X"),
    Error,
    'cannot read card "5X": the suit must be C, D, H or S',
  );
});

Deno.test("lists of cards need no separators", () => {
  const cards = ["Ah", "Ts", "2c"].map(parseCard);
  for (const text of ["Ah10s2c", "AH TS 2C", " A♥,10♠,\t2♣ "]) {
    assertEquals(parseCards(text), cards);
  }
  assertEquals(parseCards("joker AhJOKER"), [JOKER, parseCard("Ah"), JOKER]);
  assertEquals(parseCards(" "), []);
  for (const text of ["Ah K", "A h", "AhXx", "Ah1"]) {
    assertThrows(() => parseCards(text), UnknownCardError);
  }
});
