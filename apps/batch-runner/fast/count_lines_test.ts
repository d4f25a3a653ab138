import { pick, seededRandom } from "@naipe/cards";
import { assertEquals } from "@std/assert";
import { countLines } from "./count_lines.ts";

Deno.test("line feeds are counted as a plain loop counts them", () => {
  const random = seededRandom(1);
  for (let size = 0; size < 300; size++) {
    const bytes = Uint8Array.from({ length: size }, () => pick([10, 11, 0, 138, 9, 255], random));
    const from = random(size + 1);
    assertEquals(
      countLines(new DataView(bytes.buffer), from, size),
      bytes.slice(from).filter((byte) => byte === 10).length,
    );
  }
});
