import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { any } = ENGLISH;

export const phrases = {
  unknownKey: (known: string[], hasRules: boolean) =>
    `unknown key: expected ${any(known)}${hasRules ? '; a rule goes indented, under "rules"' : ""}`,
  expected: (wanted: string, given?: string) =>
    `expected ${wanted}${given ? `, not ${quote(given)}` : ""}`,
  keys: 'lines such as "key: value", with a space after the colon',
  text: "some text",
  oneOf: (words: string[]) => any(words),
  list: "a list, such as [first, second]",
  number: (least: number, most: number, step?: number) =>
    `a ${step === 1 ? "whole " : ""}number from ${least} to ${most}${
      step === 0.5 ? ", in halves" : ""
    }`,
  noProblem: (known: string[]) => `an exercise file needs the key "problem", with ${any(known)}`,
  notYaml: (cause: string) =>
    `this is not valid YAML (${cause}); a text with ":" or "#" in it needs quotes, and the keys under another are all indented alike`,
  contradicts: "it is also at the top of the file, with another value",
  noWeight: "some weight must be more than 0",
};

export type Phrases = typeof phrases;
