import type { Fact } from "@naipe/language/facts";
import { dirname, join, parsePath } from "@naipe/terminal/paths";
import type { Host } from "@naipe/tutor/exercise/exercise";
import type { Room } from "./room.ts";
import type { Sources } from "./sources.ts";

export interface BuildOptions {
  /** Where the files are, which is also the current folder. */
  folder: string;
  host: Host;
  /** The user's own, for the compiler. */
  flags: string[];
  /** What the program may use, if that is not as usual. */
  memoryBytes?: number;
  /** The language's probe is run, in place of the entry. */
  probing?: boolean;
  /** For trying edits: soon built, and with every error. */
  quick?: boolean;
}

export interface Recipe {
  /** Files of our own to put beside the program's. */
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** Tried in turn. If all fail, the verdict is CE. */
  compile: string[][];
  /** If those fail: a command that forgives a common cause, so that the logic can still be marked. */
  forgiving?: { compile: string[]; cause: Fact };
  /** The sources that the compiler found errors in, where the rest may be built without them. */
  blamed?(errors: string): string[];
  /** Why Jutge would refuse a program that compiled here with these warnings. */
  refusal?(warnings: string): Fact | undefined;
  /** The place of a function that these warnings say has no `return`. */
  missingReturn?(warnings: string): string | undefined;
  /** Given what the compiler printed. */
  run(printed: string): string[];
  /** Turns the command that compiled it into one for a build that reports missteps. */
  checked?(compile: string[]): { compile: string[]; run: string[]; env: Record<string, string> };
  /** Why a run crashed, in the words of its language, and the places named as `[file, line]`, the innermost first. */
  misstep?(stderr: string): { what: string; places: string[][] } | undefined;
}

export interface Toolchain {
  /** What provides its tools, and the word that makes its compiler print its version. */
  install: string;
  version?: string;
  /**
   * For each tool, a line of shell that prints its real path, which a version manager hides behind
   * a script. Any more lines are what it is made from: other tools, or whole folders.
   */
  tools: Record<string, string>;
  hasProbe?: boolean;
  /** The code that reads a variable of the environment, where it can stand for a text in quotes. */
  variable?(name: string): string;
  /** Where it is not the usual one, given any limit that was set. */
  room?(memoryBytes?: number): Room;
  extensions: string[];
  /** Those of files that are only ever included. */
  headers?: string[];
  /** Whether a run can start in this source. */
  starts(text: string): boolean;
  /** The paths of the files that this one may use. They need not exist. */
  uses(path: string, text: string, entry: string): string[];
  recipe(sources: Sources, options: BuildOptions): Recipe;
}

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, first]) => first);
}

export function extensionOf(path: string): string {
  return parsePath(path).ext.toLowerCase();
}

/** As C writes them, and most of our languages. One that is never closed goes on to the end. */
export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const QUOTED = /"(?:\\.|[^"\\\n])*"|'\\?.'/;
const QUOTED_OR_COMMENT = new RegExp(`(${QUOTED.source})|${COMMENT.source}`, "g");

export function withoutComments(text: string): string {
  return text.replace(QUOTED_OR_COMMENT, "$1 ");
}

/** The settings of a build tool count too, as they are no part of the program either. */
export function isTestFile(path: string): boolean {
  return /\.(config|conf|stories|d)\.\w+$|\b(setup|conftest)\.py$|\b(gulp|Grunt)file\.|(?<![a-zA-Z])(tests?|specs?)(?![a-z])|Tests?(?![a-z])/
    .test(path);
}

const WAYS_TO_READ = [
  /\b(stdin|STDIN\w*|Stdin|w?cin|scanf\w*|getch\w*|gets|fmt\.Scan\w*|ARGF|readl(ines?|n))\b/,
  /\b(System\.(in|console)|Console\.(Read\w*|In|OpenStandardInput)|ReadLine)\b/,
  /\b((raw_|file|easy)input|yogi|jutge|prompt)\b|\b(input\s*\(|(open|read\w*)\(0\b)/,
];

export const readsInput = (text: string): boolean => WAYS_TO_READ.some((way) => way.test(text));

/** Without what a download or a file manager adds to the name of a second copy, as in `cards (1).cpp`. */
export function originalName(path: string): string {
  return path.replace(/( ?\(\d+\)|( -)? (copy|c[oò]pia)( \d+)?)(?=(\.\w+)?$)/i, "");
}

function isCopy(path: string, texts: Sources["texts"]): boolean {
  return originalName(path) !== path && texts.has(originalName(path));
}

/** The sources that are built or loaded with the entry, which comes first. */
export function partsOf({ entry, texts }: Sources, { extensions }: Toolchain): string[] {
  const isPart = (path: string): boolean =>
    path !== entry && extensions.includes(extensionOf(path)) && !isTestFile(path) &&
    !isCopy(path, texts);
  // Of two that define one thing, a compiler blames the later, which should be the stray one.
  const isAway = (path: string): number => Number(dirname(path) !== dirname(entry));
  return [entry, ...[...texts.keys().filter(isPart)].sort((a, b) => isAway(a) - isAway(b))];
}

/** Each match's groups, such as the file and line of each frame in a trace. */
export function groupsOf(text: string, pattern: RegExp): string[][] {
  return Array.from(text.matchAll(pattern), (match) => match.slice(1));
}

/** The paths of a folder's files, or none if it cannot be listed. */
export function filesIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].filter(({ isFile }) => isFile).map(({ name }) =>
      join(folder, name)
    ).sort();
  } catch {
    return [];
  }
}
