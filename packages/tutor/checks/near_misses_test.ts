import { assertEquals, assertMatch } from "@std/assert";
import { reportOnTests } from "../../../tests/support/fakes.ts";

const right = (input) => `màxim ${input}`;
const PAIRS = ["1\n", "2\n", "3\n", "4\n"].map((input) => [input, right(input)]);

Deno.test("a prompt, an extra line and a misspelling are told, with the credit that they cost", async () => {
  for (
    const [program, ids, without] of [
      [(input) => `Number: Again: ${right(input)}`, ["prompt"], 100],
      [(input) => `Type a number ${right(input)}`, ["prompt"], 100],
      [(input) => `n = ${input}${right(input)}Bye\n`, ["extra-lines"], 100],
      [(input) => `Màxim ${input}`, ["case-or-accents"], 100],
      [(input) => `Hi\nN? maxim ${input}`, ["prompt", "extra-lines", "case-or-accents"], 100],
      [(input) => `N: ${right(input.replace("4", "5"))}`, ["prompt"], 75],
    ]
  ) {
    const report = await reportOnTests(PAIRS, program);
    assertEquals([report.ids, report.credit], [ids, 0]);
    assertMatch(report.review, new RegExp(`would be ${without}%`));
  }
});

Deno.test("a wrong answer that holds the right one is no near miss", async () => {
  const pairs = [["2\n", "prime\n"], ["4\n", "not prime\n"], ["5\n", "prime\n"], ["6\n", "1\n"]];
  const wrong = { "2\n": "not prime\n", "4\n": "prime\n", "5\n": "not prime\n", "6\n": "-1\n" };
  for (const program of [(input) => wrong[input], () => "prime\nnot prime\n1\n"]) {
    const { ids, review } = await reportOnTests(pairs, program);
    assertEquals([ids.filter((id) => id !== "same-output"), review], [[], ""]);
  }
});
