import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { dirname, join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { graderFacts } from "../phrases/mod.ts";
import { isLitter } from "../programs/sources.ts";
import type { Result } from "./grade_student.ts";

const FOLDER = "unfinished";

/** The finished students of a run that may be interrupted. They are kept in its output folder until it ends. */
export class SavedProgress {
  readonly #folder: string;

  /** `run` holds all that the results depend on. The output folder must be new, empty or left by the same run. */
  static async open(out: string, run: unknown): Promise<SavedProgress> {
    const digest = await crypto.subtle.digest(
      "SHA-256",
      new TextEncoder().encode(JSON.stringify(run)),
    );
    const folder = join(
      out,
      FOLDER,
      Array.from(new Uint8Array(digest, 0, 12), (byte) => byte.toString(16).padStart(2, "0")).join(
        "",
      ),
    );
    attempt(terminalFacts.write(out), () => {
      if (exists(folder)) return;
      if (exists(join(out, FOLDER))) throw new UserError(graderFacts.otherRun());
      if (exists(out) && [...Deno.readDirSync(out)].some(({ name }) => !isLitter(name))) {
        throw new UserError(graderFacts.notEmpty());
      }
      Deno.mkdirSync(folder, { recursive: true });
    });
    return new SavedProgress(folder);
  }

  private constructor(folder: string) {
    this.#folder = folder;
  }

  get(index: number): Result | undefined {
    const path = join(this.#folder, `${index}.json`);
    return exists(path)
      ? attempt(terminalFacts.read(path), () => JSON.parse(Deno.readTextFileSync(path)))
      : undefined;
  }

  keep(index: number, result: Result): void {
    this.writeOnce(join(this.#folder, `${index}.json`), JSON.stringify(result));
  }

  /** A file is there whole or not at all. One that is there already is left as it is. */
  writeOnce(path: string, text: string): void {
    if (exists(path)) return;
    attempt(terminalFacts.write(path), () => {
      const draft = join(this.#folder, "draft");
      Deno.writeTextFileSync(draft, text);
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.renameSync(draft, path);
    });
  }

  finish(): void {
    const folder = dirname(this.#folder);
    attempt(graderFacts.remove(folder), () => Deno.removeSync(folder, { recursive: true }));
  }
}
