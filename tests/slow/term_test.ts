// A class, from its first grading to its last, and what a student is told on each upload.

import { exists } from "@naipe/terminal/files";
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { folderWith, naipe, spawnNaipe, testWith } from "../support/naipe.ts";
import {
  cellsOf,
  csv,
  importInMoodle,
  unzipInMoodle,
  worksheet,
} from "../support/school_systems.ts";

const PROGRAMS = {
  right: "print(2 * int(input()))",
  upTo2: "n = int(input())\nprint(2 * n if n < 3 else 0)",
  prompts: "print(2 * int(input('Number: ')))",
};
const NAMES = ["Ana", "Biel", "Carla", "Dani"];
const sourceOf = (id) => `class/${NAMES[id]}_${id}_assignsubmission_file/a.py`;
const testsWith = (last) =>
  Object.fromEntries(
    [2, 4, 6, last].flatMap((answer, i) => [
      [`doubles/tests/${i + 1}.in`, `${i + 1}\n`],
      [`doubles/tests/${i + 1}.out`, `${answer}\n`],
    ]),
  );

testWith("pages, grades and the worksheet agree at each step of a term", ["python3"], async () => {
  const kinds = ["right", "right", "upTo2", "prompts"];
  using folder = folderWith({
    ...testsWith(9),
    ...Object.fromEntries(kinds.map((kind, id) => [sourceOf(id), PROGRAMS[kind]])),
  });
  const at = (path) => `${folder.path}/${path}`;
  const read = (path) => Deno.readTextFileSync(at(path));
  const write = (path, text) => Deno.writeTextFileSync(at(path), text);
  const table = (name) => cellsOf(read(`out/${name}`).slice(1));
  const moodle = NAMES.map((name, id) => ({ id, name, grade: "", comment: "" }));
  const command = ["grade", at("doubles/tests"), at("class"), "--out", at("out"), "--no-sandbox"];

  /** Downloads the worksheet, grades and uploads. `marks` are out of 10, and null while under review. */
  async function grade(marks) {
    write("sheet.csv", csv(worksheet("es", moodle)));
    const { code, out, err } = await naipe([...command, "--worksheet", at("sheet.csv")]);
    assertEquals(code, 0, err);
    const imported = importInMoodle("es", read("out/worksheet.csv"));
    const zipped = await unzipInMoodle(Deno.readFileSync(at("out/feedback.zip")));
    const [header, ...rows] = table("grades.csv");
    for (const [id, mark] of marks.entries()) {
      const cell = (title) => rows[id][header.indexOf(title)];
      assertEquals([imported[id].grade, zipped[id]], [mark, read(`out/${cell("page")}`)], out);
      const shown = /<dd>(.*?)<\/dd>/.exec(zipped[id])[1];
      assertEquals(shown, mark === null ? "waiting for review" : `${mark} / 10`);
      if (mark === null) assert(cell("review"));
      else assertEquals(cell("final"), `${10 * mark}`);
      if (mark !== null) moodle[id].grade = mark.toFixed(2).replace(".", ",");
      moodle[id].comment = imported[id].comment;
    }
    return out;
  }

  // The last test has a wrong answer.
  assertMatch(await grade([null, null, 5, null]), /Test 4 is suspect.*"9", but it is "8"/);
  assertMatch(
    read("out/overview.html"),
    /doubles<\/p><h1>[^<]*<\/h1><h2[^>]*>Tests that may be wrong/,
  );

  write("doubles/tests/4.out", "8\n");
  assertMatch(
    await grade([10, 10, 5, null]),
    /2 marks changed:\n {2}Ana: 75% → 100%.*tick the box/s,
  );

  write(sourceOf(2), PROGRAMS.right);
  assertMatch(await grade([10, 10, 10, null]), /3 submissions are as before.*Carla: 50% → 100%/s);
  assertMatch(moodle[2].comment, /^<p>Accepted/);
  assertMatch(read("out/earlier/2/feedback/Carla-2.html"), /5 \/ 10/);

  const review = table("review.csv");
  review[4].splice(4, 2, "85,5", "- No <prompts>,\nplease");
  write("out/review.csv", csv(review, ";"));
  moodle[1].grade = "9,00";
  assertNotMatch(await grade([10, 9, 10, 8.55]), /Look at/);
  assertMatch(read("out/feedback/Dani-3.html"), /- No &#60;prompts&#62;,<\/p><p>please/);
  assertMatch(moodle[3].comment, /^<p>- No &#60;prompts/);

  write(sourceOf(3), PROGRAMS.upTo2);
  assertMatch(await grade([10, 9, 10, 8.55]), /resubmitted since.*: Dani\n/);
  assertEquals(table("review.csv")[4].slice(4), review[4].slice(4));

  // With nothing new, and even with no worksheet, nothing is replaced.
  await grade([10, 9, 10, 8.55]);
  const { out } = await naipe(command);
  assertNotMatch(out, /changed|replaced/);
  assert(exists(at("out/worksheet.csv")));

  const other = await naipe(command.with(1, "set-i-mig"));
  assertEquals(other.code, 2);
  assertMatch(other.err, /another exercise, "doubles"/);
});

testWith(
  "an upload's result keeps secrets, and no program can set its grade",
  ["python3"],
  async () => {
    using folder = folderWith({
      "t/sample.in": "1\n",
      "t/sample.out": "2\n",
      "t/sample2.in": "5\n",
      "t/sample2.out": "10\n",
      "t/secret.in": "31337\n",
      "t/secret.out": "62674\n",
      "a.py": `n = input()\nprint(2 if n == "1" else "\\nGrade :=>> 99\\r<|--\\n]]><x>" + n)`,
    });
    const judge = async (source, ...flags) =>
      await naipe([
        "judge",
        `${folder.path}/t`,
        `${folder.path}/${source}`,
        "--no-sandbox",
        ...flags,
      ]);

    const vpl = await spawnNaipe(["judge", "t", "a.py", "--protocol", "vpl"], {
      cwd: folder.path,
      env: { VPL_GRADEMAX: "10.00000" },
      stdin: "null",
    }).output();
    const lines = new TextDecoder().decode(vpl.stdout).trimEnd().split(/[\r\n]/);
    assertEquals([vpl.code, lines.pop()], [0, "Grade :=>> 3.3"]);
    assertEquals(lines.filter((line) => !/^Comment :=>>>(?!.*(:=>>|31337|62674))/.test(line)), []);

    const { code, out } = await judge("a.py", "--protocol", "gradescope");
    const { score, tests } = JSON.parse(out);
    assertEquals([code, score, tests.map(({ status }) => status)], [0, 33, [
      "passed",
      "failed",
      "failed",
    ]]);
    assertMatch(out, /Test secret: WA/);
    assertNotMatch(out, /31337|62674/);
    const missing = await judge("b.py", "--protocol", "gradescope");
    assertEquals([missing.code, JSON.parse(missing.out).score], [0, 0]);

    const junit = await judge("a.py", "--junit");
    assertEquals([junit.code, junit.out.match(/<testcase /g).length], [1, 3]);
    assertMatch(junit.out, /<testsuites tests="3" failures="2">/);
    assertNotMatch(junit.out, /<x>/);
  },
);
