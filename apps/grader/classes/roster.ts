// Who is in a class, and what each handed in.
//
// naipe decides alone for a school's download, for a class of files, and for a class of folders or
// zips that each hold at most one program. Otherwise it asks.

import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { systemError } from "@naipe/terminal/system_error";
import { originalName } from "../languages/language.ts";
import { graderFacts } from "../phrases/mod.ts";
import { fromSchools, type Owned, type Owner } from "./downloads.ts";
import {
  contentOf,
  entriesOf,
  type Entry,
  filesIn,
  isSource,
  programsIn,
  stemOf,
} from "./entries.ts";
import { classItems, isZip, type Item, leadsOutside, MOODLE } from "./listing.ts";

const MOST_NAMED = 5;

/** What the teacher says that one student is. */
export type Each = "folder" | "file";

export interface Student extends Owner {
  /** Their paths start inside the student's own folder. */
  items: Item[];
  /** Why the teacher should check that this is one student. */
  doubt?: Fact;
}

export interface Roster {
  /** In the order of their names. */
  students: Student[];
  /** The files that are no student's. None is a source. */
  leftOut: string[];
}

export async function readClass(path: string, each?: Each): Promise<Roster> {
  try {
    const { items, beside } = await unwrapped(await classItems(path));
    const { owned, others } = fromSchools(items);
    const entries = entriesOf(others);
    await refuseInnerDownload(entries);
    if (!each) await askIfUnsure(entries, owned);
    const rest = each === "file" ? await byFile(entries) : await byEntry(entries);
    const students = [...byOwner(owned), ...rest.students].sort(inOrderOfNames);
    if (students.length === 0) throw new UserError(graderFacts.emptyClass());
    return { students, leftOut: [...beside, ...rest.leftOut] };
  } catch (error) {
    throw systemError(terminalFacts.read(path), error);
  }
}

/** Zipping a folder puts all of it inside one more. A lone folder with one program is a student. */
async function unwrapped(items: Item[]): Promise<{ items: Item[]; beside: string[] }> {
  const entries = entriesOf(items);
  const beside = entries.filter((entry) => entry.kind === "file" && !entry.items.some(isSource));
  const [lone, other] = entries.filter((entry) => !beside.includes(entry));
  const mayWrap = lone?.kind === "folder" && !other && fromSchools(items).owned.length === 0;
  if (!mayWrap || leadsOutside([lone.name])) return { items, beside: [] };

  const content = contentOf(lone).filter(({ path }) => path.length > 0);
  const isDownload = fromSchools(content).owned.length > 0;
  if (!isDownload && (await programsIn(lone)).length === 1) return { items, beside: [] };
  const inner = await unwrapped(content);
  return { items: inner.items, beside: [...beside.map(({ name }) => name), ...inner.beside] };
}

/** Neither reading would give those students their names and ids. */
async function refuseInnerDownload(entries: Entry[]): Promise<void> {
  for (const entry of entries) {
    const names = (await filesIn(entry.items)).flatMap(({ path }) => path);
    const ids = new Set(names.flatMap((name) => MOODLE.exec(name)?.[2] ?? []));
    if (ids.size > 1) throw new UserError(graderFacts.classInside(entry.name));
  }
}

async function askIfUnsure(entries: Entry[], owned: Owned[]): Promise<void> {
  const hasFiles = entries.some(({ kind, items }) => kind === "file" && items.some(isSource));
  const doubts = [];
  for (const entry of entries.filter(({ kind }) => kind !== "file")) {
    const { name, kind } = entry;
    const programs = await programsIn(entry);
    if (programs.length > 1) {
      doubts.push(graderFacts.holdsPrograms(name, programs.length, firstFew(programs)));
    } else if (programs.length === 1 && kind === "folder") {
      if (hasFiles) doubts.push(graderFacts.folderAmongFiles(name));
      else if (owned.length > 0) doubts.push(graderFacts.folderBesideDownload(name));
    }
  }
  if (doubts.length === 0) return;

  function reading({ students }: Roster): Fact {
    const all = [...students, ...byOwner(owned)];
    return graderFacts.reading(all.length, firstFew(all.map(({ name }) => name)));
  }
  throw new UserError(
    graderFacts.whoIsAStudent(
      doubts,
      reading(await byEntry(entries)),
      reading(await byFile(entries)),
    ),
  );
}

function firstFew(names: string[]): string {
  return [...names.slice(0, MOST_NAMED), ...names.length > MOST_NAMED ? ["…"] : []].join(", ");
}

function byOwner(owned: Owned[]): Student[] {
  // A team and a student can have the same number.
  const groups = Map.groupBy(owned, ({ owner }) => `${owner.id} ${owner.name}`);
  return Array.from(
    groups.values(),
    (own) => {
      // Canvas gives a file back under the name of an attachment, which should be that of a source.
      const { owner } = own.find(({ item }) => isSource(item)) ?? own[0];
      return { ...owner, items: own.map(({ item }) => item) };
    },
  );
}

/** Entries that differ only in their ending, or as a second copy does, are one student's. */
async function byEntry(entries: Entry[]): Promise<Roster> {
  const stems = new Set(entries.map(stemOf));
  function ownerOf(entry: Entry): string {
    const original = originalName(stemOf(entry));
    return stems.has(original) ? original : stemOf(entry);
  }
  const students = [];
  for (const [name, own] of Map.groupBy(entries, ownerOf)) {
    if (own.length === 1) {
      students.push({ name, id: "", items: contentOf(own[0]) });
      continue;
    }
    const handedIn = [];
    for (const entry of own) if ((await programsIn(entry)).length > 0) handedIn.push(entry.name);
    const doubt = handedIn.length > 1 ? graderFacts.handedInSeveral(handedIn) : undefined;
    students.push({ name, id: "", items: own.flatMap(({ items }) => items), doubt });
  }
  return { students, leftOut: [] };
}

async function byFile(entries: Entry[]): Promise<Roster> {
  const roster: Roster = { students: [], leftOut: [] };
  for (const file of await filesIn(entries.flatMap(({ items }) => items))) {
    const name = file.path.join("/");
    // What could not be opened may hold a source, so it gets a row that says why.
    if (isSource(file) || isZip(name) || file.error) {
      roster.students.push({ name, id: "", items: [{ ...file, path: file.path.slice(-1) }] });
    } else roster.leftOut.push(name);
  }
  return roster;
}

const { compare } = new Intl.Collator("es", { numeric: true });

function inOrderOfNames(a: Student, b: Student): number {
  return compare(a.name, b.name) || compare(a.id, b.id) || (a.name < b.name ? -1 : 1);
}
