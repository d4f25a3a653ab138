import { LAYOUTS } from "./pairs.ts";
import { attempt, UserError } from "../errors.ts";

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false; // If it is there but out of reach, whoever opens it says so.
  }
}

/** A file's name without its folder and its extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, "").replace(/(?<=.)\.[^.]*$/s, "");
}

/** Writes texts to their paths, or nothing at all if one of those is taken. */
export function writeNewFiles(files: Map<string, string>): void {
  const taken = [...files.keys()].find(exists);
  if (taken) throw new UserError(`${taken} already exists: remove it, or choose another folder`);
  for (const [path, text] of files) {
    attempt(`write ${path}`, () => {
      Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
      Deno.writeTextFileSync(path, text, { createNew: true });
    });
  }
}

/** Saves a test under its program's name, numbered if that is taken. Returns the input's path. */
export function saveCase(
  folder: string,
  program: string,
  test: { input: string; expected: string },
): string {
  const stem = `${folder.replace(/[\\/]$/, "")}/${
    stemOf(program).replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 60)
  }`;
  for (let number = 1;; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const [input, answers] = [name + LAYOUTS.jutge.input, name + LAYOUTS.jutge.answers];
    if (exists(input) || exists(answers)) continue;
    writeNewFiles(new Map([[input, test.input], [answers, test.expected]]));
    return input;
  }
}
