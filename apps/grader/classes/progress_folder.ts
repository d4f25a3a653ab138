import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { dirname, join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import type { Report } from "@naipe/tutor/report/report";
import { graderFacts } from "../phrases/mod.ts";
import { isLitter } from "../programs/sources.ts";
import { digestOf } from "./digest.ts";

const FOLDER = "unfinished";
/** Of what is kept there. */
const FORMAT = "3";
const LOCK = ".lock";
const WRITTEN = ["feedback", "overview.html", "grades.csv", "worksheet.csv", "feedback.zip"];

/** The finished students of a run that may be interrupted. They are kept in its output folder until it ends. */
export class SavedProgress {
  readonly #folder: string;
  readonly #lock: Deno.FsFile;

  /** Where the pages of an earlier way of marking were put, if there were any. */
  setAside?: string;

  /**
   * The output folder must be new, empty or left by the same `command`. If `marking` is not as it was
   * then, every student is graded again. Hold it with `using`: it keeps other runs out.
   */
  static async open(out: string, command: unknown, marking: unknown): Promise<SavedProgress> {
    const ofCommand = `${FORMAT}-${await digestOf(command)}`;
    const name = `${ofCommand}-${await digestOf(marking)}`;
    const unfinished = join(out, FOLDER), folder = join(unfinished, name);
    return attempt(terminalFacts.write(out), () => {
      // Before the lock, to leave nothing in a stranger's folder; and after, when no run can change it.
      checkFolder(out, ofCommand);
      using undo = new DisposableStack();
      const saved = undo.use(new SavedProgress(folder, lock(unfinished)));
      checkFolder(out, ofCommand);
      if (!exists(folder)) {
        saved.setAside = setAside(out);
        Deno.mkdirSync(folder);
      }
      undo.move();
      return saved;
    });
  }

  private constructor(folder: string, lock: Deno.FsFile) {
    this.#folder = folder;
    this.#lock = lock;
  }

  [Symbol.dispose](): void {
    this.#lock[Symbol.dispose]();
  }

  get(index: number): Report | undefined {
    const path = join(this.#folder, `${index}.json`);
    return exists(path)
      ? attempt(terminalFacts.read(path), () => JSON.parse(Deno.readTextFileSync(path)))
      : undefined;
  }

  keep(index: number, report: Report): void {
    this.writeOnce(join(this.#folder, `${index}.json`), JSON.stringify(report));
  }

  /** A file is there whole or not at all. One that is there already is left as it is. */
  writeOnce(path: string, content: string | Uint8Array): void {
    if (exists(path)) return;
    attempt(terminalFacts.write(path), () => {
      const draft = join(this.#folder, "draft");
      Deno.writeFileSync(
        draft,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.renameSync(draft, path);
    });
  }

  finish(): void {
    const folder = dirname(this.#folder);
    attempt(graderFacts.remove(folder), () => {
      for (const name of namesIn(folder)) Deno.removeSync(join(folder, name), { recursive: true });
      // Nothing is left to go on from, and some systems cannot remove a file that is open.
      this.#lock.close();
      Deno.removeSync(folder, { recursive: true });
    });
  }
}

function checkFolder(out: string, ofCommand: string): void {
  const earlier = namesIn(join(out, FOLDER));
  // Formats 1 and 2 are named by one digest or two. Their students are graded again, so any command will do.
  const isOlder = (name: string): boolean => /^[\da-f]{24}(-[\da-f]{24})?$/.test(name);
  if (!earlier.every((name) => name.startsWith(ofCommand) || isOlder(name))) {
    throw new UserError(graderFacts.otherRun());
  }
  if (earlier.length === 0 && namesIn(out).some((name) => name !== FOLDER)) {
    throw new UserError(graderFacts.notEmpty());
  }
}

/** The system lets go of the lock when its process ends, so a run that was killed blocks nobody. */
function lock(folder: string): Deno.FsFile {
  Deno.mkdirSync(folder, { recursive: true });
  const file = Deno.openSync(join(folder, LOCK), { write: true, create: true });
  try {
    if (file.tryLockSync(true)) return file;
  } catch {
    return file; // Some network drives have no locks.
  }
  file.close();
  throw new UserError(graderFacts.inUse());
}

function namesIn(folder: string): string[] {
  const entries = exists(folder) ? [...Deno.readDirSync(folder)] : [];
  return entries.map(({ name }) => name).filter((name) => !isLitter(name));
}

/** Old marks must not pass for new ones, and the teacher may have written on their pages. */
function setAside(out: string): string | undefined {
  const names = namesIn(out).filter((name) => WRITTEN.includes(name));
  let folder = join(out, "earlier");
  for (let number = 2; exists(folder); number++) folder = join(out, `earlier-${number}`);
  for (const name of names) {
    Deno.mkdirSync(folder, { recursive: true });
    Deno.renameSync(join(out, name), join(folder, name));
  }
  return names.length > 0 ? folder : undefined;
}
