import { exists } from "@naipe/terminal/files";
import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { madeUpClass, SUBMISSIONS, zipped } from "../support/made_up_class.ts";
import {
  folderWith,
  lacks,
  naipe,
  readProjectFile,
  spawnNaipe,
  WINDOWS,
} from "../support/naipe.ts";
import { csv, importInMoodle, unzipInMoodle, worksheet } from "../support/school_systems.ts";

const TOOLS = {
  ignore: Deno.build.os !== "linux" || ["bwrap", "python3", "g++"].some((tool) => lacks(tool)),
};
const RIGHT = readProjectFile("tests/programs/games.py");
const SMALL_TEST = { "tests/a.in": "66\n75\n", "tests/a.out": "0 1\n1 0\n" };
const GRADE_HERE = "grade set-i-mig class --tests tests --out out".split(" ");

function rowsIn(out) {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    Deno.readFileSync(`${out}/grades.csv`),
  );
  assertEquals(text[0], "\ufeff");
  const [header, ...rows] = text.split(/(?<=")\r\n/).filter(Boolean).map((row) =>
    Array.from(row.matchAll(/"((?:[^"]|"")*)"/g), ([, cell]) => cell.replaceAll('""', '"'))
  );
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

/** Grades `class` or `class.zip` among the files. */
async function graded(files, check, ...flags) {
  using folder = folderWith(files);
  const at = (path) => `${folder.path}/${path}`;
  const tests = "tests/a.in" in files ? ["--tests", at("tests")] : [];
  const { code, err } = await naipe([
    "grade",
    "set-i-mig",
    at("class.zip" in files ? "class.zip" : "class"),
    "--out",
    at("out"),
    ...tests,
    ...flags,
  ]);
  assertEquals(code, 0, err);
  await check(rowsIn(at("out")), (path) => Deno.readTextFileSync(at(`out/${path}`)), folder.path);
}

Deno.test(
  "a download from Moodle gives a row and a page for each student, and an overview",
  TOOLS,
  async () =>
    graded(
      { "class.zip": await zipped(madeUpClass(SUBMISSIONS.length)) },
      (rows, read) => {
        assertEquals(
          rows.map(({ student, id, verdict }) => [student, id, verdict]),
          SUBMISSIONS.map(([verdict], i) => [`Alumne Núm${i + 1}`, `${1000 + i}`, verdict]),
        );
        // Right; wrong on ties; wrong on two rules and the form; and an empty `main`.
        assertEquals([0, 1, 3, 9].map((i) => rows[i].credit), ["100", "86", "66", "0"]);
        assertStringIncludes(rows[4].detail, "joc.docx");
        for (const [i, { page }] of rows.entries()) {
          assertEquals(new Set(read(page).match(/Núm\d+/g)), new Set([`Núm${i + 1}`]));
          assertNotMatch(read(page), /<script|<b>\s*$/m);
        }
        assertMatch(read(rows[1].page), /lang="ca".*dona la ronda a l&#39;Anna.*class="card/s);
        assertStringIncludes(read(rows[3].page), "&#60;script&#62;");
        const [, commonest] = read("overview.html").split('<section class="slip">');
        assertStringIncludes(commonest, 'class="card');
        assertEquals(commonest.split("</section>")[0].match(/(?<=>Alumne )Núm\d+/g), [
          "Núm2",
          "Núm4",
          "Núm9",
        ]);
      },
      "--lang",
      "ca",
    ),
);

Deno.test(
  "a worksheet comes back filled in, and only the teacher is told of equal programs",
  TOOLS,
  async () => {
    const copy = `# </pre><script>\n${RIGHT.replaceAll("anna", "first").replaceAll("    ", "\t")}`;
    const programs = [
      RIGHT,
      copy,
      RIGHT.replace("anna > ivet", "anna >= ivet"),
      RIGHT.replace("int(letter)", "[0][int(letter)]"),
    ];
    const people = programs.map((_, id) => ({ id, name: `Núm${id}` }));
    using sheet = folderWith({ "notes.csv": csv(worksheet("ca", people), ";") });
    await graded(
      {
        "class.zip": await zipped(
          Object.fromEntries(
            programs.map((text, id) => [`Núm${id}_${id}_assignsubmission_file/a.py`, text]),
          ),
        ),
      },
      async (rows, read, folder) => {
        assertEquals(rows.map(({ same_as }) => same_as), ["Núm1", "Núm0", "", ""]);
        const imported = importInMoodle("ca", read("worksheet.csv"));
        assertEquals(Object.values(imported).map(({ grade }) => grade), [10, 10, 8.6, null]);
        assertMatch(imported[2].comment, /dona la ronda a l&#39;Anna/);
        const pages = await unzipInMoodle(Deno.readFileSync(`${folder}/out/feedback.zip`));
        for (const [id, { page }] of rows.entries()) {
          assertEquals(pages[id], read(page));
          assertEquals(new Set(pages[id].match(/Núm\d|iguals/g)), new Set([`Núm${id}`]));
        }
        assertStringIncludes(pages[1], "<span># &#60;/pre&#62;&#60;script&#62;</span>");
        assertMatch(pages[3], /<mark> +worth = /);
        assertMatch(
          read("overview.html"),
          /<\/h1><h2>[^<]*\(1\)<\/h2>.*Núm3.*class="chart .*class="chart short.*class="slip.*Programes iguals/s,
        );
      },
      "--worksheet",
      `${sheet.path}/notes.csv`,
      "--lang",
      "ca",
    );
  },
);

Deno.test("every layout finds the same students", TOOLS, async () => {
  const inner = await zipped({ "a.py": RIGHT });
  for (
    const [files, ids] of [
      [{
        "Àlex_Puig_7_assignsubmission_file_joc_1.py": RIGHT,
        "Àlex_Puig_7_assignsubmission_file_a.pdf": "",
        "Bea_12_assignsubmission_file_b.zip": inner,
      }, ["7", "12"]],
      [{
        "Àlex_Puig_7_assignsubmission_file_/a.py": RIGHT,
        "Àlex_Puig_7_assignsubmission_onlinetext/a.html": "",
        "Bea_12_assignsubmission_file/b.ZIP": inner,
      }, ["7", "12"]],
      [{
        "Àlex_Puig/src/a.py": RIGHT,
        "Bea/b.zip": inner,
        ".DS_Store": "",
        "__MACOSX/Bea/._a.py": "",
      }, ["", ""]],
      [{ ["Àlex_Puig.py".normalize("NFD")]: RIGHT, "Àlex_Puig.pdf": "", "Bea.zip": inner }, [
        "",
        "",
      ]],
    ]
  ) {
    const under = (top) =>
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [`${top}/${path}`, content]),
      );
    for (
      const form of [under("class"), { "class.zip": await zipped(files) }, {
        "class.zip": await zipped(under("grup 1")),
      }]
    ) {
      await graded(
        { ...form, ...SMALL_TEST },
        (rows) =>
          assertEquals(rows.map(({ student, id, verdict }) => [student, id, verdict]), [[
            "Àlex_Puig",
            ids[0],
            "AC",
          ], ["Bea", ids[1], "AC"]]),
        "--no-sandbox",
      );
    }
  }
});

Deno.test(
  "an archive that is broken, too large or leads outside costs only its student",
  TOOLS,
  async () => {
    let deep = await zipped({ "a.py": RIGHT });
    for (let depth = 0; depth < 3; depth++) deep = await zipped({ "a.zip": deep });
    const bomb = await zipped({ "a.py": new Uint8Array(65 * 2 ** 20) }), lying = bomb.slice();
    for (let at = 0; at < lying.length - 4; at++) {
      if (new DataView(lying.buffer).getUint32(at, true) === 65 * 2 ** 20) {
        new DataView(
          lying.buffer,
        ).setUint32(at, 100, true);
      }
    }
    const causes = {
      "broken/a.zip": ["PK", /cannot read a\.zip/],
      "bomb/a.zip": [bomb, /limited to/],
      "deep/a.zip": [deep, /limited to/],
      "lying/a.zip": [lying, /cannot read a\.zip\/a\.py/],
      "many/a.zip": [
        await zipped(Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`${i}.txt`, ""])), {
          level: 0,
        }),
        /limited to/,
      ],
      "locked/a.zip": [await zipped({ "a.py": RIGHT }, { password: "a" }), /encrypted/],
      "outside/a.zip": [await zipped({ "../../right/a.py": "" }), /points outside/],
      "up/../right/a.py": ["", /points outside/],
      "two/a.zip": [await zipped({ "a.py": "print(1)", "b.py": "print(2)" }), /several programs/],
      "empty/": ["", /no file/],
      "=1+1/a.rar": ["", /a\.rar/],
    };
    const files = {
      "right/a.py": RIGHT,
      ...Object.fromEntries(Object.entries(causes).map(([path, [content]]) => [path, content])),
    };
    await graded(
      { "class.zip": await zipped(files), ...SMALL_TEST },
      (rows) => {
        assertEquals(
          rows.filter(({ verdict }) => verdict !== "NONE").map((
            { student, verdict },
          ) => [student, verdict]),
          [["right", "AC"]],
        );
        for (const [path, [, cause]] of Object.entries(causes)) {
          assertMatch(
            rows.find(({ student }) => student === path.split("/")[0].replace("=", "'=")).detail,
            cause,
            path,
          );
        }
      },
      "--each",
      "folder",
    );
  },
);

Deno.test(
  "a program sees its own folder and nothing of the teacher's, within limits",
  TOOLS,
  async () => {
    using teacher = folderWith({ "notes.txt": "private", ...SMALL_TEST });
    using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const refused = (attempt) =>
      `import os, socket, sys, time\ntry:\n    ${attempt}\n    sys.exit(1)\nexcept (OSError, KeyError, MemoryError):\n    print("0 1\\n1 0")`;
    const programs = {
      reads: refused(`open("${teacher.path}/notes.txt")`),
      readsTests: refused(`open("${teacher.path}/tests/a.out")`),
      readsClass: refused(`os.listdir("${teacher.path}/class")`),
      writes: refused(`open("${teacher.path}/new.txt", "w")`),
      connects: refused(`socket.create_connection(("127.0.0.1", ${server.addr.port}), 5)`),
      looksAtEnvironment: refused('os.environ["TEACHERS_OWN"]'),
      takesMemory: refused("bytearray(3 << 30)"),
      forks: refused("[os.fork() or time.sleep(60) or os._exit(0) for _ in range(300)]"),
      fillsFile: refused('open("log.txt", "w").truncate(20 << 20)'),
      logs: 'open("log.txt", "x").write("debug")\nprint("0 1\\n1 0")',
    };
    Deno.mkdirSync(`${teacher.path}/class`);
    for (const [name, source] of Object.entries(programs)) {
      Deno.writeTextFileSync(
        `${teacher.path}/class/${name}.py`,
        source,
      );
    }
    Deno.writeTextFileSync(
      `${teacher.path}/class/includes.c`,
      `#include "${teacher.path}/notes.txt"`,
    );
    const { code } = await spawnNaipe([...GRADE_HERE, "--time-limit", "20"], {
      cwd: teacher.path,
      env: { TEACHERS_OWN: "1" },
      stdin: "null",
    }).output();
    const rows = rowsIn(`${teacher.path}/out`);
    assertEquals([
      code,
      rows.length,
      rows.filter(({ verdict }) => verdict !== "AC").map(({ student }) => student),
    ], [0, 11, ["includes"]]);
    assertNotMatch(Deno.readTextFileSync(`${teacher.path}/out/feedback/includes.html`), /private/);
  },
);

Deno.test(
  "a run that is killed leaves no process, keeps its students, and goes on",
  TOOLS,
  async () => {
    const mark = `naipe-test-${crypto.randomUUID()}`;
    const lingers =
      `import os, sys\nif os.fork() == 0:\n    os.setsid()\n    os.execv(sys.executable, [sys.executable, "-c", "import time; time.sleep(600)", "${mark}"])\nimport time\ntime.sleep(600)`;
    using folder = folderWith({
      ...SMALL_TEST,
      "class/ana.py": RIGHT,
      "class/pau.py": lingers,
      "tmp/.keep": "",
    });
    const isAlive = () =>
      new TextDecoder().decode(
        new Deno.Command("sh", { args: ["-c", "cat /proc/[0-9]*/cmdline"], stderr: "null" })
          .outputSync().stdout,
      ).includes(mark);
    const until = async (test) => {
      while (!test()) await new Promise((resolve) => setTimeout(resolve, 20));
    };
    const start = (...flags) =>
      spawnNaipe([...GRADE_HERE, "--time-limit", "0.3", ...flags], {
        cwd: folder.path,
        env: { TMPDIR: `${folder.path}/tmp` },
        stdin: "null",
      });
    const child = start();
    await until(() => exists(`${folder.path}/out/.naipe/reports`) && isAlive());
    const second = await start().output();
    child.kill("SIGKILL");
    await child.output();
    await until(() => !isAlive());
    assertStringIncludes(new TextDecoder().decode(second.stderr), "another naipe is grading");

    const { code, stdout } = await start().output();
    assertEquals([code, rowsIn(`${folder.path}/out`).map(({ verdict }) => verdict)], [0, [
      "AC",
      "EE",
    ]]);
    assertStringIncludes(new TextDecoder().decode(stdout), "1 submission is as before");
  },
);

Deno.test("without a sandbox it says what to do, and a missing compiler stops nobody else", {
  ignore: WINDOWS,
}, async () => {
  using folder = folderWith({
    ...SMALL_TEST,
    "class/ana.ts": 'console.log("0 1\\n1 0")',
    "class/pau.c": "int main() {}",
  });
  const run = (...flags) =>
    spawnNaipe(["grade", "set-i-mig", "class", "--tests", "tests", "--out", "out", ...flags], {
      cwd: folder.path,
      env: { PATH: folder.path },
      stdin: "null",
    }).output();
  const { code, stderr } = await run();
  assertEquals([code, exists(`${folder.path}/out`)], [2, false]);
  assertMatch(new TextDecoder().decode(stderr), /apt install bubblewrap.*--no-sandbox/s);
  await run("--no-sandbox");
  assertEquals(
    rowsIn(`${folder.path}/out`).map(({ verdict, detail }) => [verdict, /installed/.test(detail)]),
    [["AC", false], ["NONE", true]],
  );
});

Deno.test("every language builds and runs in the sandbox", {
  ignore: TOOLS.ignore || lacks("javac") || lacks("node"),
}, () =>
  graded(
    {
      ...SMALL_TEST,
      "class/a.java":
        'class A { public static void main(String[] a) { System.out.println("0 1\\n1 0"); } }',
      "class/b.js": 'console.log("0 1\\n1 0")',
      "class/c.ts": 'console.log("0 1\\n1 0")',
      "class/d.py": 'import yogi\nprint("0 1\\n1 0")',
      "class/e.cpp": "#include <vector>\nint main() { std::vector<int> v(1); return v[1] + 1; }",
    },
    (rows) => {
      assertEquals(rows.map(({ verdict, detail }) => verdict === "AC" || detail), [
        true,
        true,
        true,
        true,
        "the program exited with code 1",
      ]);
      assertStringIncludes(rows[4].findings, "e.cpp:2");
    },
    "--time-limit",
    "20",
  ));

Deno.test(
  "odd names, copies and tools' folders cost no student a row or a verdict",
  TOOLS,
  async () => {
    const inC = {
      "main.c": 'void play(void);\nconst char *glob = "/*";\nint main() { play(); }',
      "play.c": '#include <stdio.h>\nvoid play(void) { puts("0 1\\n1 0"); }',
    };
    await graded(
      {
        ...SMALL_TEST,
        "class/#Anna/#1 joc.py": RIGHT,
        "class/target/test.py": RIGHT,
        "class/target/aux.py": "HALF = 0.5",
        "class/target/env/lib/site-packages/pip/main.py": "print(1)",
        "class/zips/main.c": inC["main.c"],
        "class/zips/play.c": inC["play.c"],
        "class/zips/all.zip": await zipped(inC),
      },
      (rows) =>
        assertEquals(rows.map(({ verdict, entry }) => `${verdict} ${entry}`), [
          "AC #1 joc.py",
          "AC test.py",
          "AC main.c",
        ]),
      "--each",
      "folder",
    );
  },
);

Deno.test("the results may not go inside the class, and its parent is not inside it", async () => {
  using folder = folderWith({ "class/ana.py": "" });
  const refusal = async (out) =>
    (await naipe([
      "grade",
      "set-i-mig",
      `${folder.path}/class`,
      "--out",
      `${folder.path}/${out}`,
      "--no-sandbox",
    ])).err;
  for (const out of ["class", "class/marks", "class/..marks"]) {
    assertStringIncludes(await refusal(out), "outside the class");
  }
  assertStringIncludes(await refusal("class/.."), "empty");
});

Deno.test("a class inside a class is never one student", async () => {
  using folder = folderWith({
    "class/dl.zip": "",
    "class/dl/A_1_assignsubmission_file/a.py": "",
    "class/dl/B_2_assignsubmission_file/a.py": "",
  });
  assertStringIncludes(
    (await naipe(["grade", "set-i-mig", `${folder.path}/class`, "--out", `${folder.path}/out`]))
      .err,
    "inside dl",
  );
});

Deno.test(
  "the sanitizers work while the program's other runs go on",
  TOOLS,
  () =>
    graded({
      "class/a.c": readProjectFile("tests/programs/games.c").replace("game[10001]", "game[100]"),
    }, ([{ findings }]) => assertStringIncludes(findings, "a.c:")),
);
