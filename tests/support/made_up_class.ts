// Submissions for Set i mig, right, wrong and unusable, as a zip from Moodle has them.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { readProjectFile } from "./naipe.ts";

export async function zipped(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    filenameValidation: "tolerant",
    ...options,
  });
  for (const [name, content] of Object.entries(files)) {
    await writer.add(
      name,
      new Uint8ArrayReader(
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      ),
    );
  }
  return writer.close();
}

const python = readProjectFile("tests/programs/games.py"),
  c = readProjectFile("tests/programs/games.c");
const cpp = readProjectFile("tests/benchmarks/contest.cpp").replace("argv[1]", '"set-i-mig"');
const tieToAnna = (source) => source.replace("anna > ivet", "anna >= ivet");

/** Each with the verdict that it should get. */
export const SUBMISSIONS = [
  ["AC", { "joc.py": python, "memòria.pdf": "%PDF" }],
  ["WA", { "main.c": tieToAnna(c) }],
  ["AC", {
    "entrega.zip": await zipped({
      "p1/joc.cpp": cpp,
      "__MACOSX/p1/._joc.cpp": "\0",
      "p1/joc.cpp~": "",
    }),
  }],
  ["WA", {
    "a.py": `print("<script>alert(1)</script>")\n${
      tieToAnna(python).replace("anna < 6", "anna <= 6")
    }`,
  }],
  ["NONE", { "joc.docx": "PK" }],
  ["CE", { "main.cpp": "int main() { <b>" }],
  ["AC", { "main.c": c }],
  ["EE", {
    "joc.py": python.replace("else int(letter)", "else [0, 1, 2, 3, 4, 5, 6][int(letter)]"),
  }],
  ["WA", { "main.cc": tieToAnna(cpp) }],
  ["WA", { "main.c": "int main() {}" }],
];

export function madeUpClass(size) {
  return Object.fromEntries(
    Array.from(
      { length: size },
      (_, i) =>
        Object.entries(SUBMISSIONS[i % SUBMISSIONS.length][1]).map((
          [name, content],
        ) => [`Alumne Núm${i + 1}_${1000 + i}_assignsubmission_file/${name}`, content]),
    ).flat(),
  );
}
