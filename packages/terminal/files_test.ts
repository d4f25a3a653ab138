import { UserError } from "@naipe/language/user_error";
import { assertEquals, assertThrows } from "@std/assert";
import { writeNewFiles } from "./files.ts";

Deno.test("when one file cannot be written, none is left, nor the folders made for them", () => {
  const root = Deno.makeTempDirSync();
  const files = new Map([[`${root}/new/a`, "a"], [`${root}/new/deep/b`, "b"], [
    `${root}/new/a/c`,
    "c",
  ]]);
  assertThrows(() => writeNewFiles(files), UserError);
  assertEquals([...Deno.readDirSync(root)], []);
  Deno.removeSync(root);
});
