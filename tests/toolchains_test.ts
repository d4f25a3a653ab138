import { assertEquals } from "@std/assert";
import { naipe, ROOT, testWith } from "./support/naipe.ts";

for (const [tool, extension] of [["go", "go"], ["rustc", "rs"], ["dotnet", "cs"], ["ruby", "rb"]]) {
  testWith(`a right program in a .${extension} file is accepted`, [tool], async () => {
    const { out } = await naipe([
      "judge",
      "set-i-mig",
      `${ROOT}/tests/programs/games.${extension}`,
      "--json",
    ]);
    const { verdict, credit, form } = JSON.parse(out);
    assertEquals([verdict, credit, form], ["AC", 100, null]);
  });
}
