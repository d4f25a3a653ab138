import { assertEquals } from "@std/assert";
import { LineReader } from "./line_reader.ts";
import { memorySource } from "./source.ts";

Deno.test("lines are the same however the source is cut, and lose only their ends", () => {
  const bytes = new TextEncoder().encode("añ\r\n\n b \x1a\nlast\x1a");
  for (let size = 1; size <= bytes.length; size++) {
    const { read } = memorySource("a", bytes);
    const reader = new LineReader({ name: "a", read: (buffer) => read(buffer.subarray(0, size)) });
    assertEquals(Array.from(reader.lines(), ({ number, text }) => `${number}:${text}`), [
      "1:añ",
      "2:",
      "3: b \x1a",
      "4:last",
    ]);
  }
});
