// Whole runs of naipe beside C++. It needs g++, GNU time, and 8 GB of temporary files for `scale`.

import { madeUpClass, zipped } from "../support/made_up_class.ts";
import { duels, games, race, writeLines } from "./inputs.ts";
import {
  heading,
  inTurns,
  type Measure,
  milliseconds,
  row,
  sameOutputs,
  shell,
  times,
} from "./measure.ts";

const quoted = (path: string): string => `'${path.replaceAll("'", "'\\''")}'`;
const ROOT = quoted(`${import.meta.dirname}/../..`);
const DENO = `${quoted(Deno.execPath())} run --quiet`;
const NAIPE =
  `${DENO} --unstable-lazy-dynamic-imports --allow-read --allow-write --allow-run --config ${ROOT}/deno.json ${ROOT}/apps/cli/main.ts`;

const INPUTS = [
  { title: "3 million duels", problem: "poker-hands", lines: () => duels(3e6) },
  {
    title: "15,000 games of 10,000 cards",
    problem: "set-i-mig",
    lines: () => games(15e3, 1e4, 1e4),
  },
  {
    title: "20 million games of 2 to 7 cards",
    problem: "set-i-mig",
    lines: () => games(20e6, 2, 7),
  },
  { title: "one race of 3 million runners", problem: "poker-race", lines: () => race(3e6) },
];

const written = new Set<number>();

/** The file of one of the inputs. */
function file(index: number): string {
  if (!written.has(index)) writeLines(`${index}.in`, INPUTS[index].lines());
  written.add(index);
  return `${index}.in`;
}

const seconds = (measure: Measure): string => `${measure.seconds.toFixed(2)} s`;
const memory = (measure: Measure): string => `${measure.megabytes.toFixed(0)} MB`;
const ratio = (a: Measure, b: Measure): string => times(a.seconds / b.seconds);

function againstCpp(): void {
  for (const name of ["contest", "tuned"]) {
    shell(`g++ -std=c++17 -O2 -o ${name} ${ROOT}/tests/benchmarks/${name}.cpp`);
  }
  heading(
    "Input",
    "naipe",
    "Faster than contest C++",
    "Time over tuned C++",
    "Time over `wc -l`",
    "Memory: naipe, contest, tuned",
  );
  INPUTS.forEach(({ title, problem }, i) => {
    const [naipe, contest, tuned, floor] = inTurns([
      `${NAIPE} solve ${problem} ${file(i)}`,
      `./contest ${problem} < ${file(i)}`,
      `./tuned ${problem} < ${file(i)}`,
      `wc -l < ${file(i)}`,
    ], 9);
    sameOutputs(1, 2);
    row(
      title,
      seconds(naipe),
      ratio(contest, naipe),
      ratio(naipe, tuned),
      ratio(naipe, floor),
      [naipe, contest, tuned].map(memory).join(", "),
    );
  });
}

function forms(): void {
  heading(
    "Time over clean `solve`",
    "`check`",
    "`< file`",
    "`cat file \\|`",
    "CRLF",
    "Lower case",
    "Bare cards",
    "The pipe alone",
  );
  INPUTS.forEach(({ title, problem }, i) => {
    const solve = `${NAIPE} solve ${problem}`;
    shell(`${solve} ${file(i)} > answers`);
    shell(`sed 's/$/\\r/' ${file(i)} > crlf`);
    shell(
      problem === "poker-race"
        ? `sed 's/ .*/\\L&/' ${file(i)} > lower`
        : `tr A-Z a-z < ${file(i)} > lower`,
    );
    const commands = [
      `${solve} ${file(i)}`,
      `${NAIPE} check ${problem} ${file(i)} answers`,
      `${solve} < ${file(i)}`,
      `cat ${file(i)} | ${solve}`,
      `${solve} crlf`,
      `${solve} lower`,
    ];
    if (problem === "poker-hands") {
      shell(`cut -c8-21,30- ${file(i)} | sed 's/./& /14' > bare`);
      commands.push(`${solve} bare`);
    }
    const [clean, ...others] = inTurns([...commands, `cat ${file(i)} | wc -l`], 9);
    sameOutputs(...[...commands.keys()].slice(2));
    const cells = others.map((other) => ratio(other, clean));
    row(title, ...problem === "poker-hands" ? cells : cells.toSpliced(-1, 0, ""));
  });
}

/** The same inputs as under the original rules. */
function house(): void {
  heading("Input", "House rules", "Time over the original rules");
  const games = [
    "limit: 9.5, annaStandsOn: 8, ivetStandsOn: 7, tieWinner: anna",
    "limit: 21, annaStandsOn: 17, ivetStandsOn: 17",
  ];
  const poker = [
    "categories: [high card, pair, two pairs, three of a kind, straight, full house, flush, four of a kind, straight flush]",
  ];
  INPUTS.forEach(({ title, problem }, i) => {
    for (const rules of problem === "set-i-mig" ? games : poker) {
      Deno.writeTextFileSync(
        "own.yml",
        `problem: ${problem}\nrules: { ${rules} }\nweights: { form: 2 }\n`,
      );
      const [original, own] = inTurns(
        [problem, "own.yml"].map((each) => `${NAIPE} solve ${each} ${file(i)}`),
        9,
      );
      row(
        title,
        problem === "set-i-mig" ? rules.split(",")[0] : "a flush over a full house",
        ratio(own, original),
      );
    }
  });
}

function scale(): void {
  shell(`g++ -std=c++17 -O2 -o tuned ${ROOT}/tests/benchmarks/tuned.cpp`);
  heading(
    "Ten times the input",
    "Size",
    "Time over tuned C++",
    "With `--jobs 1`",
    "Memory: threads, one thread, `check`",
    "`check`, over `--jobs 1`",
    "`check`, all wrong over all right",
  );
  INPUTS.slice(0, 3).forEach(({ title, problem }, i) => {
    shell(
      `cat ${
        `${file(i)} `.repeat(10)
      } > large && ./tuned ${problem} < large > answers && tr 'BWT0-9' 'bwt1-90' < answers > wrong`,
    );
    const [solve, check] = [`${NAIPE} solve ${problem} large`, `${NAIPE} check ${problem} large`];
    const [threads, single, tuned] = inTurns([
      solve,
      `${solve} --jobs 1`,
      `./tuned ${problem} < large`,
    ], 3);
    sameOutputs(1, 2);
    const [right, alone, wrong] = inTurns([
      `${check} answers`,
      `${check} answers --jobs 1`,
      `sh -c "! ${check} wrong"`,
    ], 3);
    const size = `${(Deno.statSync("large").size / 1e9).toFixed(2)} GB`;
    row(
      title,
      size,
      ratio(threads, tuned),
      ratio(single, tuned),
      [threads, single, right].map(memory).join(", "),
      ratio(right, alone),
      ratio(wrong, right),
    );
  });
}

function archives(): void {
  heading("Compressed", "Unpacked", "naipe", "Time over `zcat \\| naipe solve`", "Memory");
  INPUTS.slice(0, 2).forEach(({ title, problem }, i) => {
    const copies = Math.ceil(1e9 / Deno.statSync(file(i)).size);
    shell(`gzip -c ${file(i)} > one.gz && cat ${"one.gz ".repeat(copies)} > large.gz`);
    const solve = `${NAIPE} solve ${problem}`;
    const [own, piped] = inTurns([`${solve} large.gz`, `zcat large.gz | ${solve}`], 3);
    sameOutputs(1);
    const size = `${(copies * Deno.statSync(file(i)).size / 1e9).toFixed(2)} GB`;
    row(`${copies} times ${title}`, size, seconds(own), ratio(own, piped), memory(own));
  });
}

function ties(): void {
  heading("Race", "300,000 runners", "Time for ten times as many");
  const kinds = {
    "random": {},
    "every hand ties": { tied: true },
    "every hand ties, and names share 40 letters": { tied: true, prefix: "Maria".repeat(8) },
  };
  for (const [title, options] of Object.entries(kinds)) {
    const [small, large] = inTurns(
      [3e5, 3e6].map((size) =>
        `${NAIPE} solve poker-race ${writeLines(`race-${size}`, race(size, options))}`
      ),
      3,
    );
    row(title, seconds(small), ratio(large, small));
  }
}

function startup(): void {
  heading("Small input", "Time over an empty Deno script", "Difference");
  const samples = { "poker-hands": "duels", "set-i-mig": "games", "poker-race": "race" };
  shell(": > empty.ts");
  const [empty, ...solves] = inTurns([
    `${DENO} empty.ts`,
    ...Object.entries(samples).map(([problem, name]) =>
      `${NAIPE} solve ${problem} ${ROOT}/tests/samples/${name}.in`
    ),
  ], 41);
  Object.keys(samples).forEach((problem, i) =>
    row(
      problem,
      ratio(solves[i], empty),
      `${(1000 * (solves[i].seconds - empty.seconds)).toFixed(0)} ms`,
    )
  );
}

/** Right programs, and the same with one slip. */
function judging(): void {
  heading("Judgement", "Right program", "With a slip, and its diagnosis", "Ratio");
  const slips = {
    "poker-race": ["race", "s/== 4$/== 5/; s/ranks\\[4\\] == 4;/ranks[4] == 5;/"],
    "poker-hands": ["duels", "s/== 4$/== 5/; s/ranks\\[4\\] == 4;/ranks[4] == 5;/"],
    "set-i-mig": ["games", "s/anna > ivet/anna >= ivet/"],
  };
  for (const [problem, [name, slip]] of Object.entries(slips)) {
    shell(`sed 's/argv\\[1\\]/"${problem}"/' ${ROOT}/tests/benchmarks/contest.cpp > right.cpp`);
    shell(`cp ${ROOT}/tests/programs/${name}.py right.py`);
    for (const [language, extension] of [["C++", "cpp"], ["Python", "py"]]) {
      shell(`sed '${slip}' right.${extension} > wrong.${extension}`);
      const judge = `${NAIPE} judge ${problem}`;
      const [right, wrong] = inTurns([
        `${judge} right.${extension}`,
        `sh -c "${judge} wrong.${extension}|grep Rule"`,
      ], 3);
      row(`${problem}, ${language}`, seconds(right), seconds(wrong), ratio(wrong, right));
    }
  }
}

/** A program that asks for one duel, and so needs a run for each case. */
function prompts(): void {
  const source = Deno.readTextFileSync(`${import.meta.dirname}/../programs/duels.py`);
  const asking = '[f\'Black: {input("Black: ")} White: {input("White: ")}\']';
  Deno.writeTextFileSync("asks.py", source.replace("sys.stdin", asking));
  Deno.writeTextFileSync("duel", "2H 3D 5S 9C KD\n2C 3H 4S 8C AH\n");
  const python = shell("python3 -c 'import sys; print(sys.executable)'").trim();
  const [start] = inTurns([`${python} asks.py < duel`], 41);
  const [judged] = inTurns([`${NAIPE} judge poker-hands asks.py --free-form`], 1);
  heading("A run for each case", "In starts of the program");
  row(seconds(judged), (judged.seconds / start.seconds).toFixed(0));
}

/** A program of 200 lines. With the last slip no edit mends it, so the search has no early end. */
function lines(): void {
  heading("Slip", "`judge`", "With `--find-line`", "Ratio", "Lines named");
  const slips = {
    "kings count as queens": "s/return 13;/return 12;/",
    "a flush needs four cards": "/isFlush(const/,/for/s/i < 5/i < 4/",
    "the reason names the wrong card":
      "s/text + rankName(winner.order.place.)/text + rankName(winner.order[0])/",
    "the hand is not sorted": "/sort(/d",
  };
  for (const [title, slip] of Object.entries(slips)) {
    shell(`sed '${slip}' ${ROOT}/tests/benchmarks/longhand.cpp > wrong.cpp`);
    const [plain, searched] = inTurns(
      ["", "--find-line"].map((flag) =>
        `sh -c "! ${NAIPE} judge poker-hands wrong.cpp --json ${flag}"`
      ),
      3,
    );
    const named = JSON.parse(Deno.readTextFileSync("1.out")).failure.lines.length;
    row(title, seconds(plain), seconds(searched), ratio(searched, plain), `${named}`);
  }
}

/** The last grading runs beside a busy loop for each core, and all must write the same files. */
async function grading(): Promise<void> {
  Deno.writeFileSync("class.zip", await zipped(madeUpClass(100)));
  const grade = (out: string, flags = ""): number => {
    const started = performance.now();
    shell(`${NAIPE} grade set-i-mig class.zip --out ${out} ${flags}`);
    shell(`diff -r -x .naipe bare ${out} >&2`);
    return (performance.now() - started) / 1000;
  };
  const [bare, sandboxed] = [grade("bare", "--no-sandbox"), grade("sandboxed")];
  const loops = Array.from(
    { length: navigator.hardwareConcurrency },
    () => new Deno.Command("sh", { args: ["-c", "while :; do :; done"] }).spawn(),
  );
  try {
    const busy = grade("busy");
    heading("100 students", "Over `--no-sandbox`", "On a busy machine");
    row(`${sandboxed.toFixed(0)} s`, times(sandboxed / bare), times(busy / sandboxed));
  } finally {
    for (const loop of loops) loop.kill();
  }
}

async function regrading(): Promise<void> {
  Deno.writeFileSync("large.zip", await zipped(madeUpClass(200)));
  const grade = `${NAIPE} grade set-i-mig large.zip --out again`;
  const first = milliseconds(() => shell(grade)) / 1000;
  const [second] = inTurns([grade], 3);
  heading("200 students", "Again, with nothing to judge", "Ratio");
  row(`${first.toFixed(0)} s`, seconds(second), times(first / second.seconds));
}

const PARTS: Record<string, () => unknown> = {
  cpp: againstCpp,
  forms,
  house,
  scale,
  archives,
  ties,
  startup,
  judging,
  prompts,
  lines,
  grading,
  regrading,
};
const chosen = Deno.args.length > 0 ? Deno.args : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`expected some of ${Object.keys(PARTS).join(", ")}`);
  Deno.exit(2);
}
const folder = Deno.makeTempDirSync({ prefix: "naipe-bench-" });
try {
  Deno.chdir(folder);
  for (const name of chosen) await PARTS[name]();
} finally {
  Deno.removeSync(folder, { recursive: true });
}
