// Which programs are equal apart from comments, layout and names.

import { extensionOf } from "../languages/language.ts";
import { digestOf } from "./digest.ts";

const LARGEST_PROGRAM = 2 ** 20;
/** Words of the languages, of which one could take the place of another. They are no names. */
const CONTROL = new Set(
  "if elif elsif else unless while until for do break continue return yield switch case and or not in is new await throw"
    .split(" "),
);
const KEPT = new Set([
  ...CONTROL,
  ..."true false True False null nil None int long short char bool float double unsigned void"
    .split(" "),
]);

// Whatever is left open runs to the end of its line or file, so that no search starts again from each later place.
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu, END = "$(?![^])";
const TEXT = String
  .raw`(?:\b[frb]{1,2}|\$)?(?:"""[^]*?(?:"""|${END})|\x27{3}[^]*?(?:\x27{3}|${END})|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)`;
const PATTERN = String.raw`/(?<=[(=,] ?/)(?:\\.|[^/\\\n])+/?`;
const REST = String.raw`${TEXT}|${PATTERN}|\d[\w.]*|${WORD.source}|->|::|\S`;
/** The first group is what is left out. */
const OF_SCRIPTS = new RegExp(String.raw`(#.*|\\\n|^=begin[^]*?(?:^=end|${END}))|${REST}`, "gmu");
const OF_OTHERS = new RegExp(
  String.raw`(//.*|/\*[^]*?(?:\*/|${END}))|(?<=include ?)<[\w./+]+>|\x60[^\x60]*\x60?|${REST}`,
  "gu",
);

const isWord = (token = ""): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(token);

/** Two programs have the same digest if one renaming turns the tokens of one into the other's. */
export function likenessOf(files: { name: string; text: string }[]): Promise<string> | undefined {
  if (files.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_PROGRAM) return undefined;
  const tokens = files.map(tokensOf).sort((a, b) => a.length - b.length).flat();
  if (tokens.length === 0) return undefined;

  const ownFunctions = new Set(tokens.filter((_, at) => definesFunction(tokens, at)));
  const numbers = new Map<string, string>();
  function numbered(name: string): string {
    if (!numbers.has(name)) numbers.set(name, `@${numbers.size}`);
    return numbers.get(name)!;
  }
  function renamedWord(word: string, at: number): string {
    if (KEPT.has(word)) return word;
    // A function that the program does not define is a library's, and its name has a meaning.
    if (tokens[at + 1] === "(") return ownFunctions.has(word) ? numbered(word) : word;
    const isField = tokens[at - 1] === "." || tokens[at - 1] === "->";
    return numbered(isField ? `.${word}` : word);
  }
  return digestOf(
    tokens.map((token, at) =>
      isWord(token) ? renamedWord(token, at) : renamedText(token, numbered)
    ),
  );
}

/** Quotes are all made alike, and names inside a template are renamed. Other tokens stay as they are. */
function renamedText(token: string, numbered: (name: string) => string): string {
  const [, prefix, quote, text] = /^([frb$]*)(["'`])(.*).$/s.exec(token) ?? [];
  if (!quote) return token;
  const isTemplate = /[f$]/.test(prefix) || quote === "`" || text.includes("#{");
  const renamedIn = (code: string): string => code.replace(WORD, numbered);
  return `${prefix}"${isTemplate ? text.replace(/\{[^{}]*\}/g, renamedIn) : text}`;
}

/** As in `name = lambda`, `int name(` or `name() {`. */
function definesFunction(tokens: string[], at: number): boolean {
  if (tokens[at + 1] === "=") return /^(\(|function|lambda|async|\[)$/.test(tokens[at + 2]);
  if (tokens[at + 1] !== "(") return false;
  const before = tokens[at - 1];
  return isWord(before) && !CONTROL.has(before) || hasBody(tokens, at);
}

function hasBody(tokens: string[], at: number): boolean {
  const after = tokens.slice(at, at + 60), close = after.indexOf(")");
  return close > 0 && /^(\{|const)$/.test(after[close + 1]);
}

function tokensOf({ name, text }: { name: string; text: string }): string[] {
  const extension = extensionOf(name), isPython = extension === ".py";
  const source = text.replace(/\r\n?/g, "\n"), tokens: string[] = [], indents = [0];
  let open = 0, end = 0;
  for (
    const { 0: token, 1: skipped, index } of source.matchAll(
      isPython || extension === ".rb" ? OF_SCRIPTS : OF_OTHERS,
    )
  ) {
    const gap = source.slice(end, index);
    end = index + token.length;
    if (skipped) continue;
    // In Python, how deep a statement is has a meaning, and a text that is a whole statement is a comment.
    if (isPython && open === 0 && (gap.includes("\n") || tokens.length === 0)) {
      if (/^(["'])\1\1/.test(token) && (source[end] ?? "\n") === "\n") continue;
      const indent = gap.length - gap.lastIndexOf("\n") - 1;
      while (indents.at(-1)! > indent) indents.pop();
      if (indents.at(-1)! < indent) indents.push(indent);
      tokens.push(`\n${indents.length}`);
    }
    open += Number("([{".includes(token)) - Number(")]}".includes(token));
    tokens.push(token);
  }
  return tokens;
}
