// Who is in a class. No program is run.

import { readClass } from "@naipe/grader/classes/roster";
import { say } from "@naipe/language/facts";
import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { filesIn } from "../apps/grader/classes/entries.ts";
import { unpack } from "../apps/grader/classes/unpack.ts";
import { zipped } from "./support/made_up_class.ts";
import { folderWith, naipe } from "./support/naipe.ts";

const PROGRAM = "print(input())";
const programs = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, PROGRAM]));
const moodle = (name, id) => `${name}_${id}_assignsubmission_file`;

/** The students and the files that get no row, or else the question. */
function outcomeOf(path, each) {
  return readClass(path, each).then(
    ({ students, leftOut }) => [students.map(({ name }) => name).join(), ...leftOut].join(" | "),
    ({ fact }) => say(fact),
  );
}

/** It must be the same for a folder and for its zip. */
async function assertRead(files, wanted, each) {
  using folder = folderWith(files);
  using other = folderWith({ "class.zip": await zipped(files) });
  for (const path of [folder.path, `${other.path}/class.zip`]) {
    const outcome = await outcomeOf(path, each);
    assertMatch(outcome, wanted, `${Object.keys(files).join(" ")}: ${outcome}`);
  }
}

Deno.test("a list beside the class's folder is named, and hides no student", async () => {
  await assertRead(
    programs("entregues/ana/main.py entregues/pau/joc.py list.txt"),
    /^ana,pau \| list\.txt$/,
  );
  await assertRead(
    programs(`dl/${moodle("Ana", 1)}/a.py dl/${moodle("Pau", 2)}/a.py notes.xlsx`),
    /^Ana,Pau \| notes\.xlsx$/,
  );
  await assertRead(programs("2026/a/ana.py 2026/a/pau.py list.txt"), /^ana,pau \| list\.txt$/);
  await assertRead(programs("ana/joc.py ana/report.pdf pau.txt"), /^ana,pau$/);

  using folder = folderWith({
    "class/all/ana/a.pdf": "",
    "class/all/pau/a.pdf": "",
    "class/a.txt": "",
  });
  const { code, err } = await naipe(
    ["grade", "set-i-mig", `${folder.path}/class`, "--out", `${folder.path}/out`, "--no-sandbox"],
  );
  assertEquals([code, /warning: .*a\.txt/.test(err)], [0, true], err);
});

Deno.test("groups of students stop the run with both readings, and --each answers", async () => {
  const paths = ["grupA", "grupB"].flatMap((group) =>
    [1, 2, 3, 4, 5].map((number) => `${group}/alumne${number}.py`)
  );
  const files = programs(paths.join(" "));
  await assertRead(
    files,
    /grupA holds 5 programs.*grupB holds 5.*--each folder.*2 students.*--each file.*10 students/s,
  );
  await assertRead(files, new RegExp(`^${paths}$`), "file");
  await assertRead(files, /^grupA,grupB$/, "folder");
  await assertRead(
    programs("a/ana.py a/ana.pdf pau.py"),
    /^a\/ana.py,pau.py \| a\/ana.pdf$/,
    "file",
  );
});

Deno.test("any other class that has two readings stops the run too", async () => {
  for (
    const files of [
      programs("ana.py dimarts/pau.py"),
      programs("ana/main.py pau/one.py pau/two.py"),
      programs("ana/main.py dimarts/pau/main.py dimarts/eva/main.py"),
      programs(`${moodle("Ana", 1)}/a.py mail/pau.py`),
      { "ana.py": PROGRAM, "late.zip": await zipped(programs("pau.py eva.py")) },
      { "ana/a.py": PROGRAM, ...programs("late/pau.py late/eva.py"), "late/broken.zip": "PK" },
    ]
  ) await assertRead(files, /cannot tell who the students are.\n {2}(dimarts|pau|mail|late)/);

  const download = programs(`${moodle("Ana", 1)}/a.py ${moodle("Pau", 2)}/a.py`);
  await assertRead({ "dl.zip": await zipped(download) }, /inside dl\.zip/, "folder");
});

Deno.test("a folder with one program is one student, whatever else it holds", async () => {
  for (
    const own of [
      programs("pau/joc.py pau/tempCodeRunnerFile.py pau/tests/a.py"),
      programs("pau/src/a.py pau/env/bin/activate_this.py"),
      { "pau/dealer.py": `import deck\n${PROGRAM}`, "pau/deck.py": PROGRAM },
      { "pau/dealer.c": "int main() {}", "pau/deck.c": "int top;", "pau/deck.h": "" },
    ]
  ) {
    await assertRead({ "ana/main.py": PROGRAM, ...own }, /^ana,pau$/);
    await assertRead(own, /^pau$/);
  }
});

Deno.test("a second copy is the same student's, who is listed for review", async () => {
  for (const paths of ["pau.py|pau (1).py|ana.py", "pau/a.py|pau (1)/a.py|ana/a.py"]) {
    using folder = folderWith(Object.fromEntries(paths.split("|").map((path) => [path, PROGRAM])));
    const [ana, pau, other] = (await readClass(folder.path)).students;
    assertEquals([ana.doubt, pau.name, other], [undefined, "pau", undefined]);
    assertMatch(await say(pau.doubt), /pau \(1\).* one student/);
  }
});

/** Each way to hand in a program whose text is `code`, at a path that ends in the student's name. */
const HAND_INS = [
  (path, code) => ({ [`${path}.py`]: code }),
  (path, code) => ({ [`${path}.py`]: code, [`${path}.pdf`]: "" }),
  (path, code) => ({ [`${path}/main.py`]: code }),
  (path, code) => ({ [`${path}/src/joc.py`]: `import deck\n${code}`, [`${path}/src/deck.py`]: "" }),
  (path, code) => ({ [`${path}/v1.py`]: code, [`${path}/v2.py`]: code }),
  async (path, code) => ({ [`${path}.zip`]: await zipped({ "main.py": code }) }),
];
const NAMES = ["ana", "pau", "alumne1", "alumne2", "main", "joc", "late", "v2", "src", "Eva Puig"];

Deno.test("in a random class, each student gets exactly one row, or naipe asks", async () => {
  const student = fc.record({
    group: fc.constantFrom("", "", "", "", "grupA/", "grupB/", "dimarts/tard/"),
    name: fc.constantFrom(...NAMES),
    handIn: fc.option(fc.constantFrom(...HAND_INS), { freq: 2 }),
  });
  const classes = fc.record({
    wrapper: fc.constantFrom("", "entregues/", "2026/P1/"),
    usual: fc.constantFrom(...HAND_INS),
    students: fc.uniqueArray(student, {
      minLength: 2,
      maxLength: 6,
      selector: ({ group, name }) => group + name,
    }),
  });
  let decided = 0;
  await fc.assert(
    fc.asyncProperty(classes, async ({ wrapper, usual, students }) => {
      const files = {};
      for (const [i, { group, name, handIn }] of students.entries()) {
        const code = `${PROGRAM} # student ${i}`;
        Object.assign(files, await (handIn ?? usual)(wrapper + group + name, code));
      }
      using folder = folderWith(files);
      const roster = await readClass(folder.path).catch(async ({ fact }) =>
        assertMatch(await say(fact), /--each folder.*--each file/s)
      );
      if (!roster) return;
      decided++;
      const owners = [];
      for (const { items } of roster.students) owners.push(await authorsOf(items));
      assertEquals(owners.sort(), students.map((_, i) => `${i}`), Object.keys(files).join());
    }),
    { seed: 1, numRuns: 300 },
  );
  assert(decided > 50, `only ${decided} classes were decided`);
});

/** The numbers of the students whose code is among these items. */
async function authorsOf(items) {
  const authors = new Set();
  for (const { read } of await filesIn(items)) {
    const author = /# student (\d+)/.exec(new TextDecoder().decode(await read()));
    if (author) authors.add(author[1]);
  }
  return [...authors].join();
}

Deno.test("every name from Moodle is a student, and what systems leave beside it is not", async () => {
  const [net, ana] = [moodle(".NET", 1), moodle("Ana", 2)];
  for (
    const paths of [
      `${net}/a.py ${ana}/a.py ${net}/.hidden.py .git/a.py __MACOSX/${net}/._a.py`,
      `dl/${net}/a.py dl/${ana}/a.py dl/._${ana}`,
      `${net}_a.py ._${net}_a.py ${ana}_a.py .${ana}_a.py.swp`,
      `${net}_a.py ${moodle("Ana", 1)}_a.py~`,
    ]
  ) await assertRead(programs(paths), /^\.NET,Ana$/);
  using folder = folderWith(programs(`${net}/a.py`));
  const { students: [{ items }] } = await readClass(folder.path);
  assertEquals(items.filter(({ read }) => read).map(({ path }) => path), [["a.py"]]);
});

Deno.test("a name with an accent is written as the sources spell it", async () => {
  for (const form of ["NFC", "NFD"]) {
    const header = "capçaleres/mà.h".normalize(form);
    const files = { "main.c": `#include "${header}"`, [header.normalize("NFD")]: "right" };
    for (
      const [zip, at] of [[files, "ana.zip"], [{ "a.zip": await zipped(files) }, "ana.zip/a.zip"]]
    ) {
      using handed = folderWith({ "class.zip": await zipped({ "ana.zip": await zipped(zip) }) });
      using folder = folderWith();
      await unpack((await readClass(`${handed.path}/class.zip`)).students[0].items, folder.path);
      assertEquals(Deno.readTextFileSync(`${folder.path}/${at}/${header}`), "right");
    }
  }
});
