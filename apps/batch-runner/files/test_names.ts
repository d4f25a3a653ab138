// The names that people give to a test's input and to its answers.

import { ARCHIVE } from "./source.ts";

const FOR_INPUTS = /^(in|inp|inputs?|entrad(a|as|es))$/i;
const FOR_ANSWERS =
  /^(out|outputs?|ans|answers?|cor|expected|expected[-_ ]?outputs?|salidas?|sortid(a|es))$/i;
const WORD = /expected[-_ ]?outputs?|\p{L}+/giu;
/** Endings that say only that a file is text or data. */
const PLAIN_ENDING = /\.(txt|dat)$/i;
const ENDING = /\.(\p{L}\w*)$/u;

/** A file that looks like one side of a test. */
export interface Half {
  path: string;
  role: "inputs" | "answers";
  /** Its path without its ending, which `1.in` and `1.out` share. */
  stem: string;
  /** Its path with the words for its role left open, which `in/Input1.txt` and `out/output1.txt` share. */
  pattern: string;
}

function roleOf(word = ""): Half["role"] | undefined {
  if (FOR_INPUTS.test(word)) return "inputs";
  return FOR_ANSWERS.test(word) ? "answers" : undefined;
}

/** `path` has forward slashes. Its ending says what it is, or else its name, or else a folder's. */
export function halfOfTest(path: string): Half | undefined {
  const unpacked = path.replace(ARCHIVE, "");
  const plain = unpacked.replace(PLAIN_ENDING, "");
  const ending = ENDING.exec(plain)?.[1];
  const stem = roleOf(ending) ? plain.replace(ENDING, "") : plain;
  // Any other ending is that of a source or a document, as in `input.py`.
  if (ending && plain === unpacked && !roleOf(ending)) return undefined;

  const [name, ...folders] = stem.split("/").reverse();
  const words = name.match(WORD) ?? [];
  const role = [ending, words.at(-1), words[0], ...folders].map(roleOf).find(Boolean);
  const pattern = stem.toLowerCase().replace(WORD, (word) => roleOf(word) ? "*" : word);
  return role && { path, role, stem, pattern };
}
