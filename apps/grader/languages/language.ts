import type { Host } from "@naipe/exercise/exercise";
import { join, parsePath } from "@naipe/terminal/paths";

/** A program's files as text, by their paths with forward slashes. */
export interface Project {
  entry: string;
  texts: Map<string, string>;
}

export interface BuildOptions {
  /** Where the files are, which is also the current folder. */
  folder: string;
  host: Host;
  /** The user's own, for the compiler. */
  flags: string[];
}

export interface Recipe {
  /** Files of our own to put beside the program's. */
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** Tried in turn. If all fail, the verdict is CE. */
  compile: string[][];
  /** Given what the compiler printed. */
  run(printed: string): string[];
  /** Turns the command that compiled it into one for a build that reports missteps. */
  checked?(compile: string[]): { compile: string[]; run: string[]; env: Record<string, string> };
  /** Why a run crashed, in the words of its language, and the places named as `[file, line]`, the innermost first. */
  misstep?(stderr: string): { what: string; places: string[][] } | undefined;
}

export interface Toolchain {
  extensions: string[];
  /** Those of files that are only ever included. */
  headers?: string[];
  /** Whether a run can start in this source. */
  starts(text: string): boolean;
  /** The paths of the files that this one may use. They need not exist. */
  uses(path: string, text: string, entry: string): string[];
  recipe(project: Project, options: BuildOptions): Recipe;
}

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, first]) => first);
}

export function extensionOf(path: string): string {
  return parsePath(path).ext.toLowerCase();
}

export function withoutComments(text: string): string {
  return text.replace(/("(?:\\.|[^"\\\n])*"|'\\?.')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, "$1 ");
}

export function isTestFile(path: string): boolean {
  return /(?<![a-zA-Z])(tests?|spec)(?![a-z])|Tests?(?![a-z])/.test(path);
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
