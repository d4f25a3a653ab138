// Programs that are not in the form that was asked for, as plain functions of how they are started.

import { readingOf, trialOf } from "@naipe/tutor/adapters/trial";
import { assessInAnyForm } from "@naipe/tutor/report/any_form";
import { reportOf } from "@naipe/tutor/report/report";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { asProgram, examFor } from "./support/fakes.ts";
import { withSlips } from "./support/slips.ts";

const duels = withSlips("poker-hands"), lowerPair = withSlips("poker-hands", "lower-pair-first");
const winner = (logic, black, white) => logic(`Black: ${black}  White: ${white}\n`).split(/\W/)[0];
const hashOf = (text) => [...text].reduce((sum, each) => sum + each.charCodeAt(0), 0);

async function reportOn(name, behave, isFree = false) {
  const exam = await examFor(name);
  const start = (how) => asProgram(() => behave({ stdin: "", args: [], ...how }))();
  const built = {
    program: (stdin) => start({ stdin }),
    start,
    fileNames: ["in.txt"],
    quoted: () => ({
      all: `${behave}`.includes(" v ") ? ["Go!", "2H,3D,5S,9C,KD v 2C,3H,4S,8C,AH"] : [],
      inEntry: [],
    }),
    mayReadInput: true,
    mayTakeArguments: true,
  };
  return reportOf(exam, "fake", await assessInAnyForm(exam, built, isFree));
}

const FORMS = [
  [/reads the file "in.txt"/, (logic) => ({ file }) => logic(file.name === "in.txt" && file.text)],
  [/the name of a file/, (logic) => ({ args, file }) => logic(args[0] === file.name && file.text)],
  [
    /as the arguments "[\w ]{14}" and/,
    (logic) => ({ args }) => winner(logic, ...args.length === 2 && args),
  ],
  [
    /a single case, as the line "Black/,
    (logic) => ({ stdin }) => logic(stdin.split("\n")[0]),
  ],
  [/as the lines "[\w ]{14}" and/, (logic) => ({ stdin }) => {
    if (!/^([^T\n]{14,19}\n){2}$/.test(stdin)) throw new Error("not two hands");
    const hands = stdin.replaceAll("10", "T").split("\n");
    const words = { Black: `Best: ${hands[0]}`, White: `Best: ${hands[1]}`, Tie: "Even" };
    return `Hand one? Hand two?\n${words[winner(logic, ...hands)].replaceAll("T", "10")}\nBye\n`;
  }],
  [
    /as the lines "9D[\w ]{12}" and "8C/,
    (logic) => ({ stdin }) => {
      const [white, black] = /^(.{14})\n(.{14})\n$/.exec(stdin).slice(1);
      return `${winner(logic, black, white)} wins.\n`;
    },
  ],
  [
    /another way, as in "\w\w,\w\w,.* v /,
    (logic) => ({ stdin }) =>
      logic(
        stdin.trim().split("\n").map((line) => {
          const [black, white] = /^(\S+) v (\S+)$/.exec(line).slice(1);
          return `Black: ${black}  White: ${white}\n`.replaceAll(",", " ");
        }).join(""),
      ),
  ],
];

for (const [says, inForm] of FORMS) {
  Deno.test(`a program of which ${says} holds keeps its verdict, and its logic is marked`, async () => {
    const { verdict, credit, form, review, findings } = await reportOn(
      "poker-hands",
      inForm(lowerPair),
    );
    assertMatch(form, says);
    assertMatch(review, /guessed how to reach/);
    assertEquals(findings.map(({ does }) => does.includes("lower pair before") || `${does}.`), [
      form,
      true,
    ]);
    assert(verdict !== "AC" && credit >= 80 && credit < 95, `${verdict} ${credit}`);
  });
}

Deno.test("with a free form, only the logic counts", async () => {
  const inWords = (logic) => ({ stdin }) =>
    `Go!\n${logic(stdin).replace(/^(Black|White).*/gm, "$1")}`;
  for (const inForm of [FORMS[0][1], FORMS[4][1], inWords]) {
    const right = await reportOn("poker-hands", inForm(duels), true);
    const wrong = await reportOn("poker-hands", inForm(lowerPair), true);
    assertEquals([right.verdict, right.credit, wrong.verdict, wrong.findings.length], [
      "AC",
      100,
      "WA",
      1,
    ]);
    assert(right.form);
  }
});

Deno.test("a free form costs a wrong program nothing, and is not claimed for one in the right form", async () => {
  for (const [name, slip] of [["set-i-mig", "rounds-down"], ["poker-hands", "lower-pair-first"]]) {
    const [asked, free] = await Promise.all(
      [false, true].map((isFree) =>
        reportOn(name, ({ stdin }) => withSlips(name, slip)(stdin), isFree)
      ),
    );
    assertEquals([free.credit, free.form], [asked.credit, undefined], name);
  }
});

Deno.test("words that plainly name the winner are not learnt the wrong way round", async () => {
  const saying = (Black, White) => ({ stdin }) =>
    duels(stdin).replace(/^(\w+).*/gm, (_, first) => ({ Black, White, Tie: "Empate" })[first]);
  for (
    const [black, white, verdict] of [
      ["Ganan las negras", "Ganan las blancas", "AC"],
      ["Ganan las blancas", "Ganan las negras", "WA"],
      ["Guanyen les blanques", "Guanyen les negres", "WA"],
      ["The winner is White", "The winner is Black", "WA"],
      ["No ganan las blancas", "No ganan las negras", "AC"],
      ["White loses", "Black loses", "AC"],
      ["Player 2", "Player 1", "AC"],
    ]
  ) {
    const report = await reportOn("poker-hands", saying(black, white), true);
    assertEquals(report.verdict, verdict, black);
    assertStringIncludes(
      report.review,
      `"${verdict === "AC" ? black : white}" for the answer "Black"`,
    );
  }
});

Deno.test("scores that have names are read by their names", async () => {
  for (
    const [words, verdict] of [["Ivet: $2, Anna: $1", "AC"], ["Ivet: $1, Anna: $2", "WA"], [
      "Ivet v Anna: $1 $2",
      "AC",
    ], ["Jugador 1: $1 Jugador 2: $2", "AC"]]
  ) {
    const named = ({ stdin }) => withSlips("set-i-mig")(stdin).replace(/(\d+) (\d+)/g, words);
    assertEquals((await reportOn("set-i-mig", named, true)).verdict, verdict, words);
  }
});

Deno.test("a program with several lines for each case is not taken for one that reads a single case", async () => {
  const wordy = (logic) => ({ stdin }) =>
    `Welcome\n${
      logic(stdin).replace(/^(\w+).*/gm, (_, first) =>
        `Dealt\n${{ Black: "One", White: "Two", Tie: "Even" }[first]}\nNext`)
    }Bye\n`;
  const [right, wrong] = [
    await reportOn("poker-hands", wordy(duels)),
    await reportOn("poker-hands", wordy(lowerPair)),
  ];
  assertEquals([right.form, right.credit], ["The program prints 3 lines for each case.", 95]);
  assertMatch(wrong.findings[1].does, /lower pair before/);
});

Deno.test("an answer is read from another line where the usual one looks new", async () => {
  const trial = trialOf(await examFor("poker-hands"));
  const result = (kind, word) => `[${kind},${word}]\nwinner = ${word}`;
  const words = { Black: "one", White: "other", Tie: "nobody" };
  const { read } = readingOf(trial, trial.rights.map((meaning) => result("usual", words[meaning])));
  assertEquals([read(result("rare", "other")), read(result("rare", "oops"))], ["White", undefined]);
});

Deno.test("a word that is too rare for the trial is learnt later, and is no fault of form", async () => {
  const inFrench = ({ args }) => {
    const said = winner(duels, ...args.length === 2 && args);
    return `${{ Black: "Un", White: "Deux" }[said] ?? (/A/.test(args) ? "Égalité" : "Nul")}\n`;
  };
  const { verdict, findings } = await reportOn("poker-hands", inFrench, true);
  assertEquals([verdict, findings], ["AC", []]);
});

Deno.test("a program that leaves answers out is not told to read all its cases", async () => {
  const { form, findings, review } = await reportOn(
    "set-i-mig",
    ({ stdin }) => withSlips("set-i-mig")(stdin).replace(/^(0 .*|.* 0)\n/gm, ""),
  );
  assertEquals([/single case/.test(form), findings[0].rule, review.includes('"?"')], [
    true,
    undefined,
    false,
  ]);
});

Deno.test("a race or a game may come from a file too", async () => {
  for (const name of ["poker-race", "set-i-mig"]) {
    const { verdict, credit, form } = await reportOn(name, FORMS[0][1](withSlips(name)));
    assertEquals([verdict, credit >= 85, /in\.txt/.test(form)], ["EE", true, true], name);
  }
});

Deno.test("a program that crashes on a common card is not said to have another form", async () => {
  const games = withSlips("set-i-mig");
  const { form, findings } = await reportOn(
    "set-i-mig",
    ({ stdin }) => games(stdin.includes("R") || !stdin ? 0 : stdin),
  );
  assertEquals([form, findings.map(({ kind }) => kind)], [undefined, ["crash"]]);
});

Deno.test("no form is found for a program that is in the right one, or only guesses", async () => {
  const guesses = ({ args }) => `Player ${1 + hashOf(`${args}`) % 2}\n`;
  assertEquals((await reportOn("poker-hands", ({ stdin }) => lowerPair(stdin))).form, undefined);
  const { form, credit } = await reportOn("poker-hands", guesses, true);
  assertEquals([form, credit], [undefined, 0]);
});

Deno.test("the search for a form soon gives up on a program that says the same, or mostly crashes", async () => {
  const nonsense = (text) => `${["", "Black wins.", "White wins."][hashOf(text) % 3]}\n`;
  function mostlyCrashes(text) {
    if (hashOf(text) % 4) throw new Error("out of bounds");
    return nonsense(text);
  }
  for (const [says, most] of [[() => "What?\n", 150], [mostlyCrashes, 400]]) {
    let single = 0;
    await reportOn("poker-hands", ({ stdin, args }) => {
      const given = `${stdin}${args}`;
      if (given.length < 60) single++;
      return says(given);
    });
    assert(single < most, `${single} runs of one case`);
  }
});
