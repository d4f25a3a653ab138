// From a school's download to the two files that it takes back. The programs are plain functions.

import { readClass } from "@naipe/grader/classes/roster";
import { ResultsFolder } from "@naipe/grader/results/folder";
import { updateResults } from "@naipe/grader/results/update";
import { readSheet } from "@naipe/grader/schools/read_sheet";
import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { unpack } from "../apps/grader/classes/unpack.ts";
import { reportOn } from "./support/fakes.ts";
import { zipped } from "./support/made_up_class.ts";
import { folderWith, naipe } from "./support/naipe.ts";
import {
  cellsOf,
  csv,
  importInCanvas,
  importInMoodle,
  MOODLE,
  unzipInCanvas,
  unzipInMoodle,
  worksheet,
} from "./support/school_systems.ts";
import { withSlips } from "./support/slips.ts";

/** A submission's text names its report. Their credits are 100, 86, 93 and an unsure 0. */
const REPORTS = {
  right: await reportOn("set-i-mig", withSlips("set-i-mig")),
  ties: await reportOn("set-i-mig", withSlips("set-i-mig", "tie-to-anna")),
  markup: await reportOn("set-i-mig", (input) => `=<b>&\n${withSlips("set-i-mig")(input)}`),
  silent: await reportOn("set-i-mig", () => ""),
};

async function classOf(files) {
  using folder = folderWith({ "class.zip": await zipped(files) });
  return (await readClass(`${folder.path}/class.zip`)).students;
}

async function takenBack(files, sheet, assignment) {
  const students = await classOf(files);
  using folder = folderWith({ "sheet.csv": sheet });
  const read = readSheet(`${folder.path}/sheet.csv`, students, assignment);
  const graded = await Promise.all(students.map(async (student) => {
    const kind = new TextDecoder().decode(await student.items[0].read());
    return { student, submission: kind, report: { ...REPORTS[kind], program: student.name } };
  }));
  using out = await ResultsFolder.open(`${folder.path}/out`, { name: "" }, []);
  const { notes } = await updateResults(out, graded, { sheet: read, title: "" });
  return {
    worksheet: Deno.readTextFileSync(`${out.path}/worksheet.csv`),
    zip: Deno.readFileSync(`${out.path}/feedback.zip`),
    // The last says how to upload.
    told: (await Promise.all(notes.slice(0, -1).map((note) => say(note)))).join("\n"),
  };
}

const sent = (prefix) => `${prefix}_assignsubmission_file/joc.py`;
const nameOn = (page) => /<h1>(.*)<\/h1>/.exec(page)[1];
const mapped = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
const gradesOf = (imported) => mapped(imported, ({ grade }) => grade);

const DOWNLOAD = {
  [sent("Ana Puig_11")]: "ties",
  [sent("Ana Puig_12")]: "right",
  [sent("Núria dOlot_13")]: "markup",
  [sent("=Pau_7_x;_14")]: "silent",
  [sent("Eva_15")]: "right",
  [sent("Joan_16")]: "right",
  [sent("Left the course_99")]: "right",
};
const PEOPLE = [
  { id: 12, name: "Ana Puig" },
  { id: 11, name: "Ana Puig" },
  { id: 13, name: "Núria d'Olot" },
  { id: 14, name: "'=Pau_7_x;" },
  { id: 15, name: "Eva", grade: "3" },
  { id: 16, name: "Joan", comment: '<p>Late,\n"by a day"</p>' },
  { id: 17, name: "Sent nothing", comment: "Where is it?" },
];

for (const language of Object.keys(MOODLE)) {
  Deno.test(`Moodle in ${language} gives each student their own mark and page, and the rest stays`, async () => {
    const rows = worksheet(language, PEOPLE),
      back = await takenBack(DOWNLOAD, `\ufeff${csv(rows)}`);
    const imported = importInMoodle(language, back.worksheet);
    assertEquals(gradesOf(imported), {
      11: 8.6,
      12: 10,
      13: REPORTS.markup.credit / 10,
      14: null,
      15: 3,
      16: 10,
      17: null,
    });
    assertMatch(
      imported[11].comment,
      /^<p>Wrong answer. The program passes 13 of 15.*same total.*<\/p>$/,
    );
    assertNotMatch(imported[13].comment, /<b>/);
    assertStringIncludes(imported[13].comment, "=&#60;b&#62;&#38;");

    const changed = cellsOf(back.worksheet.slice(1)).flatMap((row, i) =>
      row.flatMap((cell, j) => cell === rows[i][j] ? [] : `${i}:${j}`)
    );
    assertEquals(changed, ["1:2", "1:5", "2:2", "2:5", "3:2", "3:5", "6:2"]);

    const pages = await unzipInMoodle(back.zip);
    assertEquals(mapped(pages, nameOn), {
      11: "Ana Puig",
      12: "Ana Puig",
      13: "Núria dOlot",
      14: "=Pau_7_x;",
      15: "Eva",
      16: "Joan",
    });
    assertEquals([/WA/.test(pages[11]), /WA/.test(pages[12])], [true, false]);
    assertMatch(
      back.told,
      /4 new marks.*6 pages.\n.*review.*: =Pau_7_x;\n.*already.*: Eva\n.*no row.*: Left the course$/,
    );
  });
}

Deno.test("a worksheet that a spreadsheet has saved gives the same file", async () => {
  const rows = worksheet("es", PEOPLE), clean = await takenBack(DOWNLOAD, csv(rows));
  for (
    const saved of [
      csv(rows, ";").replaceAll("\n", "\r\n"),
      `\ufeffsep=;\n${csv(rows, ";")};;;;;\n\n`,
      csv(rows, "\t").trimEnd(),
      csv([["Práctica 1", "", ""], [""], ...rows.map((row) => [...row, "", ""])]),
      csv(rows.map((row) => row.at(-1) ? row : row.slice(0, -1))),
    ]
  ) assertEquals((await takenBack(DOWNLOAD, saved)).worksheet, clean.worksheet, saved);
});

Deno.test("a row that is locked, or that two submissions could have, gets no mark", async () => {
  const rows = worksheet(
    "en",
    [11, 12, 13].map((id) => ({ id, name: "Ana \ufffd", team: "Morning" })),
  )
    .map((
      row,
      i,
    ) => [...row.with(4, i ? "10.000" : row[4]), ["Grade can be changed", "Yes", "No", "Yes"][i]]);
  const download = Object.fromEntries(
    ["Ana_11", "Ana_12", "Ana_13", "Ana._13"].map((prefix) => [sent(prefix), "right"]),
  );
  const back = await takenBack(download, csv(rows));
  assertEquals(gradesOf(importInMoodle("en", back.worksheet)), { 11: 10, 12: null, 13: null });
  assertMatch(back.told, /1 new mark.*\n.*be changed: Ana \(12\)\n.*no row.*: Ana \(13\); Ana.$/);

  const teams = await takenBack(
    {
      [sent("1.1_1")]: "right",
      [sent("1.10_2")]: "ties",
      [sent("2_3")]: "right",
      [sent("2-B_7")]: "ties",
    },
    csv(
      worksheet(
        "en",
        [[5, "1.1"], [6, "1.1"], [7, "2"]].map(([id, team]) => ({ id, team, name: "" })),
      ),
    ),
  );
  assertEquals(gradesOf(importInMoodle("en", teams.worksheet)), { 5: null, 6: null, 7: 10 });
});

Deno.test("blind marking goes by the participant's number alone", async () => {
  const back = await takenBack(
    { [sent("Participante_5")]: "right", [sent("Participante_51")]: "ties" },
    csv(worksheet("es", [{ id: 51, name: "" }, { id: 5, name: "" }])),
  );
  assertEquals(gradesOf(importInMoodle("es", back.worksheet)), { 5: 10, 51: 8.6 });
  assertEquals(Object.keys(await unzipInMoodle(back.zip)), ["5", "51"]);
});

Deno.test("each member of a team gets its mark, though the team's id is someone's number", async () => {
  const people = [[1, "A_1: <red>"], [2, "A_1: <red>"], [3, "Blue"], [4, "Default group"], [
    5,
    "X/Y",
  ], [6, "XY"]]
    .map(([id, team]) => ({ id, team, name: `Member ${id}` }));
  const sheet = csv(worksheet("en", people));
  const teams = await takenBack({
    [sent("A 1 red_3")]: "ties",
    [sent("Blue_1")]: "right",
    [sent("Default group")]: "right",
    [sent("XY_8")]: "right",
  }, sheet);
  assertEquals(gradesOf(importInMoodle("en", teams.worksheet)), {
    1: 8.6,
    2: 8.6,
    3: 10,
    4: 10,
    5: null,
    6: null,
  });
  assertEquals(mapped(await unzipInMoodle(teams.zip), nameOn), { 3: "A 1 red", 1: "Blue" });
  assertMatch(teams.told, /no row of their own.*: XY\n.*cannot take a page.*: Default group$/);

  const older = await takenBack({
    [sent("A 1 red-Member 1_1")]: "ties",
    [sent("A 1 red-Member 2_2")]: "ties",
    [sent("Blue-Member 3_3")]: "right",
  }, sheet);
  assertEquals(Object.values(gradesOf(importInMoodle("en", older.worksheet))), [
    8.6,
    8.6,
    10,
    null,
    null,
    null,
  ]);
});

const CANVAS = {
  "puigana_101_9001_joc.py": "ties",
  "puigana_101_9002_notes_2_3.txt": "ties",
  "roca2biel_LATE_102_9003_joc-1.py": "right",
  "mascarla_103_text.html": "silent",
  "viladani_104_9004_joc.py": "right",
};
const GRADEBOOK = [
  ["Student", "ID", "SIS User ID", "Section", "Quiz (7)", "Set i mig (2) (8)", "Current Score"],
  ["", "", "", "", "", "Manual Posting", ""],
  ["    Points Possible", "", "", "", "5.00", "25.00", "(read only)"],
  ["Roca, Biel", "102", "101", "A", "4.00", "", "80"],
  ["Puig, Ana", "101", "102", "A", "", "", ""],
  ["Mas, Carla", "103", "", "A", "", "", ""],
  ["Vila, Dani", "104", "", "B", "", "EX", ""],
];

Deno.test("Canvas gives each student their own mark and page, in the assignment that was named", async () => {
  for (
    const [separator, assignment] of [[",", "8"], [";", "set i mig (2)"], [
      ",",
      "Set i mig (2) (8)",
    ]]
  ) {
    const back = await takenBack(CANVAS, csv(GRADEBOOK, separator), assignment);
    assertEquals(importInCanvas(back.worksheet), {
      101: { 8: "21.5" },
      102: { 8: "25" },
      103: { 8: "" },
      104: { 8: "EX" },
    });
    const pages = await unzipInCanvas(back.zip, {
      101: ["9001", "9002"],
      102: ["9003"],
      104: ["9004"],
    });
    assertEquals(mapped(pages, (text) => text.split("\n")[0]), {
      101: "# Mark: 21.5 / 25",
      102: "# Mark: 25 / 25",
      104: "# Mark: see the gradebook",
    });
    assertMatch(pages[101], /^(#.*\n)+\nties$/);
  }
  const numbered = { "team_101_102_9001_a.py": "right", "viladani_104_9004_01_a.py": "right" };
  const unsure = await takenBack(numbered, csv(GRADEBOOK), "7");
  assertEquals(
    [unsure.worksheet[0], mapped(importInCanvas(unsure.worksheet), (marks) => marks[7])],
    ["S", { 101: "", 102: "4.00", 103: "", 104: "5" }],
  );
  const only = await takenBack(CANVAS, csv(GRADEBOOK.map((row) => row.toSpliced(4, 1))));
  assertEquals(importInCanvas(only.worksheet)[101], { 8: "21.5" });
});

Deno.test("a file that cannot be filled in is refused with the reason, before anything is written", async () => {
  const sheet = csv(worksheet("en", PEOPLE)), book = csv(GRADEBOOK);
  for (
    const [files, text, reason, ...flags] of [
      [DOWNLOAD, csv(worksheet("en", [{ id: 811, name: "Ana Puig" }])), /another assignment/],
      [DOWNLOAD, sheet.replace("Maximum Grade", "Scale"), /with a scale/],
      [DOWNLOAD, sheet.replace(",Grade,", ",Note,"), /lacks the column/],
      [{ [sent("Team A_11")]: "" }, sheet, /another assignment/],
      [CANVAS, book.replace("25.00", '"1,000"'), /maximum mark is "1,000"/, "--assignment", "8"],
      [DOWNLOAD, sheet.replace("Identifier", "ID-Nummer"), /English, Spanish or Catalan/],
      [DOWNLOAD, "", /with its header/],
      [DOWNLOAD, Uint8Array.from(sheet, (letter) => letter.charCodeAt(0)), /CSV UTF-8/],
      [DOWNLOAD, `${sheet}Participant 18,"open`, /quoted-field/],
      [DOWNLOAD, sheet.replace("Eva", "Mas, Eva,a,b,c"), /more cells than the header/],
      [DOWNLOAD, book, /from Canvas, but the class is a download from Moodle/],
      [{ "ana.py": "", "pau.py": "" }, sheet, /has no ids/],
      [{ "Puig Ana 11 ana/2026-01-02-03-04-05/a.py": "" }, sheet, /from VPL/],
      [{ "anon_aB3x9_9001_a.py": "" }, book, /anonymous/],
      [CANVAS, book, /--assignment.*"Quiz \(7\)", "Set i mig/],
      [CANVAS, book, /--assignment/, "--assignment", "9"],
      [CANVAS, book.replace("25.00", "0"), /maximum mark/, "--assignment", "8"],
      [CANVAS, book.replace(/.*Points.*\n/, ""), /Points Possible/],
    ]
  ) {
    using folder = folderWith({
      "class.zip": await zipped(files),
      "sheet.csv": text,
      "t/a.in": "",
      "t/a.out": "",
    });
    const paths = ["t", "class.zip", "--out", "out", "--worksheet", "sheet.csv"].map((word) =>
      word[0] === "-" ? word : `${folder.path}/${word}`
    );
    const { code, err } = await naipe(["grade", ...paths, ...flags]);
    assertEquals([code, [...Deno.readDirSync(folder.path)].length], [2, 3], err);
    assertMatch(err, reason);
  }
});

Deno.test("VPL's last attempt and Canvas's files are each one student's, under their own names", async () => {
  const listed = async (files) =>
    (await classOf(files)).map(({ name, id, items }) =>
      `${name}|${id}|${items.map(({ path }) => path.join("/"))}`
    );
  const vpl = {
    "Puig Ana 11 ana/2026-01-02-03-04-05/old.py": "",
    "Puig Ana 11 ana/2026-01-10-00-00-00/src/new.py": "",
    "Puig Ana 11 ana/2026-01-10-00-00-00.ceg/execution.txt": "",
  };
  const canvas = ["Main-1.java", "a.py", "a-2.py"].map((
    name,
    i,
  ) => [`puig_LATE_1_${i + 1}_${name}`, ""]);
  for (
    const [files, expected] of [
      [vpl, ["Puig Ana|11|src/new.py"]],
      [{ ...vpl, "Roca Biel 2 b@x/2026-01-02-03-04-05/a.py": "", "Report.txt": "" }, [
        "Puig Ana|11|src/new.py",
        "Roca Biel|2|a.py",
      ]],
      [{ "lab_1_5_ana.py": "", "lab_1_5_pau.py": "" }, [
        "lab_1_5_ana||lab_1_5_ana.py",
        "lab_1_5_pau||lab_1_5_pau.py",
      ]],
      [Object.fromEntries(canvas), ["puig|1|Main.java,a.py,a-2.py"]],
      [{ "LATE_anon_aB3x9_5_a.py": "", "anon_77777_6_a.py": "" }, [
        "anon|77777|a.py",
        "anon|aB3x9|a.py",
      ]],
      [{ "ana_2026_1_joc.py": "", "biel.py": "", "carla.py": "" }, [
        "ana_2026_1_joc||ana_2026_1_joc.py",
        "biel||biel.py",
        "carla||carla.py",
      ]],
    ]
  ) {
    assertEquals(await listed(files), expected);
    const wrapped = Object.fromEntries(
      Object.entries(files).map(([path, text]) => [`download/${path}`, text]),
    );
    assertEquals(await listed(wrapped), expected);
  }

  const [{ items }] = await classOf({
    "puig_1_1_main-3.cpp": '#include "cards.h"\n#include "part-1.h"',
    "puig_1_2_cards-1.h": "",
    "puig_1_3_part-1.h": "",
  });
  using folder = folderWith();
  await unpack(items, folder.path);
  assertEquals(Array.from(Deno.readDirSync(folder.path), ({ name }) => name).sort(), [
    "cards.h",
    "main.cpp",
    "part-1.h",
  ]);
});
