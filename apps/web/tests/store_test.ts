// The page's state, with no browser.

import { seededRandom } from "@naipe/cards";
import { assert, assertEquals } from "@std/assert";
import { tableOf } from "../state/fields.ts";
import { linkOf, patchOfLink } from "../state/link.ts";
import { Store } from "../state/store.ts";

const EXAMPLE = "first\nsecond\nthird\n";
const EXAMPLES = {
  "poker-race": { c: EXAMPLE, python: EXAMPLE },
  "set-i-mig": { c: EXAMPLE, python: EXAMPLE },
};
const DEFAULTS = {
  screen: "check",
  language: "en",
  problem: "poker-race",
  "source-language": "cpp",
  example: "",
  rules: "standard",
};

/** Tabs that share a storage. Each hears of what the others write when `settle` is called. */
function browser(stored = {}) {
  const events = [];
  const tabs = [];
  const storage = Object.create({
    getItem: (key) => storage[key],
    setItem: (key, newValue) => events.push({ key, newValue: storage[key] = newValue }),
    removeItem: (key) => delete storage[key] && events.push({ key, newValue: null }),
  });
  for (const key in stored) storage[`naipe:${key}`] = stored[key];
  function settle(writer) {
    for (const event of events.splice(0)) {
      for (const tab of tabs.filter((tab) => tab !== writer)) {
        tab.onStorage(event);
        settle(tab);
      }
    }
  }
  function open(place) {
    tabs[place] = new Store(DEFAULTS, EXAMPLES, storage);
    settle(tabs[place]);
    return tabs[place];
  }
  return { tabs, open, settle };
}

const textsIn = (
  store,
) => [...Object.values(store.state), ...store.replaced.map(({ text }) => text)];

Deno.test("whatever a person does, what they typed stays within reach", () => {
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    const pick = (items) => items[random(items.length)];
    const { tabs, open, settle } = browser();
    [0, 1].forEach(open);
    const typed = [];
    const fresh = () => typed[typed.push(`<${typed.length}>`) - 1];
    const follow = (tab, link) =>
      tab.replace(patchOfLink(...link.slice(1).split("?"), tab.state), "outside");
    const tableSlot = (tab) => `table:${tab.state.rules}`;
    const actions = {
      typeOn: (tab) => tab.typeProgram(`${tab.program}${fresh()}\n`),
      pasteOverExample: (tab) => tab.program === EXAMPLE && tab.typeProgram(fresh()),
      typeInput({ state }, tab) {
        const slot = `input:${state.problem}`;
        tab.update({ [slot]: (state[slot] ?? "") + fresh() });
      },
      typeRange: (tab) => tab.update({ [tableSlot(tab)]: tableOf(tab.state) + fresh() }),
      click: (tab) => tab.replace({ [tableSlot(tab)]: `||${random(9)}|` }, "grid"),
      removeHand: (tab) => tab.replace({ [tableSlot(tab)]: "||" }, "typing"),
      showExample: (tab) =>
        EXAMPLES[tab.state.problem] && tab.update({ example: pick(["c", "python"]) }),
      myProgram: (tab) => tab.update({ example: "" }),
      chooseProblem: (tab) => tab.update({ problem: pick(["poker-race", "set-i-mig", "house"]) }),
      chooseGame: (tab) => tab.update({ rules: pick(["standard", "razz"]) }),
      openFile: (tab) => tab.replace({ [`program:${tab.state.problem}:c`]: "a file" }, "outside"),
      followLink: (tab) =>
        follow(
          tab,
          pick([
            "#table?hands=AA|KK",
            "#explain?input=66",
            "#explain?problem=set-i-mig",
            "#check?problem=house&house=x",
          ]),
        ),
      followOwnLink: (tab) =>
        follow(tab, linkOf({ ...tab.state, screen: pick(["table", "explain"]) })),
      bringBack(tab) {
        const entry = tab.replaced.length > 0 && pick(tab.replaced);
        if (!entry) return;
        tab.bringBack(entry);
        assertEquals(tab.state[entry.key], entry.text);
      },
      reload: (tab) => open(tabs.indexOf(tab)),
    };

    const done = [];
    for (let step = 0; step < 40; step++) {
      const [tab, name] = [pick(tabs), pick(Object.keys(actions))];
      done.push(`${name}@${tabs.indexOf(tab)}`);
      actions[name](tab, tab);
      settle(tab);
      for (const each of tabs) {
        const reachable = textsIn(each).join();
        assertEquals(typed.filter((text) => !reachable.includes(text)), [], `${seed}: ${done}`);
        const programs = Object.entries(each.state).filter(([key]) => key.startsWith("program:"));
        assert(programs.every(([, text]) => text !== EXAMPLE), `${seed}: ${done}`);
      }
    }
  }
});

Deno.test("a program that is pasted over an example is the user's, and the example stays", () => {
  const store = browser({ "program:poker-race:python": "older" }).open(0);
  store.update({ example: "python" });
  store.typeProgram("newer");
  store.update({ problem: "set-i-mig" });
  store.update({ problem: "poker-race" });
  assertEquals([store.program, store.replaced[0].text], ["newer", "older"]);
  store.update({ example: "python" });
  assertEquals(store.program, EXAMPLE);
});

Deno.test("what a second tab types over can be brought back", () => {
  const { open, settle } = browser();
  const [first, second] = [0, 1].map(open);
  for (const [tab, text] of [[first, "mine"], [second, "a"], [second, "ab"]]) {
    tab.typeProgram(text);
    settle(tab);
  }
  assertEquals([first.program, second.replaced.map(({ text }) => text)], ["ab", ["mine"]]);
});

Deno.test("all that version 2 stored is opened, and only once", () => {
  const { open } = browser({
    "problem": "house",
    "example": "python",
    "house": "problem: set-i-mig",
    "input": "7566",
    "example:house:python": "typed under a teacher's link",
    "example:set-i-mig:c": `${EXAMPLE}changed`,
    "program:poker-race:cpp": "mine",
    "replaced": JSON.stringify({ problem: "set-i-mig", input: "66", "table:razz": "||As|Ks" }),
  });
  for (const store of [open(0), open(0)]) {
    assertEquals(store.program, "typed under a teacher's link");
    assertEquals([store.state.example, store.state["input:house"]], ["", "7566"]);
    assertEquals(store.state["example:set-i-mig:c"], `${EXAMPLE}changed`);
    assertEquals(store.replaced.map(({ key, text }) => `${key} ${text}`).sort(), [
      "input:set-i-mig 66",
      "table:razz ||As|Ks",
    ]);
  }
});
