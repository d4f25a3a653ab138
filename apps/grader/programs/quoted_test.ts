import { assertEquals } from "@std/assert";
import { quotedIn, withQuoted } from "./quoted.ts";

Deno.test("comments, escapes and control characters give no texts, and hide none", () => {
  const source =
    `f("a#", 'b"'); // "c"\n/* 'd' */ # it's "e"\ng("f\\"", "\x1b[2J", "\0", "", "h//")`;
  assertEquals(quotedIn(source), ["a#", 'b"', "h//"]);
  assertEquals(
    withQuoted(source, (text) => text === "a#" ? undefined : "X"),
    source.replace(`'b"'`, "X").replace('"h//"', "X"),
  );
});
