// A link keeps its case after the `#`, which a browser never sends.

import { MOST_HANDS, type Patch, possible, type State, tableOf } from "./fields.ts";

export const LONGEST_LINK = 20_000;

/** A teacher's notes in an exercise file are not for the class. No line moves, so errors keep their place. */
function withoutComments(yaml: string): string {
  return yaml.replace(/((?<=[:,[{-]\s*)(?:"(?:\\.|[^"\\])*"|'[^']*'))|(?<!\S)#.*/g, "$1");
}

export function linkOf(state: State): string {
  const { screen, language, problem, house = "", rules } = state;
  const input = state[`input:${problem}`];
  const [board, dead, ...hands] = tableOf(state).split("|");
  const fields: Record<string, string> = screen === "table"
    ? { rules, board, dead, hands: hands.join("|") }
    : {
      problem,
      ...problem === "house" && { house: withoutComments(house) },
      ...screen === "explain" && input !== undefined && { input },
    };
  return `#${screen}?${new URLSearchParams({ ...fields, lang: language })}`;
}

/** What a link's `query` changes in a state, on the link's screen. */
export function patchOfLink(screen: string, query: string, state: State): Patch {
  const link = Object.fromEntries(new URLSearchParams(query));
  const patch = possible({ screen, problem: link.problem, language: link.lang });
  // A teacher who follows their own link keeps their notes.
  if (link.house !== undefined && link.house !== withoutComments(state.house ?? "")) {
    patch.house = link.house;
  }
  if (screen === "explain") patch[`input:${patch.problem ?? state.problem}`] = link.input;
  if (screen !== "table") return patch;

  const { rules = "standard" } = possible({ rules: link.rules });
  const hands = link.hands?.split("|").slice(0, MOST_HANDS);
  const cards = [link.board, link.dead].map((each = "") => each.replaceAll("|", " "));
  return { ...patch, rules, ...hands && { [`table:${rules}`]: [...cards, ...hands].join("|") } };
}
