// The page has one state, made of texts. The browser's storage and the address are views of it.

import { type Language, LANGUAGES } from "@naipe/language/facts";
import { RULE_SETS } from "@naipe/table/table";
import type { Variant } from "../jobs/job.ts";
import type { SourceLanguage } from "../site/assets.ts";
import { gameOf } from "../site/games.ts";

export const SCREENS = ["check", "explain", "table"] as const;
export const SOURCE_LANGUAGES = { cpp: "C++", c: "C", python: "Python", javascript: "JavaScript" };

interface Choices {
  "screen": typeof SCREENS[number];
  "language": Language;
  "problem": Variant;
  "source-language": SourceLanguage;
  /** The language of the example that is shown in place of the user's program. */
  "example": SourceLanguage | "";
  "rules": string;
}

/** All the rest was typed, or came from a file or a link. */
export interface State extends Choices {
  /** A teacher's exercise file. */
  house?: string;
  /** What Explain explains. */
  input?: string;
  /** What a link or a file took the place of, as JSON. */
  replaced?: string;
  [slot: `${"program" | "example" | "trial" | "table"}:${string}`]: string | undefined;
}

type Patch = Partial<State>;

const CHOICES: Record<keyof Choices, readonly string[]> = {
  "screen": SCREENS,
  "language": LANGUAGES,
  "problem": ["poker-race", "poker-hands", "poker-hands-uva", "set-i-mig", "house"],
  "source-language": Object.keys(SOURCE_LANGUAGES),
  "example": ["", ...Object.keys(SOURCE_LANGUAGES)],
  "rules": Object.keys(RULE_SETS),
};
const PREFIX = "naipe:";
/** Marks an address that the page wrote. One that lacks it is a link. */
const OWN_ADDRESS = "naipe";
export const MOST_HANDS = 9, LONGEST_LINK = 20_000;

export let state: State = {
  "screen": "check",
  "language":
    navigator.languages.flatMap((tag) =>
      LANGUAGES.filter((code) => code === tag.split("-")[0])
    )[0] ?? "en",
  "problem": "poker-race",
  "source-language": "cpp",
  "example": "",
  "rules": "standard",
};
/** How often something other than typing has changed a text. An editor starts again when it grows. */
export let revision = 0;
/** The keys that the browser would not keep. */
export const unkept = new Set<string>();
/** What links and files have put in, which is no loss while it is unchanged. */
const given: Record<string, unknown> = {};
let onChange = (): void => {};

export function programSlot(
  { problem, example, "source-language": language }: State,
): `${"program" | "example"}:${string}` {
  return example ? `example:${problem}:${example}` : `program:${problem}:${language}`;
}

export const tableOf = (state: State): string =>
  state[`table:${state.rules}`] ?? gameOf(state.rules).example;

function possible(fields: Record<string, string | null | undefined>): Patch {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) =>
      typeof value === "string" &&
      (!Object.hasOwn(CHOICES, key) || CHOICES[key as keyof Choices].includes(value))
    ),
  ) as Patch;
}

export function update(patch: Patch): void {
  state = { ...state, ...patch };
  for (const [key, value] of Object.entries(patch)) {
    try {
      if (key !== "screen") localStorage.setItem(PREFIX + key, value!);
      unkept.delete(key);
    } catch {
      unkept.add(key);
    }
  }
  try {
    const link = linkOf(state), address = link.length < LONGEST_LINK ? link : `#${state.screen}`;
    if (history.state !== OWN_ADDRESS || location.hash !== address) {
      history.replaceState(OWN_ADDRESS, "", address);
    }
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
  onChange();
}

/** For texts that come from outside. If they take the place of something typed, the user is offered that back. */
export function replace(patch: Patch): void {
  const before = Object.keys(patch).map((key) => [key, state[key as keyof State]]);
  const losesText = before.some(([key, text]) =>
    !Object.hasOwn(CHOICES, key!) && text?.trim() && text !== patch[key as keyof State] &&
    text !== given[key!]
  );
  Object.assign(given, patch);
  revision++;
  update({ ...patch, ...losesText && { replaced: JSON.stringify(Object.fromEntries(before)) } });
}

export function bringBack(): void {
  const patch = possible(JSON.parse(state.replaced!));
  update({ replaced: "" });
  replace(patch);
  for (const key in patch) delete given[key];
}

/** A teacher's notes in an exercise file are not for the class. No line moves, so errors keep their place. */
function withoutComments(yaml: string): string {
  return yaml.replace(/((?<=[:,[{-]\s*)(?:"(?:\\.|[^"\\])*"|'[^']*'))|(?<!\S)#.*/g, "$1");
}

/** A link keeps its case after the `#`, which a browser never sends. */
export function linkOf(state: State): string {
  const { screen, language, problem, house = "", input, rules } = state,
    [board, dead, ...hands] = tableOf(state).split("|");
  const fields: Record<string, string> = screen === "table"
    ? { rules, board, dead, hands: hands.join("|") }
    : {
      problem,
      ...problem === "house" && { house: withoutComments(house) },
      ...screen === "explain" && input !== undefined && { input },
    };
  return `#${screen}?${new URLSearchParams({ ...fields, lang: language })}`;
}

/** Back and a reload come to an address of our own, whose fields may be older than the state. */
function followAddress(trustsOwn = false): void {
  const [, screen = "", query = ""] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const isLink = query && (trustsOwn || history.state !== OWN_ADDRESS),
    place = possible({ screen: screen || "check" });
  if (!isLink) return update(place);
  const link = Object.fromEntries(new URLSearchParams(query)),
    { rules = "standard" } = possible({ rules: link.rules });
  const hands = link.hands?.split("|").slice(0, MOST_HANDS);
  const table = hands &&
    [link.board, link.dead].map((cards = "") => cards.replaceAll("|", " ")).concat(hands).join("|");
  replace({
    ...place,
    ...possible({
      problem: link.problem,
      language: link.lang,
      house: link.house,
      input: link.input,
    }),
    ...screen === "table" && { rules, ...table && { [`table:${rules}`]: table } },
  });
}

export function start(listener: () => void): void {
  let canKeep = true;
  try {
    const kept = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const { source, ...fields } = Object.fromEntries(
      kept.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]),
    );
    state = { ...state, ...possible(fields) };
    // Version 1 kept one program, for the problem and the language that were chosen.
    const slot = programSlot({ ...state, example: "" });
    if (source && !state[slot]) {
      state = { ...state, [slot]: source };
      localStorage.setItem(PREFIX + slot, source);
      localStorage.removeItem(`${PREFIX}source`);
    }
  } catch {
    canKeep = false;
  }
  followAddress(!canKeep);
  onChange = listener;
  addEventListener("hashchange", () => followAddress());
  // Or this tab would write its older program over the one that another tab has changed.
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(`${PREFIX}program:`) || newValue === null) return;
    state = { ...state, [key.slice(PREFIX.length)]: newValue };
    revision++;
    onChange();
  });
}
