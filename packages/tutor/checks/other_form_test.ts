import { assertEquals } from "@std/assert";
import { reportOnStarts } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

Deno.test("another form is the first finding, with the verdict and the example of the program as it is", async () => {
  const fromFile = ({ file }) => withSlips("set-i-mig", "tie-to-anna")(file.text);
  const { verdict, ids, findings, failure, crossed, review } = await reportOnStarts(
    "set-i-mig",
    fromFile,
  );
  assertEquals([verdict, ids, review], ["EE", ["reads-file", "tie-to-anna"], ""]);
  assertEquals(findings[0].example.input, failure.input);
  assertEquals(crossed, ["ties", "form", "suite"]);
});
