import { assertEquals } from "@std/assert";
import { processOutput } from "./streams.ts";

Deno.test("a write that falls short is taken up where it stopped", () => {
  const written = [];
  const writeSync = (bytes) => (written.push(...bytes.subarray(0, 3)), Math.min(3, bytes.length));
  processOutput({ isTerminal: () => false, writeSync }).write("0 1\n1 0\n");
  assertEquals(String.fromCharCode(...written), "0 1\n1 0\n");
});
