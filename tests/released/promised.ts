import { assertEquals } from "@std/assert";
import { naipe } from "../support/naipe.ts";

/** `found` has every field of `promised`, with its value, or of its type if that is a constructor. */
export function assertHas(found, promised, path = "") {
  if (typeof promised === "function") return assertEquals(found?.constructor, promised, path);
  if (promised === null || typeof promised !== "object") return assertEquals(found, promised, path);
  if (Array.isArray(promised)) assertEquals(found.length, promised.length, path);
  for (const key in promised) assertHas(found[key], promised[key], `${path}.${key}`);
}

export async function assertJson(args, stdin, code, promised) {
  const result = await naipe([...args, "--json"], stdin);
  assertEquals(result.code, code, result.err);
  assertHas(JSON.parse(result.out), promised);
}
