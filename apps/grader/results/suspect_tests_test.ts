import { assertEquals } from "@std/assert";
import { suspectTests } from "./suspect_tests.ts";

/** Each program is a word with a letter for each test: a dot if it passes, or else what it prints. */
function suspectsIn(programs) {
  const reports = programs.split(" ").map((program) => ({
    program,
    tests: {
      passed: program.split(".").length - 1,
      failures: [...program].flatMap((fault, name) => fault === "." ? [] : { name, fault }),
    },
  }));
  return suspectTests(reports).map(({ name, reports }) =>
    `${name}: ${reports.map(({ program }) => program).join(" ")}`
  );
}

Deno.test("a test is suspect if the best programs all fail it alike", () => {
  assertEquals(suspectsIn("...a ...a .b.a ..cb aaaa"), ["3: ...a ...a .b.a"]);
  assertEquals(suspectsIn("...a .b.a"), ["3: ...a .b.a"]);
  assertEquals(suspectsIn("...a ...a xxx."), ["3: ...a ...a"]);
  assertEquals(suspectsIn("a..b a..b"), ["0: a..b a..b", "3: a..b a..b"]);
});

Deno.test("it is not if one of them passes it or fails it otherwise, or if none is nearly right", () => {
  for (const programs of ["...a ...a ....", "...a ...a ...b", "...a", ".aaa .aaa", "aaaa aaaa"]) {
    assertEquals(suspectsIn(programs), [], programs);
  }
});
