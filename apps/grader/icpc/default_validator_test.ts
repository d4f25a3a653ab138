import { say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { assertEquals, assertThrows } from "@std/assert";
import { comparisonOf, differenceUnder } from "./default_validator.ts";

const under = (args) => comparisonOf(args.match(/\S+/g) ?? [], (cause) => new UserError(cause));

Deno.test("words are compared as the validator's arguments ask", () => {
  for (
    const [args, expected, got, isRight] of [
      ["", "Yes\n", "YES", true],
      ["", "1 2\n", "\n1\r\n\t2 \n\n", true],
      ["", "", " \n", true],
      ["", "És\n", "és\n", false],
      ["", "1 2\n", "1\u00a02\n", false],
      ["", "1.0\n", "1\n", false],
      ["", "1\n", "1 1\n", false],
      ["", "1 1\n", "1\n", false],
      ["case_sensitive", "Yes\n", "YES\n", false],
      ["space_change_sensitive", "a b\n", "A b\n", true],
      ["space_change_sensitive", "a b\n", "a b", false],
      ["space_change_sensitive", "a b\n", "a  b\n", false],
      ["float_tolerance 1e-6", "0.0314 x\n", "3.14000001e-2 X\n", true],
      ["float_tolerance 1e-6", "1\n", "1.00001\n", false],
      ["float_tolerance 1e-6", "1\n", "nan\n", false],
      ["float_tolerance 1e-6", "0\n", "", false],
      ["float_tolerance 1e-6", "nan\n", "NaN\n", true],
      ["float_tolerance 1e-6", "1e999\n", "2e999\n", false],
      ["float_absolute_tolerance 0.5", "1000\n", "1001\n", false],
      ["float_relative_tolerance 0.5", "-1000\n", "-1001\n", true],
      ["float_relative_tolerance 0.5", "0\n", "0.1\n", false],
      ["float_relative_tolerance 0.5", "10\n", "19\n", false],
      ["float_absolute_tolerance 0", "1\n", "1.0\n", true],
    ]
  ) assertEquals(!differenceUnder(under(args), expected, got), isRight, `${args}: ${got}`);
});

Deno.test("the difference that is told is the one that counts", async () => {
  const difference = differenceUnder(under("float_tolerance 0.1"), "Yes 1\n2\n", "YES 1.01\n3\n");
  assertEquals(await say(difference), 'line 2 has "3" in place of "2"');
});

Deno.test("an argument that cannot be read is an error", () => {
  for (
    const args of ["ignore_case", "float_tolerance", "float_tolerance 0,1", "float_tolerance -1"]
  ) {
    assertThrows(() => under(args), UserError);
  }
});
