import { assert, assertEquals } from "@std/assert";
import { asProgram, reportOnBuilt } from "../../../tests/support/fakes.ts";
import { examIn, exerciseFile, playing } from "../../../tests/support/house_rules.ts";

Deno.test("a program that plays the original rules is crossed only where this exercise differs", async () => {
  const exam = await examIn(
    exerciseFile("set-i-mig", { faceCard: 1, limit: 9.5, annaStandsOn: 8 }),
  );
  const { ids, marks, crossed } = await reportOnBuilt(exam, {
    program: asProgram(playing("set-i-mig", {})),
  });
  assertEquals(ids, ["original-rules"]);
  assert(marks.find(({ id }) => id === "faces").shown !== "right");
  assert(crossed.includes("anna-stands"));
  assertEquals(crossed.filter((id) => id === "numbers" || id === "form"), []);
});
