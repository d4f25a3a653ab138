import { assertSays, reportOnTests, stopped } from "../../../tests/support/fakes.ts";

Deno.test("each way to stop is told with its first test", async () => {
  const { said } = await reportOnTests(
    ["1\n", "2\n", "3\n", "4\n"].map((text) => [text, text]),
    (input) => {
      if (input === "1\n") return input;
      throw stopped(input === "3\n" ? "time" : "crash");
    },
  );
  assertSays(said, [/crashes on test "t2"/, /in time on test "t3"/], "stops");
});
