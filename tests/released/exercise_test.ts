// Exercise files of format 1. Between them, those in stored-2/exercises have every key, and a weight
// for every group of tests. Each NAME.out is what the first release to read them answered to NAME.in.

import { assertEquals, assertStringIncludes } from "@std/assert";
import { naipe } from "../support/naipe.ts";

const STORED = `${import.meta.dirname}/stored-2/exercises`;
const TITLES = {
  games: "Nine and a half",
  seen: "Cards on the table",
  race: "A short race",
  duels: "Winners only",
  uva: "No straights",
};

Deno.test("an exercise file of format 1 keeps its answers", async () => {
  for (const name of Object.keys(TITLES)) {
    const solved = await naipe(["solve", `${STORED}/${name}.yml`, `${STORED}/${name}.in`]);
    const answers = Deno.readTextFileSync(`${STORED}/${name}.out`);
    assertEquals(solved, { code: 0, out: answers, err: "" }, name);
  }
});

Deno.test("an exercise file of format 1 has a statement, under its title", async () => {
  for (const [name, title] of Object.entries(TITLES)) {
    const { code, out, err } = await naipe(["statement", `${STORED}/${name}.yml`]);
    assertEquals(code, 0, err);
    assertStringIncludes(out, `# ${title}\n`);
  }
});
