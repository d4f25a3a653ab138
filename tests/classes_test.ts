// Who is in a class, and who may write its results. No program is run.

import { SavedProgress } from "@naipe/grader/classes/progress_folder";
import { readClass } from "@naipe/grader/classes/roster";
import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { unpack } from "../apps/grader/classes/unpack.ts";
import { zipped } from "./support/made_up_class.ts";
import { folderWith, naipe } from "./support/naipe.ts";

const PROGRAM = "print(input())";
const programs = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, PROGRAM]));
const moodle = (name, id) => `${name}_${id}_assignsubmission_file`;

/** The students and then the warnings, or the refusal, must match both for a folder and for its zip. */
async function assertRead(files, wanted) {
  using folder = folderWith(files);
  using other = folderWith({ "class.zip": await zipped(files) });
  for (const path of [folder.path, `${other.path}/class.zip`]) {
    const outcome = await readClass(path).then(
      async ({ students, doubts }) =>
        [students.map(({ name }) => name).join(), ...await Promise.all(doubts.map((d) => say(d)))]
          .join(" | "),
      ({ fact }) => say(fact),
    );
    assertMatch(outcome, wanted, `${Object.keys(files).join(" ")}: ${outcome}`);
  }
}

Deno.test("a list beside the class's folder is named, and hides no student", async () => {
  await assertRead(
    programs("entregues/ana/main.py entregues/pau/joc.py list.txt"),
    /^ana,pau \| .*entregues.* no row for list\.txt$/,
  );
  await assertRead(
    programs(`dl/${moodle("Ana", 1)}/a.py dl/${moodle("Pau", 2)}/a.py notes.xlsx`),
    /^Ana,Pau \| .*notes\.xlsx$/,
  );
  await assertRead(programs("ana/joc.py ana/report.pdf pau.txt"), /^ana,pau$/);
});

Deno.test("a folder that may hold several students stops the run with a question", async () => {
  for (
    const paths of [
      "ana.py late/pau.py late/eva.py",
      "ana.py late/pau.py",
      "ana.py dimarts/pau.py dimarts/eva.zip",
      "ana/main.py late/pau.py late/eva.py",
      "ana/main.py dimarts/pau/main.py dimarts/eva/joc.py",
      "A/ana.py A/joan.py B/pau.py B/eva.py",
      "2026/ana/main.py 2026/pau/main.py statement.pdf",
      "2026/ana.py 2026/pau.py list.txt",
      "2026/a/ana/main.py 2026/a/pau/main.py list.txt",
      `${moodle("Ana", 1)}/a.py mail/pau.py mail/eva.py`,
    ]
  ) {
    await assertRead(
      programs(paths),
      /one student, or a folder of students\? It holds .*(pau|ana)/,
    );
  }
  const [ana, pau] = [`${moodle("Ana", 1)}/a.py`, `${moodle("Pau", 2)}/a.py`];
  await assertRead(programs(`${ana} more/${pau}`), /inside more/);
  await assertRead({ "dl.zip": await zipped(programs(`${ana} ${pau}`)) }, /inside dl\.zip/);
});

Deno.test("where one student is likelier, it is graded as one, with a warning", async () => {
  const doubt = /^ana,pau \| pau.* is graded as one student, but holds one\.py and two\.py/;
  await assertRead(programs("ana/main.py pau/one.py pau/two.py"), doubt);
  await assertRead(
    { "ana.py": PROGRAM, "pau.zip": await zipped(programs("one.py two.py")) },
    doubt,
  );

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

Deno.test("a student's own files and folders are one student", async () => {
  for (
    const own of [
      programs("pau/joc.py pau/main.py pau/tempCodeRunnerFile.py"),
      programs("pau/deck.py pau/deck(1).py pau/deck2.py"),
      programs("pau/v1/main.py pau/v2/main.py pau/tests/a.py"),
      programs("pau/src/a.py pau/env/bin/activate_this.py"),
      programs("pau/pràctica1.py pau/solució.py"),
      { "pau/dealer.py": `import deck\n${PROGRAM}`, "pau/deck.py": PROGRAM },
      { "pau/dealer.c": "int main() {}", "pau/deck.c": "int top;", "pau/deck.h": "" },
    ]
  ) await assertRead({ "ana.py": PROGRAM, ...own }, /^ana,pau$/);
  await assertRead(programs("ana/one.py ana/two.py pau/one.py pau/two.py"), /^ana,pau$/);
  await assertRead(programs("pau/main.py pau/deck.py"), /^pau$/);
  await assertRead(programs("pau/lib/a.py pau/tests/b.py"), /^pau$/);
});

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

Deno.test("one run at a time writes to a folder, and one that stops lets the next go on", async () => {
  // A run that was killed as it started leaves this.
  using out = folderWith({ "unfinished/.lock": "" });
  const open = (marking) => SavedProgress.open(out.path, "command", marking);
  {
    using first = await open(1);
    first.keep(0, "a report");
    for (const marking of [1, 2]) {
      assertMatch(await say((await assertRejects(() => open(marking))).fact), /another naipe/);
    }
  }
  using next = await open(1);
  assertEquals(next.get(0), "a report");
  next.finish();
  assertEquals([...Deno.readDirSync(out.path)], []);
});
