// The folder that `grade` keeps up to date. A run may be stopped at any point, and loses nothing.

import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { dirname, join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt, systemError } from "@naipe/terminal/system_error";
import type { Report } from "@naipe/tutor/report/report";
import { isLitter } from "../programs/find_sources.ts";
import { FORMAT, type Identity, isSameExercise, type Ledger } from "./ledger.ts";
import { recovered, UNFINISHED } from "./older_formats.ts";
import { resultFacts } from "./phrases/mod.ts";

const OWN = ".naipe";
const LEDGER = `${OWN}/ledger.json`;
const REPORTS = `${OWN}/reports`;
const DRAFT = `${OWN}/draft`;
export const WORKSHEET = "worksheet.csv";
export const FEEDBACK_ZIP = "feedback.zip";

export class ResultsFolder {
  readonly path: string;
  readonly ledger: Ledger;
  /** Where this run has put what it replaced, if anything. */
  earlier?: string;
  readonly #lock: Deno.FsFile;

  /**
   * It must be new, empty, or hold results of the same exercise, whose pages may have any of `titles`.
   * Hold it with `using`: it keeps other runs out.
   */
  static async open(path: string, exercise: Identity, titles: string[]): Promise<ResultsFolder> {
    try {
      // Before the lock, to leave nothing in a stranger's folder; and after, when no run can change it.
      await ledgerOf(path, exercise, titles);
      using undo = new DisposableStack();
      const lock = undo.use(locked(join(path, OWN)));
      const folder = new ResultsFolder(path, await ledgerOf(path, exercise, titles), lock);
      folder.saveLedger();
      undo.move();
      return folder;
    } catch (error) {
      throw systemError(terminalFacts.write(path), error);
    }
  }

  private constructor(path: string, ledger: Ledger, lock: Deno.FsFile) {
    this.path = path;
    this.ledger = ledger;
    this.#lock = lock;
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }

  saveLedger(): void {
    this.#write(LEDGER, JSON.stringify(this.ledger));
  }

  /** `key` is a digest of all that the report depends on. */
  report(key: string): Report | undefined {
    const path = join(this.path, REPORTS, key);
    return exists(path) ? readJson(path) as Report : undefined;
  }

  keepReport(key: string, report: Report): void {
    this.#write(`${REPORTS}/${key}`, JSON.stringify(report));
  }

  forgetReportsBut(keys: Set<string>): void {
    const folder = join(this.path, REPORTS);
    for (const key of namesIn(folder)) if (!keys.has(key)) Deno.removeSync(join(folder, key));
  }

  /** Makes these its results, by their paths in it. Any other, or other version, goes to `earlier`. */
  publish(files: Map<string, string | Uint8Array>): void {
    const former = [...pagesIn(this.path), WORKSHEET, FEEDBACK_ZIP, UNFINISHED];
    for (const name of former.filter((name) => !files.has(name))) {
      this.#setAside(name, Deno.renameSync);
    }
    for (const [name, content] of files) {
      if (this.#holds(name, bytesOf(content))) continue;
      // A copy, so that the file is never missing.
      this.#setAside(name, Deno.copyFileSync);
      this.#write(name, content);
    }
  }

  #holds(name: string, bytes: Uint8Array): boolean {
    const path = join(this.path, name);
    if (!exists(path)) return false;
    const held = attempt(terminalFacts.read(path), () => Deno.readFileSync(path));
    return held.length === bytes.length && held.every((byte, i) => byte === bytes[i]);
  }

  #setAside(name: string, transfer: (from: string, to: string) => void): void {
    if (!exists(join(this.path, name))) return;
    for (let number = 1; !this.earlier; number++) {
      const folder = join(this.path, "earlier", `${number}`);
      if (!exists(folder)) this.earlier = folder;
    }
    const path = join(this.earlier, name);
    attempt(terminalFacts.write(path), () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      transfer(join(this.path, name), path);
    });
  }

  /** A file is there whole or not at all. */
  #write(name: string, content: string | Uint8Array): void {
    const path = join(this.path, name);
    attempt(terminalFacts.write(path), () => {
      Deno.writeFileSync(join(this.path, DRAFT), bytesOf(content));
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.renameSync(join(this.path, DRAFT), path);
    });
  }
}

async function ledgerOf(path: string, exercise: Identity, titles: string[]): Promise<Ledger> {
  if (!exists(join(path, LEDGER))) {
    const isEmpty = namesIn(path).length === 0;
    const known = isEmpty ? {} : await recovered(path, pagesIn(path), titles);
    return { format: FORMAT, exercise, students: [], comments: [], ...known };
  }
  const ledger = readJson(join(path, LEDGER)) as Ledger;
  if (ledger.format !== FORMAT) throw new UserError(resultFacts.laterFormat());
  if (isSameExercise(ledger.exercise, exercise)) return { ...ledger, exercise };
  const { name } = ledger.exercise;
  throw new UserError(
    name === exercise.name ? resultFacts.otherTests() : resultFacts.otherExercise(name),
  );
}

/** The system lets go of the lock when its process ends, so a run that was killed blocks nobody. */
function locked(folder: string): Deno.FsFile {
  Deno.mkdirSync(folder, { recursive: true });
  const file = Deno.openSync(join(folder, "lock"), { write: true, create: true });
  try {
    if (file.tryLockSync(true)) return file;
  } catch {
    return file; // Some network drives have no locks.
  }
  file.close();
  throw new UserError(resultFacts.inUse());
}

function pagesIn(path: string): string[] {
  const names = namesIn(join(path, "feedback")).filter((name) => name.endsWith(".html"));
  return names.map((name) => `feedback/${name}`);
}

function namesIn(folder: string): string[] {
  const entries = exists(folder) ? [...Deno.readDirSync(folder)] : [];
  return entries.map(({ name }) => name).filter((name) => !isLitter(name));
}

function readJson(path: string): unknown {
  return attempt(terminalFacts.read(path), () => JSON.parse(Deno.readTextFileSync(path)));
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}
