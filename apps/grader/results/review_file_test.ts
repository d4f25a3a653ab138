import { say } from "@naipe/language/facts";
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { folderWith } from "../../../tests/support/naipe.ts";
import { cellsOf } from "../../../tests/support/school_systems.ts";
import { readReview } from "./review_file.ts";

const STUDENTS = [{ name: "Núria", id: "011" }, { name: "Núria", id: "12" }, {
  name: "=007",
  id: "",
}];
const HEADER = "student,id,credit,review,final,comment\n";

function read(text) {
  using folder = folderWith({ "review.csv": text });
  return readReview(`${folder.path}/review.csv`, STUDENTS);
}

Deno.test("marks reach their students after a spreadsheet has saved, sorted and retyped the file", () => {
  for (
    const text of [
      `${HEADER}Núria,011,0,,85.5,\nNúria,12,0,,,\n'=007,,0,,0,Late\n`,
      `\ufeffsep=;\r\nFinal;comment;student;id;credit;review\r\n0; Late ;=007\r\n85,5 %;;${
        "NÚRIA".normalize("NFD")
      };11\r\n;;;;;\r\n`,
    ]
  ) {
    const decisions = STUDENTS.map(read(text).decisionOn);
    assertEquals(decisions.map(({ final, comment }) => [final, comment]), [
      [85.5, undefined],
      [undefined, undefined],
      [0, "Late"],
    ]);
  }
});

Deno.test("the teacher's cells, columns and rows are written back as they were", () => {
  const review = read(
    `${HEADER.trim()},mine\nNúria,12,0,old," 7,5 ","=A1\n""b""",x\nLeft,9,0,,50,,\n`,
  );
  const text = review.textWith(STUDENTS.map((student) => ({ student, credit: 40, review: "" })));
  assertEquals(cellsOf(text.slice(1)).slice(2), [
    ["Núria", "12", "40", "", " 7,5 ", '=A1\n"b"', "x"],
    ["'=007", "", "40", "", "", "", ""],
    ["Left", "9", "0", "", "50", "", ""],
  ]);
  assertEquals(review.strays, ["Left"]);
});

Deno.test("a mark that cannot be read is an error with its row", async () => {
  for (
    const [rows, message] of [
      ...["101", "-1", "8/10", "ten", "1e1", '"1,000"'].map((mark) => [
        `Núria,011,0,,,\nNúria,12,0,,${mark},`,
        /row 3 \(Núria\): "final"/,
      ]),
      ["Núria,12,0,,85,5,", /row 2 .*only the number "5"/],
      ["Núria,12,0,,1,\nNúria,12,0,,2,", /rows 2 and 3/],
    ]
  ) assertMatch(await say(assertThrows(() => read(HEADER + rows)).fact), message);
  assertMatch(await say(assertThrows(() => read("student,final\n")).fact), /expected a header/);
});

Deno.test("a row follows its id through a change of name, but not to another student's name", () => {
  const review = read(`${HEADER}Participant,11,0,,90,\nNúria,,0,,50,\n=007,12,0,,70,\n,,,,80,\n`);
  assertEquals(STUDENTS.map((each) => review.decisionOn(each).final), [90, undefined, undefined]);
  assertEquals(review.strays, ["Núria", "=007", ",,,,80,"]);
});
