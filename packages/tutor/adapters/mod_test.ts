import { joined } from "@naipe/language/facts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { reportOnStarts, winnerOf } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";

const duels = withSlips("poker-hands");
const lowerPair = withSlips("poker-hands", "lower-pair-first");

const hashOf = (text) => [...text].reduce((sum, each) => sum + each.charCodeAt(0), 0);

/** What its source quotes, for the one that writes a duel with commas. */
const quoted = () => ({ all: ["Go!", "2H,3D,5S,9C,KD v 2C,3H,4S,8C,AH"], inEntry: [], entry: "" });
const reportInForm = (name, behave, isFree) =>
  reportOnStarts(name, behave, {
    isFree,
    quoted: `${behave}`.includes(" v ") ? quoted : undefined,
  });

const FORMS = [
  [/reads the file "in.txt"/, (logic) => ({ file }) => logic(file.name === "in.txt" && file.text)],
  [/the name of a file/, (logic) => ({ args, file }) => logic(args[0] === file.name && file.text)],
  [
    /its command line, as in "[\w ]{14}" and/,
    (logic) => ({ args }) => winnerOf(logic, ...args.length === 2 && args),
  ],
  [
    /reads only the first case/,
    (logic) => ({ stdin }) => logic(stdin.split("\n")[0]),
  ],
  [/its own way, as in "[\w ]{14}" and/, (logic) => ({ stdin }) => {
    if (!/^([^T\n]{14,19}\n){2}$/.test(stdin)) throw new Error("not two hands");
    const hands = stdin.replaceAll("10", "T").split("\n");
    const words = { Black: `Best: ${hands[0]}`, White: `Best: ${hands[1]}`, Tie: "Even" };
    return `Hand one? Hand two?\n${words[winnerOf(logic, ...hands)].replaceAll("T", "10")}\nBye\n`;
  }],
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
    const { verdict, credit, form, review, findings } = await reportInForm(
      "poker-hands",
      inForm(lowerPair),
    );
    assertMatch(form, says);
    assertNotMatch(review, /how to reach|Many groups/);
    assertEquals(findings.map(({ does }) => does.includes("lower pair before") || `${does}.`), [
      form,
      true,
    ]);
    assert(verdict !== "AC" && credit >= 80 && credit < 95, `${verdict} ${credit}`);
  });
}

Deno.test("with a free form, a program is still told what its build had to forgive", async () => {
  const { verdict, notes } = await reportOnStarts("poker-hands", ({ stdin }) => duels(stdin), {
    isFree: true,
    failure: joined`the program includes a header that is not here`,
  });
  assertEquals([verdict, notes], ["AC", [
    "It does not compile as it is, since the program includes a header that is not here.",
  ]]);
});

Deno.test("with a free form, only the logic counts", async () => {
  const inWords = (logic) => ({ stdin }) =>
    `Go!\n${logic(stdin).replace(/^(Black|White).*/gm, "$1")}`;
  for (const inForm of [FORMS[0][1], FORMS[4][1], inWords]) {
    const right = await reportInForm("poker-hands", inForm(duels), true);
    const wrong = await reportInForm("poker-hands", inForm(lowerPair), true);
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
        reportInForm(name, ({ stdin }) => withSlips(name, slip)(stdin), isFree)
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
      ["Player 1", "Player 2", "AC"],
      ["Player 2", "Player 1", "WA"],
      ["Black loses", "White loses", "WA"],
      ["Result: WHITE", "Result: BLACK", "WA"],
    ]
  ) {
    const report = await reportInForm("poker-hands", saying(black, white), true);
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
    assertEquals((await reportInForm("set-i-mig", named, true)).verdict, verdict, words);
  }
});

Deno.test("a program with several lines for each case is not taken for one that reads a single case", async () => {
  const wordy = (logic) => ({ stdin }) =>
    `Welcome\n${
      logic(stdin).replace(/^(\w+).*/gm, (_, first) =>
        `Dealt\n${{ Black: "One", White: "Two", Tie: "Even" }[first]}\nNext`)
    }Bye\n`;
  const [right, wrong] = [
    await reportInForm("poker-hands", wordy(duels)),
    await reportInForm("poker-hands", wordy(lowerPair)),
  ];
  assertEquals([right.form, right.credit], ["The program prints 3 lines for each case.", 95]);
  assertMatch(wrong.findings[1].does, /lower pair before/);
});

Deno.test("a word that is too rare for the trial is learnt later, and is no fault of form", async () => {
  const inFrench = ({ args }) => {
    const said = winnerOf(duels, ...args.length === 2 && args);
    return `${{ Black: "Un", White: "Deux" }[said] ?? (/A/.test(args) ? "Égalité" : "Nul")}\n`;
  };
  const { verdict, findings } = await reportInForm("poker-hands", inFrench, true);
  assertEquals([verdict, findings], ["AC", []]);
});

Deno.test("a race or a game may come from a file too", async () => {
  for (const name of ["poker-race", "set-i-mig"]) {
    const { verdict, credit, form } = await reportInForm(name, FORMS[0][1](withSlips(name)));
    assertEquals([verdict, credit >= 85, /in\.txt/.test(form)], ["EE", true, true], name);
  }
});

Deno.test("a program that crashes on a common card is not said to have another form", async () => {
  const { form, findings } = await reportInForm(
    "set-i-mig",
    ({ stdin }) => games(stdin.includes("R") || !stdin ? 0 : stdin),
  );
  assertEquals([form, findings.map(({ kind }) => kind)], [undefined, ["crash"]]);
});

Deno.test("no form is found for a program that is in the right one, or only guesses", async () => {
  const guesses = ({ args }) => `Player ${1 + hashOf(`${args}`) % 2}\n`;
  assertEquals(
    (await reportInForm("poker-hands", ({ stdin }) => lowerPair(stdin))).form,
    undefined,
  );
  const { form, credit } = await reportInForm("poker-hands", guesses, true);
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
    await reportInForm("poker-hands", ({ stdin, args }) => {
      const given = `${stdin}${args}`;
      if (given.length < 60) single++;
      return says(given);
    });
    assert(single < most, `${single} runs of one case`);
  }
});

Deno.test("a program that names the loser, or takes White's hand first, is never accepted", async () => {
  const swapped = (text) =>
    text.replace(/Black|White/g, (name) => name === "Black" ? "White" : "Black");
  for (
    const behave of [
      ({ args, file }) => swapped(duels(args[0] === file.name && file.text)),
      ({ stdin }) =>
        `${winnerOf(duels, .../^(.{14})\n(.{14})\n$/.exec(stdin).slice(1).reverse())} wins.\n`,
      ({ args }) =>
        `Best: ${
          {
            Black: args[1],
            White: args[0],
            Tie: "none",
          }[winnerOf(duels, ...args.length === 2 && args)]
        }\n`,
    ]
  ) {
    const { verdict, ids, credit } = await reportInForm("poker-hands", behave, true);
    assertEquals([verdict, ids, credit >= 90], ["WA", ["names-loser"], true], `${behave}`);
  }
});
